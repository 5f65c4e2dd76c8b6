"""What makes one poker game differ from another."""

from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import Literal, NamedTuple

from tableside.cards import Card
from tableside.games.poker.variants.rankings import Ranking, ranking_named
from tableside.words import Message

Opening = Literal["blinds", "button_blind", "low_card", "high_card"]
Family = Literal["board", "stud", "draw"]
Half = Literal["high", "low"]

FULL_PACK = range(52)
SIX_TO_ACE = range(16, 52)


class Street(NamedTuple):
    """Any discards, then the cards that are dealt, then a round of betting."""

    name: str
    down: int = 0
    up: int = 0
    board: int = 0
    throw_away: int = 0
    """Each player must discard this many, and gets none back."""
    draw: int = 0
    """Each player may exchange up to this many."""


@dataclass(frozen=True, eq=False)
class Variant:
    """A pack, its streets, who opens, and how hands compare."""

    title: Message
    streets: tuple[Street, ...]
    ranked_by: tuple[str, ...]
    """One ranking, or a high and then a low."""
    usual_limit: str
    seats: int
    opening: Opening = "blinds"
    pack: range = FULL_PACK

    @cached_property
    def rankings(self) -> tuple[Ranking, ...]:
        return tuple(map(ranking_named, self.ranked_by))

    @cached_property
    def halves(self) -> tuple[Half, ...]:
        """With one ranking the whole pot is "high", even if the lowest hand wins it."""
        return ("high", "low") if len(self.ranked_by) > 1 else ("high",)

    @cached_property
    def family(self) -> Family:
        return "board" if self.board_sizes[-1] else "stud" if self.up_positions else "draw"

    @cached_property
    def last_street(self) -> int:
        return len(self.streets) - 1

    @cached_property
    def last_discard(self) -> int:
        """The last street that opens with discards; 0 if none does."""
        discarding = [at for at, each in enumerate(self.streets) if each.draw or each.throw_away]
        return max(discarding, default=0)

    @cached_property
    def hand_sizes(self) -> tuple[int, ...]:
        """How many cards a player holds on each street."""
        return tuple(accumulate(each.down + each.up - each.throw_away for each in self.streets))

    @cached_property
    def board_sizes(self) -> tuple[int, ...]:
        return tuple(accumulate(street.board for street in self.streets))

    @cached_property
    def up_positions(self) -> slice | None:
        """Which of a player's cards are face up, in the order dealt."""
        first, count = self.streets[0].down, sum(street.up for street in self.streets)
        return slice(first, first + count) if count else None

    @cached_property
    def two_board_seats(self) -> int:
        """How many players leave cards enough for two boards, with one burn a street."""
        spare = len(self.pack) - 2 * self.board_sizes[-1] - self.last_street
        return min(self.seats, spare // self.hand_sizes[0])

    @cached_property
    def up_on_street(self) -> tuple[slice, ...]:
        """Those that have been dealt by each street."""
        first, ups = self.streets[0].down, accumulate(street.up for street in self.streets)
        return tuple(slice(first, first + count) for count in ups)

    @property
    def suits_real_cards(self) -> bool:
        """The dealer could not tell who acts first without seeing the up cards."""
        return self.family != "stud"

    def up_cards(self, cards: list[Card]) -> list[Card]:
        return cards[self.up_positions] if self.up_positions else []
