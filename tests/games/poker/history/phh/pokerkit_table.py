"""Any of our games as a pokerkit `State`, which is dealt the cards that we deal."""

import pokerkit
from pokerkit import Automation, BettingStructure, Deck, Mode, Opening, State, Street

from tableside.cards import card_names

HAND_TYPES = {
    "high": pokerkit.StandardHighHand,
    "short_deck": pokerkit.ShortDeckHoldemHand,
    "omaha_high": pokerkit.OmahaHoldemHand,
    "omaha_low": pokerkit.OmahaEightOrBetterLowHand,
    "eight_or_better": pokerkit.EightOrBetterLowHand,
    "ace_to_five": pokerkit.RegularLowHand,
    "deuce_to_seven": pokerkit.StandardLowHand,
    "badugi": pokerkit.BadugiHand,
}
LIMITS = {
    "no_limit": BettingStructure.NO_LIMIT,
    "pot_limit": BettingStructure.POT_LIMIT,
    "fixed_limit": BettingStructure.FIXED_LIMIT,
}
OPENINGS = {
    "low_card": (Opening.LOW_CARD, Opening.HIGH_HAND),
    "high_card": (Opening.HIGH_CARD, Opening.LOW_HAND),
}
BY_HAND = {
    Automation.HOLE_DEALING,
    Automation.BOARD_DEALING,
    Automation.RUNOUT_COUNT_SELECTION,
}


def pokerkit_state(hand):
    """It cannot deal Pineapple's discard, so it is given only the two cards that are kept."""
    variant, stakes, limit = hand.variant, hand.stakes, hand.rules.limit
    first, later = OPENINGS.get(variant.opening, [Opening.POSITION] * 2)
    thrown = sum(street.throw_away for street in variant.streets)
    streets = tuple(
        Street(
            index > 0,
            (False,) * (street.down - (0 if index else thrown)) + (True,) * street.up,
            street.board,
            bool(street.draw),
            later if index else first,
            stakes.min_bet * (2 if limit == "fixed_limit" and index > 1 else 1),
            None,
        )
        for index, street in enumerate(variant.streets)
    )
    antes = [ante + dead for ante, dead in zip(stakes.antes, stakes.dead, strict=True)]
    order = -1 if len(antes) == 2 else 1
    return State(
        tuple(set(Automation) - BY_HAND),
        Deck.SHORT_DECK_HOLDEM if len(variant.pack) < 52 else Deck.STANDARD,
        tuple(HAND_TYPES[name] for name in variant.ranked_by),
        streets,
        LIMITS[limit],
        not any(stakes.dead),
        antes[::order],
        stakes.live[::order],
        stakes.bring_in,
        hand.starting_stacks,
        len(antes),
        mode=Mode.CASH_GAME,
        starting_board_count=2 if hand.rules.boards == "two" else 1,
    )


def written(cards):
    return "".join(card_names(cards))


def deal_what_is_due(state, hand, first_cards):
    """Until pokerkit waits for a bet or a discard. `first_cards` are each seat's, less a draw."""
    while state.status and state.actor_index is None:
        if state.stand_patter_or_discarder_index is not None:
            return
        if state.can_select_runout_count():
            if hand.asking == "run_twice" and hand.queue:
                return
            state.select_runout_count(len(hand.boards) // state.starting_board_count)
        elif state.hole_dealee_index is not None:
            seat = state.hole_dealee_index
            source = hand.cards if state.street_index else first_cards
            state.deal_hole(written([source[seat][len(state.hole_cards[seat])]]))
        elif cards := _next_board_cards(state, hand):
            state.deal_board(written(cards))
        else:
            return  # Pineapple's discards, of which it knows nothing, come first.


def _next_board_cards(state, hand):
    dealt = {repr(card) for cards in state.board_cards for card in cards}
    start, end = hand.variant.board_sizes[state.street_index - 1 : state.street_index + 1]
    streets = [board[start:end] for board in hand.boards]
    return next((cards for cards in streets if not dealt & set(card_names(cards))), None)
