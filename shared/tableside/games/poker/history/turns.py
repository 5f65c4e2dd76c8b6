"""A turn to bet in Hold'em as a bot would be shown it, for a hand that is at no table."""

from collections.abc import Sequence

from tableside.cards import card_names
from tableside.games.poker.hand import Hand, legal_moves, posts
from tableside.games.poker.moves import moves_view
from tableside.games.poker.table.views import posts_view
from tableside.step import Json, PlayerId


def turn_view(hand: Hand, players: Sequence[PlayerId]) -> Json:
    """The fields that the built-in bots read, for the seat to act. It has no other seat's cards."""
    paid, own = posts(hand.stakes, hand.starting_stacks), hand.queue[0]
    seats = [
        {
            "player_id": player,
            "stack": hand.stacks[seat],
            "bet": hand.bets[seat],
            "cards": card_names(hand.cards[seat]) if seat == own else None,
            "status": "playing"
            if seat in hand.able
            else "all_in"
            if seat in hand.live
            else "folded",
        }
        for seat, player in enumerate(players)
    ]
    state = {
        "game": {"variant": "holdem", "limit": "no_limit", "asking": "bet", "bomb_pot": False},
        "street": hand.variant.streets[hand.street].name,
        "button": len(players) - 1,
        "big_blind": hand.stakes.min_bet,
        "board": card_names(hand.board),
        "seats": seats,
        "posts": posts_view(hand.stakes, players, paid),
        "actions": moves_view(hand.log, players, [live for _, live, _ in paid], hand.variant),
    }
    return {"you": players[own], "legal": legal_moves(hand), "state": state}
