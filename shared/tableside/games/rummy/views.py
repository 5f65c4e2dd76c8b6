"""What one seat, or the table screen, sees of a game of Rummy."""

from typing_extensions import TypedDict

from tableside.cards import Card
from tableside.games.rummy.cards import NAMES, by_suit, names
from tableside.games.rummy.deal import Holding, Phase
from tableside.games.rummy.melds import Meld, Seat
from tableside.games.rummy.state import RummyState
from tableside.step import PlayerId


class RummySeat(TypedDict):
    player_id: PlayerId
    cards: list[str] | None
    card_count: int
    known: list[str]
    discarded: list[str]
    melded: int
    total: int


class MeldView(TypedDict):
    owner: PlayerId
    cards: list[str]
    laid_by: list[PlayerId]


class PastMoveView(TypedDict):
    player_id: PlayerId
    type: str
    cards: list[str]


class SheetLine(TypedDict):
    """The lists go by seat."""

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


def state_view(game: RummyState, viewer: PlayerId | None) -> RummyStateView:
    players, deal = game.players, game.deal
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
        "melds": [_meld(meld, players) for meld in deal.melds] if deal else [],
        "seats": _seats(game, viewer),
        "moves": [
            {"player_id": players[move.seat], "type": move.kind, "cards": names(move.pieces)}
            for move in game.moves
        ],
        "sheet": [
            {
                "melded": line.melded.copy(),
                "held": line.held.copy(),
                "scores": line.scores,
                "went_out": _player(line.went_out, players),
            }
            for line in game.sheet
        ],
        "left_in_hand": [_hand(cards) for cards in game.left_in_hand],
    }


def _seats(game: RummyState, viewer: PlayerId | None) -> list[RummySeat]:
    deal = game.deal
    holdings = deal.holdings if deal else [Holding([]) for _ in game.players]
    melded = deal.melded_points() if deal else [0] * len(holdings)
    return [
        {
            "player_id": player,
            "cards": _hand(holding.cards) if player == viewer else None,
            "card_count": len(holding.cards),
            "known": names(holding.known),
            "discarded": names(holding.discarded),
            "melded": points,
            "total": total,
        }
        for player, holding, points, total in zip(
            game.players, holdings, melded, game.totals(), strict=True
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
