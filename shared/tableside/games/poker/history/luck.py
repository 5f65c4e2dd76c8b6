"""What an all-in was worth when the cards were turned up, to set against what it paid."""

from random import Random

from tableside.games.poker.hand import Pot, Seat
from tableside.games.poker.table.run_out import folded_face_down
from tableside.games.poker.table.state import PlayedHand
from tableside.games.poker.variants.equity import equities
from tableside.step import Json


def was_all_in(record: Json, seat: Seat) -> bool:
    """Whether the seat was in a hand that was turned face up with cards still to come."""
    return bool(record["chances"]) and ["fold", seat, 0] not in record["hand"]["log"]


def side_pots(played: PlayedHand, seat: Seat) -> list[Pot]:
    """Those of the seat's pots for which the record has no chances."""
    return [
        pot for pot in played.pots if seat in pot.seats and 1 < len(pot.seats) < len(played.live)
    ]


def taken_chips(played: PlayedHand, seat: Seat) -> int:
    return sum(pot.shares[pot.winners.index(seat)] for pot in played.pots if seat in pot.winners)


def expected_chips(played: PlayedHand, seat: Seat, samples: int) -> float:
    """What the seat would take from the pots on average, over every way the cards could fall."""
    return sum(
        pot.amount * _chance(played, pot, seat, samples) for pot in played.pots if seat in pot.seats
    )


def _chance(played: PlayedHand, pot: Pot, seat: Seat, samples: int) -> float:
    if len(pot.seats) == 1:
        return 1
    if len(pot.seats) == len(played.live):  # As the screens showed it.
        return played.chances[0][played.live.index(seat)] / 1000
    return chances_in(played, pot, samples, Random(0))[pot.seats.index(seat)]


def chances_in(
    played: PlayedHand, pot: Pot, samples: int, rng: Random, *, sees_folded: bool = False
) -> list[float]:
    """For each of the pot's seats. `sees_folded` reads hidden cards, so it is not for a view."""
    variant = played.variant
    street = variant.last_street - len(played.chances)
    held = [cards[: variant.hand_sizes[street]] for cards in played.cards]
    boards = list(
        dict.fromkeys(tuple(each[: variant.board_sizes[street]]) for each in played.boards)
    )
    seen = {card for board in boards for card in board}
    for other, cards in enumerate(held):
        if other not in pot.seats:
            seen.update(cards if sees_folded or other in played.live else variant.up_cards(cards))
    # Those who are only in other pots go on taking cards.
    elsewhere = len(played.live) - len(pot.seats)
    buried = elsewhere * (variant.hand_sizes[-1] - len(held[pot.seats[0]]))
    buried += 0 if sees_folded else folded_face_down(played)
    by_board = [
        equities(
            [held[each] for each in pot.seats],
            board,
            rng=rng,
            samples=samples,
            variant=variant,
            dead=sorted(seen.difference(board)),
            buried=buried,
        )
        for board in boards
    ]
    return [sum(shares) / len(boards) for shares in zip(*by_board, strict=True)]
