"""One turn to bet, and what the policy does in it with each bucket of holdings."""

from collections import defaultdict
from typing import NamedTuple

from tableside.games.poker.bots.master.betting import ALL_IN, CALL, FOLD
from tableside.games.poker.bots.master.policy import Policy
from tableside.games.poker.bots.master.reading import has_usual_blinds, read
from tableside.games.poker.bots.master.sizing import Reading, readings
from tableside.games.poker.bots.master.spots import raise_to
from tableside.step import Json

LEAST_TRAINED_SHARE = 0.5
"""Of the spots that a bet stands for. With less, there is no trained answer."""
COMMITTED_POTS = 0.25
"""With less than this left after calling what it takes for an all-in, it puts the rest in too."""


class Move(NamedTuple):
    type: str
    to: int | None = None

    def as_action(self) -> Json:
        return {"type": self.type} if self.to is None else {"type": self.type, "to": self.to}


Mix = dict[Move, float]


class Decision:
    def __init__(self, policy: Policy, view: Json) -> None:
        """The view is that of the player to act. Its cards are not looked at."""
        self._policy = policy
        state = view["state"]
        self._legal = {entry["type"]: entry for entry in view["legal"]}
        self._unit = max(1, state["big_blind"] // 10)
        self.now, self.players = read(state)
        self.seat = self.players.index(view["you"])
        is_trained = self.now.street > 0 or has_usual_blinds(state)
        can_raise = "raise" in self._legal
        self._readings = readings(self.now, self.seat, can_raise, policy) if is_trained else []

    def mix(self, bucket: int) -> Mix | None:
        """None if there is no trained answer."""
        mix: Mix = defaultdict(float)
        for reading in self._readings:
            for move, share in (self._policy.mix(reading.spot, bucket) or {}).items():
                mix[self._made(move, reading)] += reading.share * share
        total = sum(mix.values())
        if total < LEAST_TRAINED_SHARE:
            return None
        return {move: share / total for move, share in mix.items()}

    def _made(self, move: int, reading: Reading) -> Move:
        now, seat, offer = self.now, self.seat, self._legal.get("raise")
        owed = self._legal["call"]["amount"] if "call" in self._legal else 0
        if move == FOLD and owed and not reading.is_as_check:
            return Move("fold")
        if move == CALL and reading.faced == ALL_IN and offer:
            left = raise_to(now, seat, ALL_IN) - now.high_bet
            move = ALL_IN if left < COMMITTED_POTS * (now.pot + owed) else CALL
        if move in (FOLD, CALL) or not offer:
            return Move("call" if owed else "check")
        to, most = raise_to(now, seat, move), raise_to(now, seat, ALL_IN)
        if to < most:
            to = min(most, self._unit * round(to / self._unit))  # Round amounts, as people bet.
        return Move("raise", min(max(to, offer["min"]), offer["max"]))
