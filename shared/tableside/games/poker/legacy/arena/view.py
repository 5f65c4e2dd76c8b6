"""An arena hand in the shape of the native Hold'em view, so that the same strategies play it."""

from collections.abc import Sequence

from tableside.cards import card_names
from tableside.games.poker.hand import STREETS, pots
from tableside.games.poker.legacy.arena.rules import ArenaHand
from tableside.games.poker.moves import moves_view
from tableside.games.poker.table import views
from tableside.games.poker.table.state import PlayedHand
from tableside.games.poker.variants.games import NO_LIMIT_HOLDEM
from tableside.step import Json, PlayerId


def state_view(
    players: Sequence[PlayerId],
    stacks: Sequence[int],
    current: ArenaHand | None,
    viewer: PlayerId | None,
) -> Json:
    """The view's `state`. `stacks` is read only for those who are not in `current`."""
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
    if current is not None:
        names = [players[player] for player in current.ids]
        state |= _hand(current, names)
        for entry in seats:
            entry["status"] = "busted"
        for seat, player in enumerate(current.ids):
            seats[player] |= _in_hand(current, seat, names[seat] == viewer)
    state["chips_in_play"] = state["pot"] + sum(entry["stack"] + entry["bet"] for entry in seats)
    return state


def last_hand_view(players: Sequence[PlayerId], ended: ArenaHand, viewer: PlayerId) -> Json:
    names = [players[player] for player in ended.ids]
    played = PlayedHand.of(ended.hand, ended.number, names, chances=[])
    # The arena's limit is no game's, and its log shows every hand that reaches a showdown.
    played.game = NO_LIMIT_HOLDEM
    if len(played.live) > 1:
        played.shown, played.mucked = list(played.live), []
    return dict(views.last_hand_view(played, viewer))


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


def _in_hand(current: ArenaHand, seat: int, is_viewer: bool) -> Json:
    hand = current.hand
    return {
        "stack": hand.stacks[seat],
        "bet": hand.bets[seat],
        "cards": card_names(hand.cards[seat]) if is_viewer else None,
        "status": "playing" if seat in hand.able else "all_in" if seat in hand.live else "folded",
    }


def _hand(current: ArenaHand, names: list[PlayerId]) -> Json:
    hand = current.hand
    return {
        "hand_number": current.number,
        "street": STREETS[hand.street],
        "button": current.button,
        # There are no blinds, but strategies measure stacks and bets in big blinds.
        "big_blind": current.ante,
        "ante": current.ante,
        "level": current.ante,
        "board": card_names(hand.board),
        "pot": hand.pot,
        "pots": [
            {"amount": pot.amount, "eligible": [names[seat] for seat in pot.seats]}
            for pot in pots(hand)
        ],
        "posts": [{"player_id": name, "type": "ante", "amount": current.ante} for name in names],
        "actions": moves_view(hand.log, names, [0] * len(names)),
    }
