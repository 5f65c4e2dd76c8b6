"""How a contest's matches are played, whoever plays them."""

from collections.abc import Sequence
from dataclasses import dataclass

from tableside.errors import Invalid
from tableside.game import Game
from tableside.registry import battle_game_class
from tableside.step import Json
from tableside_cli.battle.options import check_games, check_seconds
from tableside_cli.battle.plan import Plan
from tableside_cli.battle.playing import Dealer
from tableside_cli.battle.scoring import scores_shares
from tableside_cli.settings_option import parse_settings
from tableside_cli.strategies.naming import Named

MAX_GAMES_A_MATCH = 100_000
USUAL_HANDS, USUAL_GAMES = 1000, 20


@dataclass(frozen=True, slots=True)
class Terms:
    rules: type[Game]
    settings: Json
    seats: int
    games_asked: int
    move_seconds: float
    mean_seconds: float
    fresh_deals: bool = False

    @property
    def games(self) -> int:
        """In each match: whole rotations, so that everyone has every seat equally often."""
        return self.games_asked + -self.games_asked % self.seats

    def title(self) -> str:
        return self.plan([], seed=0).title()

    def plan(
        self, strategies: list[Named], seed: int, ids: Sequence[int] = (), *, fresh: bool = False
    ) -> Plan:
        return Plan(
            rules=self.rules,
            settings=self.settings,
            entrants=strategies,
            games=self.games,
            seed=seed,
            move_seconds=self.move_seconds,
            memory=self.games,
            fresh_deals=self.fresh_deals or fresh,
            ids=ids,
        )


def checked_terms(
    game: str,
    settings: str,
    seats: int,
    games: int | None,
    move_seconds: float,
    mean_seconds: float,
    *,
    fresh_deals: bool = False,
) -> Terms:
    rules = battle_game_class(game)
    if games is None:
        games = USUAL_GAMES if scores_shares(rules) else USUAL_HANDS
    check_games(games, MAX_GAMES_A_MATCH)
    check_seconds(move_seconds, "--move-seconds")
    check_seconds(mean_seconds, "--mean-seconds")
    if not 2 <= seats <= rules.max_players:
        raise Invalid("bad_seats", "--seats must be from 2 to {most}.", most=rules.max_players)
    terms = Terms(
        rules, parse_settings(settings), seats, games, move_seconds, mean_seconds, fresh_deals
    )
    Dealer(terms.plan([Named("anyone", "anyone")] * seats, seed=0)).check()
    return terms
