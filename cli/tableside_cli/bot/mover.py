"""Asking a strategy for moves in a live game, where a fault must not stall the other players."""

import sys
from contextlib import suppress
from random import Random

from tableside.errors import Invalid
from tableside.game import Game
from tableside.step import Json
from tableside_cli.strategies.faults import Fault, ask
from tableside_cli.strategies.hand_endings import HandEndings, as_told
from tableside_cli.strategies.naming import find_strategy
from tableside_cli.strategies.user_file import UserStrategy


class Mover:
    def __init__(self, text: str, rules: type[Game], seed: int | None, move_seconds: float) -> None:
        """Refuses a strategy that cannot play, so make it before taking a seat."""
        named, rng = find_strategy(text, rules), Random(seed)
        self.name, self.rules = named.player_name, rules
        self._endings = HandEndings()
        self._user = UserStrategy(named.file, named.name, move_seconds) if named.file else None
        self._strategy = self._user or rules.bots()[named.name].make(rng)
        if self._user:
            self._user.seed(rng.getrandbits(64))
            self._user.load()

    def notice(self, view: Json) -> None:
        """Give it every view of a live game, so that the strategy hears how each hand ends."""
        if self._endings.is_new(view):
            self.end_of_hand(as_told(view))

    def end_of_hand(self, view: Json) -> None:
        try:
            if self._user:
                self._user.end_of_hand(view)
        except Fault as fault:
            print(f"{self.name} failed in end_of_hand. {fault.detail}", file=sys.stderr)

    def move(self, view: Json) -> Json:
        try:
            return ask(self._strategy, view, self.rules)[0]
        except Fault as fault:
            return self.instead(view, fault)

    def instead(self, view: Json, fault: Fault) -> Json:
        """Report the fault, and check if that is offered, or else make the first move that is."""
        moves = [e for e in view["legal"] if self.rules.actions[e["type"]].is_move]
        move: Json = next((entry for entry in moves if entry["type"] == "check"), moves[0])
        print(f"{self.name} failed, so it played {move['type']}. {fault.detail}", file=sys.stderr)
        return move

    def get_ready(self) -> None:
        """Between turns, start a strategy again if it had to be stopped."""
        if self._user:
            with suppress(Invalid):
                self._user.load()

    def close(self) -> None:
        if self._user:
            self._user.close()
