"""The score sheet."""

from collections.abc import Sequence
from dataclasses import dataclass

from tableside.games.rummy.deal import Deal
from tableside.games.rummy.melds import Seat


@dataclass(frozen=True, slots=True)
class DealScore:
    """One line of the sheet. The lists run by seat, and lack those who joined later."""

    melded: list[int]
    held: list[int]
    went_out: Seat | None
    deal_number: int | None = None
    """Ahead of the line's own once a deal has been abandoned. Format 1 did not store it."""

    @classmethod
    def of(cls, deal: Deal, number: int) -> "DealScore":
        return cls(deal.melded_points(), deal.held_points(), deal.went_out, number)

    @property
    def scores(self) -> list[int]:
        return [melded - held for melded, held in zip(self.melded, self.held, strict=True)]


def totals(sheet: Sequence[DealScore], seats: int) -> list[int]:
    sums = [0] * seats
    for line in sheet:
        for seat, melded in enumerate(line.melded):
            sums[seat] += melded - line.held[seat]
    return sums
