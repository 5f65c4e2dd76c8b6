"""What is kept of each finished hand, outside the stored game. Its number is the hand's."""

from tableside.game import Json
from tableside.games.poker.history.phh.export import record_hand
from tableside.games.poker.table.state import PlayedHand, Table

HANDS = "hands"


def hand_record(table: Table, played: PlayedHand) -> Json:
    """Made while `table.last_hand` is still the hand before. It holds every player's cards."""
    level = table.settings.levels[table.hand_level]
    button = table.positions and table.positions.button
    return {
        "number": played.number,
        "players": list(played.players),
        "hand": record_hand(played.hand),
        "blinds": [level.small_blind, level.big_blind, level.ante],
        "dead_button": table.seat(played.players[-1]).chair != button,
        "chances": played.chances,
        "stacks": {
            seat.player: [seat.stack, table.accounts[seat.player].chips_bought]
            for seat in table.seats
        },
        "shown_late_before": list(table.last_hand.shown_late) if table.last_hand else [],
    }
