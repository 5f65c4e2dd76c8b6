"""One turn to bet, and what the policy does in it with each bucket of holdings."""

from collections import defaultdict
from typing import NamedTuple

from tableside.games.poker.bots.master.betting import ALL_IN, CALL, FOLD, NOBODY, STREETS
from tableside.games.poker.bots.master.policy import Policy
from tableside.games.poker.bots.master.reading import has_usual_blinds, read, with_a_raise_as_a_call
from tableside.games.poker.bots.master.sizing import Reading, is_barely_a_raise, readings
from tableside.games.poker.bots.master.spots import raise_to
from tableside.step import Json

LEAST_TRAINED_SHARE = 0.5
"""Of the spots that a bet stands for. With less, there is no trained answer."""
COMMITTED_POTS = 0.25
"""With less than this left after calling what it takes for an all-in, it puts the rest in too."""
IRRESISTIBLE_ODDS = 10
"""With cards to come, it puts in its last chips with anything if it can win this many times as
much. A spot does not tell so low a price from a fair one."""
DEEPEST_POTS = 110
"""The largest all-in that training tried."""
MOST_UNEQUAL = 3
"""A spot's depth is that against the raiser. It says little of a stack this many times deeper."""
LARGE_RAISE_POTS = 1.5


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
        seen = self.now
        while is_barely_a_raise(seen, self.seat):
            state = with_a_raise_as_a_call(state)
            seen, _ = read(state)
        self._seen = seen
        self._readings = readings(seen, self.seat, can_raise, policy.has) if is_trained else []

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

    def stay(self) -> Move:
        return Move("call" if "call" in self._legal else "check")

    def give_up(self) -> Move:
        return Move("fold" if "call" in self._legal else "check")

    def all_in(self) -> Move:
        return self._raise(ALL_IN)

    def _made(self, move: int, reading: Reading) -> Move:
        if move == FOLD:
            return self.stay() if reading.is_as_check or self._is_priced_in() else self.give_up()
        if move != CALL:
            return self._raise(move)
        now = self.now
        left = raise_to(now, self.seat, ALL_IN) - now.high_bet
        is_committed = reading.faced == ALL_IN and left < COMMITTED_POTS * now.pot
        return self.all_in() if is_committed else self.stay()

    def _is_priced_in(self) -> bool:
        now, stack = self.now, self.now.stack[self.seat]
        own = stack + now.bet[self.seat]
        to_win = now.pot - sum(max(0, bet - own) for bet in now.bet)
        is_last = own <= now.high_bet and now.street < STREETS - 1
        return is_last and to_win >= IRRESISTIBLE_ODDS * stack

    def _raise(self, move: int) -> Move:
        offer = self._legal.get("raise")
        if not offer:
            return self.stay()
        to, most = (raise_to(self._seen, self.seat, each) for each in (move, ALL_IN))
        if move == ALL_IN:
            to = self._trained_all_in(most)
        if to < most:
            to = min(most, self._unit * round(to / self._unit))  # Round amounts, as people bet.
        return Move("raise", min(max(to, offer["min"]), offer["max"]))

    def _trained_all_in(self, most: int) -> int:
        """Only a large raise, where all in would risk far more than the spot was trained for."""
        now = self._seen
        pot, raiser = now.pot + now.high_bet - now.bet[self.seat], now.aggressor[now.street]
        large = now.high_bet + int(LARGE_RAISE_POTS * pot)
        theirs = most if raiser == NOBODY else now.stack[raiser] + now.bet[raiser]
        if min(most, theirs) - now.high_bet > DEEPEST_POTS * pot:
            return large
        enough = max(theirs, large)
        return enough if most > MOST_UNEQUAL * enough else most
