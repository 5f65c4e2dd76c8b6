"""What one seat, or the table screen, sees of a game of Rummy."""

from typing import NotRequired, TypeVar

from typing_extensions import TypedDict

from tableside.cards import Card
from tableside.games.rummy.cards import NAMES, by_suit, names
from tableside.games.rummy.deal import Holding, Phase
from tableside.games.rummy.melds import Meld, Seat
from tableside.games.rummy.state import MOVES_IN_VIEW, PAGE_LENGTH, RummyState
from tableside.step import PlayerId

T = TypeVar("T")


class RummySeat(TypedDict):
    player_id: PlayerId
    cards: list[str] | None
    card_count: int
    known: list[str]
    discarded: list[str]
    melded: int
    total: int
    first_meld_due: int


class MeldView(TypedDict):
    owner: PlayerId
    cards: list[str]
    laid_by: list[PlayerId]


class PastMoveView(TypedDict):
    number: int
    player_id: PlayerId
    type: str
    cards: list[str]
    timed_out: bool
    reshuffled: NotRequired[bool]
    takes_back: NotRequired[bool]


class ArrivalView(TypedDict):
    player_id: PlayerId
    deal_number: int
    total: int


class SheetLine(TypedDict):
    """The lists go by seat."""

    deal_number: int
    melded: list[int]
    held: list[int]
    scores: list[int]
    went_out: PlayerId | None


class RummyStateView(TypedDict):
    deal_number: int
    dealer: PlayerId | None
    target_score: int
    packs: int
    jokers: bool
    phase: Phase | None
    turns: int
    stock: int
    pile: list[str]
    owed: str | None
    kept: str | None
    melds: list[MeldView]
    seats: list[RummySeat]
    moves: list[PastMoveView]
    sheet: list[SheetLine]
    left_in_hand: list[list[str]]
    tied: list[PlayerId]
    reshuffles_left: int | None
    waiting: list[PlayerId]
    arrivals: list[ArrivalView]


def state_view(game: RummyState, viewer: PlayerId | None) -> RummyStateView:
    players, deal, totals = game.players, game.deal, game.totals()
    leaders = game.leaders_at_target(totals)
    return {
        "deal_number": game.deal_number,
        "dealer": players[game.dealer] if deal else None,
        "target_score": game.settings.target_score,
        "packs": game.packs,
        "jokers": game.settings.jokers,
        "phase": ("over" if game.finished else deal.phase) if deal else None,
        "turns": deal.turns if deal else 0,
        "stock": len(deal.stock) if deal else 0,
        "pile": names(deal.pile) if deal else [],
        "owed": _name(deal.owed) if deal else None,
        "kept": _name(deal.kept) if deal else None,
        "melds": melds_view(game),
        "seats": _seats(game, viewer, totals),
        "moves": moves_view(game, skip=max(0, len(game.moves) - MOVES_IN_VIEW)),
        "sheet": [
            {
                "deal_number": line.deal_number or number,
                "melded": by_seat(line.melded, 0, game),
                "held": by_seat(line.held, 0, game),
                "scores": by_seat(line.scores, 0, game),
                "went_out": _player(line.went_out, players),
            }
            for number, line in enumerate(game.sheet, start=1)
        ],
        "left_in_hand": left_in_hand(game),
        "tied": leaders if len(leaders) > 1 else [],
        "reshuffles_left": _reshuffles_left(game),
        "waiting": game.waiting(),
        "arrivals": [
            {"player_id": players[seat], "deal_number": number, "total": total}
            for seat, number, total in game.arrivals
        ],
    }


def by_seat(values: list[T], nothing: T, game: RummyState) -> list[T]:
    """With an entry for each seat that has been added since."""
    return values + [nothing] * (len(game.players) - len(values))


def _reshuffles_left(game: RummyState) -> int | None:
    if game.deal is None:
        return game.settings.reshuffles
    most = game.deal.options.reshuffles
    return None if most is None else most - game.deal.reshuffled


def moves_view(game: RummyState, skip: int = 0) -> list[PastMoveView]:
    """The moves that the game itself holds, numbered from the start of the deal."""
    players, first = game.players, game.pages_of_deal * PAGE_LENGTH + skip + 1
    views: list[PastMoveView] = []
    for number, (seat, kind, pieces, timed_out, note) in enumerate(game.moves[skip:], first):
        view: PastMoveView = {
            "number": number,
            "player_id": players[seat],
            "type": kind,
            "cards": names(pieces) if pieces else [],
            "timed_out": timed_out,
        }
        if note:
            view[note] = True
        views.append(view)
    return views


def melds_view(game: RummyState) -> list[MeldView]:
    return [_meld(meld, game.players) for meld in game.deal.melds] if game.deal else []


def left_in_hand(game: RummyState) -> list[list[str]]:
    hands = [_hand(cards) for cards in game.left_in_hand]
    return hands and by_seat(hands, [], game)


def _seats(game: RummyState, viewer: PlayerId | None, totals: list[int]) -> list[RummySeat]:
    deal = game.deal
    holdings = by_seat(deal.holdings if deal else [], Holding([]), game)
    melded = by_seat(deal.melded_points() if deal else [], 0, game)
    return [
        {
            "player_id": player,
            "cards": _hand(holding.cards) if player == viewer else None,
            "card_count": len(holding.cards),
            "known": names(holding.known),
            "discarded": names(holding.discarded),
            "melded": points,
            "total": total,
            "first_meld_due": deal.first_meld_due(seat) if deal else 0,
        }
        for seat, (player, holding, points, total) in enumerate(
            zip(game.players, holdings, melded, totals, strict=True)
        )
    ]


def _meld(meld: Meld, players: list[PlayerId]) -> MeldView:
    return {
        "owner": players[meld.owner],
        "cards": names(meld.pieces),
        "laid_by": [players[seat] for seat in meld.laid_by],
    }


def _hand(cards: list[Card]) -> list[str]:
    return names(sorted(cards, key=by_suit))


def _name(card: Card | None) -> str | None:
    return None if card is None else NAMES[card]


def _player(seat: Seat | None, players: list[PlayerId]) -> PlayerId | None:
    return None if seat is None else players[seat]
