"""The board's cards as histories write them: by the street or one by one, on one board or two.

No field says that there are two. Boards dealt side by side show as two flops together, and a hand
that is run twice as more cards after the river.
"""

from tableside.cards import Card
from tableside.errors import Illegal
from tableside.games.poker import hand as engine
from tableside.games.poker.hand import Hand
from tableside.games.poker.history.phh.notation import Action

FLOP = 3


def has_two_flops(actions: list[Action]) -> bool:
    sizes = []
    for action in actions:
        if action.verb == "db":
            sizes.append(len(action.cards or ()))
        elif sizes and action.verb:
            # Card by card, only the betting that follows tells two flops from a run-out.
            if sizes == [1] * (2 * FLOP):
                return True
            break
    return sizes[:1] == [2 * FLOP] or sizes[:2] == [FLOP, FLOP]


class Boards:
    def __init__(self, hand: Hand, actions: list[Action]) -> None:
        self.hand, self.actions = hand, actions
        self.dealt = 0
        self.waiting: list[Card] = []
        """Cards of a street that is not yet whole."""
        self.second_run: list[Card] = []
        self.all_in_street: int | None = None
        """The first that was dealt with the betting over, where a second run would start."""

    def deal(self, cards: tuple[Card, ...]) -> None:
        hand = self.hand
        if hand.street == hand.variant.last_street and self._can_run_again():
            self._run_again(cards)
        else:
            self._deal_street(cards)
        self.dealt += 1

    @property
    def deals_left(self) -> int:
        """The history's `db` actions that have yet to be played."""
        return [action.verb for action in self.actions].count("db") - self.dealt

    @property
    def are_complete(self) -> bool:
        """Whether the last street is out, on every board."""
        is_running = bool(self.second_run) and self.hand.second_board is None
        return self.hand.street == self.hand.variant.last_street and not is_running

    def check_whole(self) -> None:
        """Refuse to go on in the middle of a street."""
        if self.waiting:
            engine.deal_street(self.hand, self.waiting)

    def _deal_street(self, cards: tuple[Card, ...]) -> None:
        hand = self.hand
        engine.check_deal(hand)
        if not self.dealt and hand.variant.family == "board" and has_two_flops(self.actions):
            engine.add_second_board(hand)
        if self.all_in_street is None and len(hand.able) < 2 and hand.betting_over:
            self.all_in_street = hand.street + 1
        so_far = [*self.waiting, *cards]
        due = engine.board_cards_due(hand)
        if len(so_far) < due * len(hand.boards) and self._may_be_part(cards, due):
            engine.check_unseen(hand, so_far)
            self.waiting = so_far
        else:
            engine.deal_street(hand, so_far)
            if not hand.queue:
                engine.run_until_decision(hand)
            self.waiting = []

    def _may_be_part(self, cards: tuple[Card, ...], due: int) -> bool:
        """One card, or one board's, or else some that a later deal can make up."""
        return len(cards) in (1, due) or (bool(cards) and self.deals_left > 1)

    def _can_run_again(self) -> bool:
        hand = self.hand
        is_open = hand.second_board is None or bool(self.second_run)
        is_all_in = self.all_in_street is not None and not hand.finished
        return is_open and is_all_in and hand.variant.family == "board"

    def _run_again(self, cards: tuple[Card, ...]) -> None:
        hand = self.hand
        assert self.all_in_street is not None
        if hand.second_board is not None:
            raise Illegal("board_complete", "The board can be run twice, but no more.")
        shared, *ends = hand.variant.board_sizes[self.all_in_street - 1 :]
        before, run = shared + len(self.second_run), [*self.second_run, *cards]
        street_end = next(end for end in ends if end > before)
        size = shared + len(run)
        if not before < size <= street_end or (size < street_end and self.deals_left == 1):
            raise Illegal(
                "board_complete",
                "The river has been dealt already, and this is no street of a second run.",
            )
        engine.check_unseen(hand, run)
        self.second_run = run
        if size == ends[-1]:
            engine.run_again(hand, shared, run)
