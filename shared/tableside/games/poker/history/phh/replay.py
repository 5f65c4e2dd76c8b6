"""Playing a hand history through the engine that deals live games."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from tableside.errors import Illegal, Invalid, Refusal
from tableside.games.poker import hand as engine
from tableside.games.poker.hand import CAP, Hand, Rules
from tableside.games.poker.history.phh.amounts import UNKNOWN_STACK, Amount, to_amount
from tableside.games.poker.history.phh.dealer import Dealer
from tableside.games.poker.history.phh.faults import Fault, explain, past_the_cap
from tableside.games.poker.history.phh.files import Fields
from tableside.games.poker.history.phh.history import WrittenHand, read_history
from tableside.games.poker.history.phh.result import (
    Finding,
    Outcome,
    judge_paid,
    judge_unpaid,
    records_a_stop,
)
from tableside.games.poker.history.phh.shows import PartShow
from tableside.games.poker.variants.games import PokerGame

_REFUSED = Finding("refused")


@dataclass(slots=True)
class Replay:
    """A hand as far as it could be played. It has no `hand` if its fields were at fault."""

    history: WrittenHand | None = None
    hand: Hand | None = None
    fault: Fault | None = None
    finding: Finding = _REFUSED
    part_shows: Sequence[PartShow] = ()

    @property
    def outcome(self) -> Outcome:
        return self.finding.outcome

    @property
    def finishing_stacks(self) -> list[Amount | None] | None:
        """Before any rake. One that started unknown is None."""
        if self.fault or not (self.history and self.hand and self.hand.finished):
            return None
        scale = self.history.scale
        if scale == 1 and UNKNOWN_STACK not in self.history.stacks:
            return list(self.hand.stacks)
        return [
            None if start == UNKNOWN_STACK else to_amount(chips, scale)
            for start, chips in zip(self.history.stacks, self.hand.stacks, strict=True)
        ]

    @property
    def net(self) -> list[Amount]:
        """What each player has won or lost so far."""
        if not (self.history and self.hand):
            return []
        stacks = zip(self.hand.stacks, self.history.stacks, strict=True)
        return [to_amount(now - start, self.history.scale) for now, start in stacks]

    @property
    def winnings(self) -> list[Amount] | None:
        """What each player took from the pots."""
        if not (self.history and self.hand and self.hand.finished):
            return None
        return [to_amount(chips, self.history.scale) for chips in engine.winnings(self.hand)]

    @property
    def recorded(self) -> list[Amount | None] | None:
        return self.history.recorded if self.history else None


@cache
def rules_for(game: PokerGame) -> Rules:
    """PHH does not say how a straddle bears on the minimum raise, so both customs are accepted.

    Nor does it give the cap, which is checked afterwards, to tell another room's from a fault.
    """
    limit = "uncapped_fixed_limit" if game.limit == "fixed_limit" else game.limit
    return Rules(game.variant, limit, on_request=True, straddle_sets_minimum=False)


def replay_hand(fields: Fields, cap: int = CAP) -> Replay:
    """`cap` is the most wagers on a street of fixed limit, unless only two were dealt in."""
    try:
        history = read_history(fields)
    except Invalid as refusal:
        return Replay(fault=Fault(refusal.code, refusal.detail))

    hand = engine.start_hand(history.stacks, history.stakes, rules=rules_for(history.game))
    dealer = Dealer(hand, history)
    replay = Replay(history, hand, _play(dealer, history), part_shows=dealer.shows.partial)
    if replay.fault:
        return replay
    try:
        finding = _conclude(dealer, history)
    except Illegal as refusal:
        replay.fault = Fault(refusal.code, f"_winners: {refusal.detail}")
        return replay
    if len(hand.stacks) > 2 and max(dealer.wagers, default=0) > cap:
        is_whole = hand.betting_over and finding.outcome != "differs"
        replay.fault = past_the_cap(history, dealer.wagers, cap, is_whole)
    else:
        replay.finding = finding
    return replay


def _play(dealer: Dealer, history: WrittenHand) -> Fault | None:
    for index, action in enumerate(history.actions):
        try:
            dealer.play(action)
        except Refusal as refusal:
            return explain(refusal, dealer.hand, history, index)
    if history.unreadable:
        return explain(history.unreadable, dealer.hand, history, len(history.actions))
    return None


def _conclude(dealer: Dealer, history: WrittenHand) -> Finding:
    """Pay the pots, unless the history stops short of that."""
    hand, undecided = dealer.hand, None
    is_payable = not hand.finished and not hand.queue
    if is_payable and len(hand.live) == 1:
        engine.finish(hand)
    elif is_payable and dealer.boards.are_complete:
        if history.winners is not None:
            dealer.name_winners(history.winners)
        elif not _stops_before_showdown(dealer, history):
            undecided = dealer.shows.settle()
    return judge_paid(history, hand) if hand.finished else judge_unpaid(history, hand, undecided)


def _stops_before_showdown(dealer: Dealer, history: WrittenHand) -> bool:
    """The cards as dealt would decide it, but the recorded stacks show that nobody was paid."""
    if history.recorded is None or None in history.recorded:
        return False
    return dealer.shows.are_awaited and records_a_stop(history, dealer.hand)
