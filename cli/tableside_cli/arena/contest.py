"""Playing the rounds of a contest, and the standings that they give."""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from tableside.games.poker.legacy.arena.game import ArenaHoldem, ArenaSettings
from tableside.step import Json, Step
from tableside_cli.arena.remote import RemoteBot
from tableside_cli.arena.seats import Entrant
from tableside_cli.battle import scoring
from tableside_cli.intervals import Mean, share_interval

logger = logging.getLogger("tableside.arena")


@dataclass(slots=True)
class Tally:
    wins: float = 0
    """A shared first place is a share of a win."""
    place: Mean = field(default_factory=Mean)


class Contest:
    def __init__(self, entrants: Sequence[Entrant], rng: Random, max_hands: int | None) -> None:
        self.entrants = {entrant.name: entrant for entrant in entrants}
        self.rounds: list[Json] = []
        self._tallies = {name: Tally() for name in self.entrants}
        self._step = Step(0, rng)
        self._max_hands = max_hands

    async def play_round(self) -> ArenaHoldem:
        """One tournament. Each round moves every player down a seat."""
        names = list(self.entrants)
        shift = len(self.rounds) % len(names)
        game = ArenaHoldem(settings=ArenaSettings(max_hands=self._max_hands))
        game.players = names[shift:] + names[:shift]
        game.started = True
        game.start(self._step)

        decisions = hands = 0
        while player := game.to_act():
            game.answer(await self.entrants[player].decide(game), self._step)
            decisions += 1
            if game.hands_played > hands:
                hands = game.hands_played
                # Training bots never wait, and the sockets must still be served.
                await asyncio.sleep(0)
        self._score(game, decisions)
        return game

    def standings(self) -> list[Json]:
        """By share of wins, then by mean place."""
        rows = [self._standing(name, tally) for name, tally in self._tallies.items()]
        return sorted(rows, key=lambda row: (-row["score"], row["mean_place"]))

    def _score(self, game: ArenaHoldem, decisions: int) -> None:
        places, scores = game.places(), scoring.scores(game)
        for name, tally in self._tallies.items():
            tally.wins += scores[name]
            tally.place.add(places[name])
        seats = zip(game.players, game.death_rounds, game.stacks, strict=True)
        players = [
            {"id": id_, "name": name, "rank": places[name], "death_round": death, "chips": chips}
            for id_, (name, death, chips) in enumerate(seats)
        ]
        self.rounds.append({"hands": game.hands_played, "decisions": decisions, "players": players})
        winners = " and ".join(name for name in game.players if places[name] == 1)
        logger.info("Round %d: %s won, in %d hands.", len(self.rounds), winners, game.hands_played)

    def _standing(self, name: str, tally: Tally) -> Json:
        entrant, score = self.entrants[name], tally.wins / len(self.rounds)
        best, worst = tally.place.interval()
        return {
            "name": name,
            "wins": tally.wins,
            "score": score,
            "ci95": list(share_interval(score, len(self.rounds))),
            "mean_place": tally.place.value,
            "mean_place_ci95": [max(best, 1), min(worst, len(self.entrants))],
            "timeouts": entrant.timeouts,
            "disconnected": isinstance(entrant, RemoteBot) and entrant.gone,
        }


def standings_text(standings: list[Json], rounds: int) -> str:
    width = max(len("Bot"), *(len(row["name"]) for row in standings))
    lines = [
        f"Standings after {rounds:,} rounds, with 95% intervals:",
        f"{'Bot':{width}}  {'Wins':>7}  {'Share of wins':24}  {'Mean place':22}  Timeouts",
    ]
    for row in standings:
        share = "{:.1%} ({:.1%} to {:.1%})".format(row["score"], *row["ci95"])
        place = "{:.2f} ({:.2f} to {:.2f})".format(row["mean_place"], *row["mean_place_ci95"])
        wins, gone = round(row["wins"], 1), ", disconnected" if row["disconnected"] else ""
        lines.append(
            f"{row['name']:{width}}  {wins:7g}  {share:24}  {place:22}  {row['timeouts']}{gone}"
        )
    return "\n".join(lines) + "\n"
