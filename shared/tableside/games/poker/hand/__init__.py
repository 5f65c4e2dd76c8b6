"""One hand of any variant, from the forced bets to the payout. It knows nothing of the table.

Seats are numbered from 0, clockwise from the left of the button, and count only those dealt in.
So seat 0 is first after the flop, and heads-up it is the big blind. Every refusal is an `Illegal`
and changes nothing.

>>> from tableside.cards import parse_cards
>>> hand = start_hand([500, 500], blinds(2, 5, 10), parse_cards("AsAd KsKd 2c7d9h Jc 3s"))
>>> hand.to_act, legal_moves(hand)[1:]
(1, [{'type': 'call', 'amount': 5}, {'type': 'raise', 'to': 20, 'min': 20, 'max': 500}])
>>> act(hand, 1, "raise", 500)
>>> act(hand, 0, "call")
>>> hand.finished, hand.stacks, winnings(hand)
(True, [1000, 0], [1000, 0])

By default `act` also deals the streets and pays the pots. Under `Rules.on_request` the caller does,
with `deal_street` and `finish`. Under `Rules.real_cards` a showdown waits for `name_winners`.
"""

from tableside.games.poker.hand.betting import (
    BETS,
    bet_terms,
    check_move,
    open_round,
    owed,
    raise_bounds,
    raise_range,
)
from tableside.games.poker.hand.dealing import (
    board_cards_due,
    cards_due,
    cards_to_come,
    check_deal,
    deal_street,
    give_cards,
    is_dealt,
    name_cards,
)
from tableside.games.poker.hand.discards import discard_range
from tableside.games.poker.hand.limits import CAP, fixed_bet
from tableside.games.poker.hand.moves import MOVES, legal_moves, move_terms
from tableside.games.poker.hand.naming_winners import awaits_winners, check_winners, name_winners
from tableside.games.poker.hand.opening import open_bring_in
from tableside.games.poker.hand.pack import check_unseen, pack_size, shuffle
from tableside.games.poker.hand.play import (
    act,
    check_or_fold,
    discard,
    give_up,
    pass_turn,
    run_until_decision,
    start_hand,
)
from tableside.games.poker.hand.pots import (
    last_pot_winners,
    pot_parts,
    pots,
    stack_risked,
    winnings,
)
from tableside.games.poker.hand.recorded_raises import is_recorded_raise, make_recorded_raise
from tableside.games.poker.hand.running_twice import add_second_board, run_again
from tableside.games.poker.hand.showdown import (
    can_show,
    check_show,
    close_pots,
    finish,
    muck,
    show,
)
from tableside.games.poker.hand.stakes import (
    Stakes,
    blinds,
    bomb_pot,
    button_blind,
    posts,
    stud_stakes,
)
from tableside.games.poker.hand.state import (
    DEALER,
    NOT_ACTED,
    RIVER,
    STREETS,
    UNKNOWN,
    Boards,
    Event,
    Exchange,
    Hand,
    Part,
    Pot,
    Rules,
    Seat,
    clockwise,
)
from tableside.games.poker.hand.undoing import can_undo, undo, undoable_events

__all__ = [
    "BETS",
    "CAP",
    "DEALER",
    "MOVES",
    "NOT_ACTED",
    "RIVER",
    "STREETS",
    "UNKNOWN",
    "Boards",
    "Event",
    "Exchange",
    "Hand",
    "Part",
    "Pot",
    "Rules",
    "Seat",
    "Stakes",
    "act",
    "add_second_board",
    "awaits_winners",
    "bet_terms",
    "blinds",
    "board_cards_due",
    "bomb_pot",
    "button_blind",
    "can_show",
    "can_undo",
    "cards_due",
    "cards_to_come",
    "check_deal",
    "check_move",
    "check_or_fold",
    "check_show",
    "check_unseen",
    "check_winners",
    "clockwise",
    "close_pots",
    "deal_street",
    "discard",
    "discard_range",
    "finish",
    "fixed_bet",
    "give_cards",
    "give_up",
    "is_dealt",
    "is_recorded_raise",
    "last_pot_winners",
    "legal_moves",
    "make_recorded_raise",
    "move_terms",
    "muck",
    "name_cards",
    "name_winners",
    "open_bring_in",
    "open_round",
    "owed",
    "pack_size",
    "pass_turn",
    "posts",
    "pot_parts",
    "pots",
    "raise_bounds",
    "raise_range",
    "run_again",
    "run_until_decision",
    "show",
    "shuffle",
    "stack_risked",
    "start_hand",
    "stud_stakes",
    "undo",
    "undoable_events",
    "winnings",
]
