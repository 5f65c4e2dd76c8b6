"""Every deal's moves and last position, kept as records so that the game itself stays small."""

from collections.abc import Callable

from typing_extensions import TypedDict

from tableside.errors import NotFound
from tableside.games.rummy.state import MOVES_IN_VIEW, PAGE_LENGTH, RummyState
from tableside.games.rummy.views import (
    MeldView,
    PastMoveView,
    by_seat,
    left_in_hand,
    melds_view,
    moves_view,
)
from tableside.step import Json, Step

DEALS = "deals"
"""A record for each deal that another has followed."""
PAGES = "moves"
"""The earlier moves of long deals, `PAGE_LENGTH` to a record."""

ReadRecords = Callable[[str, int, int, type], list[Json]]
"""Given a stream, the first and last numbers wanted, and the shape of their bodies."""


class DealHistory(TypedDict):
    """Nothing in it is secret. `left_in_hand` goes by seat, and is null unless it was scored."""

    deal_number: int
    moves: list[PastMoveView]
    melds: list[MeldView]
    left_in_hand: list[list[str]] | None


class _Page(TypedDict):
    moves: list[PastMoveView]


class _DealRecord(DealHistory):
    """Its `moves` follow those of its pages."""

    first_page: int
    last_page: int


def file_early_moves(game: RummyState, step: Step) -> None:
    """Move a full page to the records, once views no longer need any of it."""
    if len(game.moves) < PAGE_LENGTH + MOVES_IN_VIEW:
        return
    step.record(PAGES, {"moves": moves_view(game)[:PAGE_LENGTH]})
    game.moves = game.moves[PAGE_LENGTH:]
    game.pages_of_deal += 1


def file_deal(game: RummyState, step: Step) -> None:
    """To be called just before the next deal replaces this one."""
    step.record(DEALS, dict(_record(game)))
    game.earlier_pages += game.pages_of_deal
    game.moves, game.pages_of_deal = [], 0


def read_deal(game: RummyState, number: int, deals_filed: int, read: ReadRecords) -> DealHistory:
    if not 1 <= number <= game.deal_number:
        raise NotFound("no_such_deal", "There has been no deal {number}.", number=number)
    record: Json = dict(_record(game))
    if number < game.deal_number:
        # Counted back from the newest, since a game stored in format 1 lacks its first deals.
        at = deals_filed - (game.deal_number - 1 - number)
        found = read(DEALS, at, at, _DealRecord)
        if not found:
            raise NotFound("deal_not_kept", "Deal {number} was not kept.", number=number)
        [record] = found
    pages = read(PAGES, record["first_page"], record["last_page"], _Page)
    hands = record["left_in_hand"]
    return {
        "deal_number": number,
        "moves": [move for part in (*pages, record) for move in part["moves"]],
        "melds": record["melds"],
        "left_in_hand": hands and by_seat(hands, [], game),
    }


def _record(game: RummyState) -> _DealRecord:
    return {
        "deal_number": game.deal_number,
        "moves": moves_view(game),
        "melds": melds_view(game),
        "left_in_hand": left_in_hand(game) if game.deal_is_scored() else None,
        "first_page": game.earlier_pages + 1,
        "last_page": game.earlier_pages + game.pages_of_deal,
    }
