"""An arena hand in the shape of the native Hold'em view, so that the same strategies play it."""

from collections.abc import Sequence

from tableside.cards import card_names
from tableside.game import Json, PlayerId
from tableside.games.poker.hand import STREETS, pots
from tableside.games.poker.legacy.arena.deal import Deal
from tableside.games.poker.table.moves import moves_view


def state_view(
    players: Sequence[PlayerId], stacks: Sequence[int], deal: Deal | None, viewer: PlayerId | None
) -> Json:
    """The view's `state`. `stacks` is read only for those who are not in `deal`."""
    seats = [_seat(player, stack) for player, stack in zip(players, stacks, strict=True)]
    state: Json = {
        "format": "tournament",
        "real_cards": False,
        "hand_number": 0,
        "street": None,
        "button": None,
        "small_blind": 0,
        "big_blind": 0,
        "ante": 0,
        "level": 1,
        "level_ends_ms": None,
        "board": [],
        "pot": 0,
        "pots": [],
        "seats": seats,
        "posts": [],
        "actions": [],
        "last_hand": None,
    }
    if deal is not None:
        names = [players[player] for player in deal.ids]
        state |= _hand(deal, names)
        for entry in seats:
            entry["status"] = "busted"
        for seat, player in enumerate(deal.ids):
            seats[player] |= _in_hand(deal, seat, names[seat] == viewer)
    state["chips_in_play"] = state["pot"] + sum(entry["stack"] + entry["bet"] for entry in seats)
    return state


def _seat(player: PlayerId, stack: int) -> Json:
    return {
        "player_id": player,
        "stack": stack,
        "bet": 0,
        "cards": None,
        "status": "waiting",
        "sitting_out": False,
        "extras": None,
    }


def _in_hand(deal: Deal, seat: int, is_viewer: bool) -> Json:
    hand = deal.hand
    return {
        "stack": hand.stacks[seat],
        "bet": hand.bets[seat],
        "cards": card_names(hand.cards[seat]) if is_viewer else None,
        "status": "playing" if seat in hand.able else "all_in" if seat in hand.live else "folded",
    }


def _hand(deal: Deal, names: list[PlayerId]) -> Json:
    hand = deal.hand
    return {
        "hand_number": deal.number,
        "street": STREETS[hand.street],
        "button": deal.button,
        # There are no blinds, but strategies measure stacks and bets in big blinds.
        "big_blind": deal.ante,
        "ante": deal.ante,
        "level": deal.ante,
        "board": card_names(hand.board),
        "pot": hand.pot,
        "pots": [
            {"amount": pot.amount, "eligible": [names[seat] for seat in pot.seats]}
            for pot in pots(hand)
        ],
        "posts": [{"player_id": name, "type": "ante", "amount": deal.ante} for name in names],
        "actions": moves_view(hand, names, [0] * len(names)),
    }
