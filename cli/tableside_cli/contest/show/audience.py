"""Who the audience can play, and how many of them at once."""

import threading
from dataclasses import dataclass

from tableside.errors import Illegal
from tableside.referee import Referee
from tableside_cli.contest.show.board import ranked
from tableside_cli.contest.show.cameras import has_screens
from tableside_cli.contest.show.challenge import Challenge
from tableside_cli.contest.show.facts import Billing, Opponents, Scoreboard
from tableside_cli.listening.limits import THIS_MACHINE

MAX_GAMES = 30
"""At once. A strategy from a file has a process for each."""
MAX_GAMES_FOR_AN_ADDRESS = 5
STOPPING_SECONDS = 1


@dataclass(frozen=True, slots=True)
class _Sitting:
    address: str
    challenge: Challenge
    thread: threading.Thread


class Audience:
    def __init__(
        self, referee: Referee, billing: Billing, final: Scoreboard, opponents: Opponents
    ) -> None:
        self._referee, self._billing, self._opponents = referee, billing, opponents
        placed = [each.name for each in ranked(final) if each.games]
        self._entrants = placed if has_screens(billing.rules) else []
        self._sittings: dict[str, _Sitting] = {}
        """By the key that each device makes up."""
        self._lock = threading.Lock()
        self._stopped = threading.Event()

    def opponent(self) -> str | None:
        """The best entrant that can play now."""
        return next(filter(self._opponents.can_play, self._entrants), None)

    def sit_down(self, device: str, address: str, name: str) -> Challenge:
        """A device that has a game in play gets that one again, so a repeat costs no seat."""
        with self._lock:
            self._sittings = {
                key: sitting for key, sitting in self._sittings.items() if sitting.thread.is_alive()
            }
            earlier = self._sittings.get(device)
            if earlier and not earlier.challenge.is_over():
                return earlier.challenge
            self._check_room([each for each in self._sittings.values() if each != earlier], address)
            if (entrant := self.opponent()) is None:
                raise Illegal("no_opponent", "No entrant can play now.")
            challenge = Challenge(self._referee, self._billing, name, entrant)
            # A daemon, so that a strategy that is thinking cannot keep the command from ending.
            thread = threading.Thread(
                target=challenge.play, args=(self._opponents, self._stopped), daemon=True
            )
            thread.start()
            self._sittings[device] = _Sitting(address, challenge, thread)
            return challenge

    def close(self) -> None:
        self._stopped.set()
        for sitting in list(self._sittings.values()):
            sitting.thread.join(STOPPING_SECONDS)

    def _check_room(self, sittings: list[_Sitting], address: str) -> None:
        if len(sittings) >= MAX_GAMES:
            raise Illegal(
                "no_free_table",
                "All {most} tables are taken. Try again in a minute.",
                most=MAX_GAMES,
            )
        own = sum(sitting.address == address for sitting in sittings)
        if own >= MAX_GAMES_FOR_AN_ADDRESS and address not in THIS_MACHINE:
            raise Illegal(
                "too_many_games",
                "This address has {most} games in play. Finish one first.",
                most=MAX_GAMES_FOR_AN_ADDRESS,
            )
