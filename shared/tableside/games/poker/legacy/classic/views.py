"""What one player, or the controller, sees."""

from tableside.cards import card_names
from tableside.clock import Clock
from tableside.games.poker.hand import STREETS, owed, winnings
from tableside.games.poker.legacy.classic.state import ClassicTable, LatestHand
from tableside.step import Json, PlayerId


def state(table: ClassicTable, viewer: PlayerId | None, clock: Clock) -> Json:
    latest = table.latest
    level = table.structure.levels[latest.level_index if latest else 0]
    return {
        "small_blind": level.small_blind,
        "big_blind": level.big_blind,
        "hand": _hand(latest, clock) if latest else None,
        "seats": [_seat(table, player, viewer) for player in table.players],
    }


def _hand(latest: LatestHand, clock: Clock) -> Json:
    hand = latest.hand
    # A hand won by folds keeps the winner's last bet in its pot.
    unanswered = hand.uncalled[1] if hand.uncalled and len(hand.live) == 1 else 0
    return {
        "hand_id": latest.hand_id,
        "street": STREETS[hand.street],
        "ended": hand.finished,
        "board": card_names(hand.board),
        "pot": sum(hand.paid) + unanswered,
        "level_ends_ms": clock.wall_ms(latest.level_ends_ms),
    }


def _seat(table: ClassicTable, player: PlayerId, viewer: PlayerId | None) -> Json:
    entrant, latest = table.entrants[player], table.latest
    seen: Json = {
        "player_id": player,
        "stack": entrant.stack,
        "sitting_out": entrant.sitting_out,
        "eliminated_in": entrant.place,
        "holding": None,
    }
    if latest is None or (seat := latest.seat(player)) is None:
        return seen
    hand = latest.hand
    seen["stack"] = hand.stacks[seat]
    if seat in hand.live:
        blinds = {hand.stakes.small_blind_seat: "small", hand.stakes.big_blind_seat: "big"}
        seen["holding"] = {
            "cards": card_names(hand.cards[seat]) if player == viewer else None,
            "bet": (latest.closing_bets or hand.bets)[seat],
            "owed": owed(hand, seat),
            "blind": blinds.get(seat),
            "won": winnings(hand)[seat],
        }
    return seen
