"""What a game is worth to each player: a share of a win, unless it is `ScoredByAmount`."""

from collections.abc import Collection, Mapping

from tableside.game import Game
from tableside.parts import ScoredByAmount
from tableside.step import PlayerId, Step

SHARE_OF_WINS = "share of games won"


def scores_shares(rules: type[Game]) -> bool:
    return not issubclass(rules, ScoredByAmount)


def score_unit(rules: type[Game]) -> str:
    return rules.score_unit if issubclass(rules, ScoredByAmount) else SHARE_OF_WINS


def scores(game: Game, forfeited: Collection[PlayerId] = ()) -> Mapping[PlayerId, float]:
    """The win goes to the best placed of those who did not forfeit."""
    if isinstance(game, ScoredByAmount):
        return game.scores()
    known = game.places()
    places = {player: known.get(player, 0) for player in game.players if player not in forfeited}
    winners = [player for player, place in places.items() if place == min(places.values())]
    return {player: 1 / len(winners) if player in winners else 0.0 for player in game.players}


def move_for_forfeit(game: Game, step: Step) -> None:
    """Move for `to_act`, whose strategy has failed."""
    if isinstance(game, ScoredByAmount):
        game.forfeit(step)
    else:
        game.time_out(step)
