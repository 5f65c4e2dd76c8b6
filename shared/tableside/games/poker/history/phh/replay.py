"""Playing a hand history through the engine that deals live games."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal

from tableside.errors import Illegal, Invalid, Refusal
from tableside.games.poker import hand as engine
from tableside.games.poker.hand import NOT_ACTED, RIVER, UNKNOWN, Hand, Rules, Seat
from tableside.games.poker.history.phh.amounts import Amount, agree, to_amount
from tableside.games.poker.history.phh.faults import Fault, explain
from tableside.games.poker.history.phh.files import Fields
from tableside.games.poker.history.phh.history import WrittenHand, read_history
from tableside.games.poker.history.phh.notation import Action

Outcome = Literal["matches", "differs", "unrecorded", "unfinished", "refused"]

# PHH does not say how a straddle bears on the minimum raise, so both customs are accepted.
DEALT_CARDS = Rules(on_request=True, straddle_sets_minimum=False)
REAL_CARDS = Rules(on_request=True, straddle_sets_minimum=False, real_cards=True)


@dataclass(slots=True)
class Replay:
    """A hand as far as it could be played. It has no `hand` if its fields were at fault."""

    history: WrittenHand | None = None
    hand: Hand | None = None
    fault: Fault | None = None

    @property
    def finishing_stacks(self) -> list[Amount] | None:
        if self.fault or not (self.history and self.hand and self.hand.finished):
            return None
        return [to_amount(chips, self.history.scale) for chips in self.hand.stacks]

    @property
    def recorded(self) -> list[Amount] | None:
        return self.history.recorded if self.history else None

    @property
    def outcome(self) -> Outcome:
        if self.fault or not (self.history and self.hand):
            return "refused"
        recorded, hand = self.history.recorded, self.hand
        if recorded is None:
            return "unrecorded" if hand.finished else "unfinished"
        if hand.finished and agree(hand.stacks, self.history.scale, recorded):
            return "matches"
        return "differs"


def replay_hand(fields: Fields) -> Replay:
    try:
        history = read_history(fields)
    except Invalid as refusal:
        return Replay(fault=Fault(refusal.code, refusal.detail))

    rules = DEALT_CARDS if history.winners is None else REAL_CARDS
    dealer = _Dealer(engine.start_hand(history.stacks, history.stakes, rules=rules), history)
    replay = Replay(history, dealer.hand)
    for index, action in enumerate(history.actions):
        try:
            dealer.play(action)
        except Refusal as refusal:
            replay.fault = explain(refusal, dealer.hand, history, index)
            return replay
    try:
        dealer.conclude()
    except Illegal as refusal:
        replay.fault = Fault(refusal.code, f"_winners: {refusal.detail}")
    return replay


@dataclass(slots=True)
class _Dealer:
    """Turns actions into calls on the engine, allowing for the ways that histories are written."""

    hand: Hand
    history: WrittenHand
    hiding: list[Seat] = field(default_factory=list)
    """Who has "shown" unknown cards: neither a show nor, until the end, a muck."""
    waived: bool = False

    def play(self, action: Action | Invalid) -> None:
        if isinstance(action, Invalid):
            raise action
        verb, seat, amount, cards = action
        hand = self.hand
        if not verb:
            return
        if verb != "db" and not 0 <= seat < len(hand.stacks):
            raise Illegal(
                "no_such_player", "The players are p1 to p{count}.", count=len(hand.stacks)
            )
        if verb == "dh":
            engine.give_cards(hand, seat, cards or ())
        elif not all(hand.cards):
            raise Illegal(
                "not_dealt", "p{number} has not been dealt cards.", number=hand.cards.index([]) + 1
            )
        elif verb == "f":
            engine.act(hand, seat, "fold")
        elif verb == "cc":
            if hand.queue or not self._waive_check(seat):
                engine.act(hand, seat, "call" if engine.owed(hand, seat) else "check")
        elif verb == "cbr":
            engine.act(hand, seat, "raise", int(amount * self.history.scale))
        elif verb == "db":
            engine.deal_street(hand, cards)
        else:
            self._show_or_muck(seat, cards)

    def conclude(self) -> None:
        """Pay the pots, unless the history stops short of that."""
        hand = self.hand
        if hand.finished or not hand.betting_over:
            return
        if self.history.winners is not None and engine.awaits_winners(hand):
            engine.name_winners(hand, self.history.winners)
            return
        hiding = [seat for seat in self.hiding if engine.can_show(hand, seat)]
        if hand.street == RIVER and len(hiding) < len(hand.live) - len(hand.mucked):
            for seat in hiding:
                engine.muck(hand, seat)
        with suppress(Illegal):
            engine.finish(hand)

    def _waive_check(self, seat: Seat) -> bool:
        """Some dealers ask the only player with chips to check, though nothing can come of it."""
        hand = self.hand
        if self.waived or hand.able != [seat] or len(hand.live) == 1 or not hand.log:
            return False
        just_moved = hand.log[-1][0] in ("fold", "call")
        self.waived = just_moved and hand.acted_at[seat] == NOT_ACTED
        return self.waived

    def _show_or_muck(self, seat: Seat, cards: tuple[int, ...] | None) -> None:
        hand = self.hand
        if self._is_decided():
            engine.finish(hand)
        if cards == ():
            if not (hand.finished and seat in hand.live):
                engine.muck(hand, seat)
        elif UNKNOWN in (cards or hand.cards[seat]):
            engine.check_show(hand, seat)
            if seat not in self.hiding:
                self.hiding.append(seat)
        elif seat not in hand.shown or sorted(cards or hand.cards[seat]) != sorted(
            hand.cards[seat]
        ):
            engine.show(hand, seat, cards)

    def _is_decided(self) -> bool:
        """Whether the hand is over but for the payout, so that anyone may show."""
        hand = self.hand
        if hand.finished or hand.queue:
            return False
        if len(hand.live) == 1:
            return True
        return (
            hand.street == RIVER
            and UNKNOWN not in hand.board
            and len(hand.shown) + len(hand.mucked) == len(hand.live)
        )
