"""What a hand remembers. These fields are stored: read them freely, change them only by rule."""

from bisect import bisect_left
from dataclasses import dataclass, field
from typing import Literal

from tableside.cards import Card
from tableside.games.poker.hand.stakes import Stakes
from tableside.games.poker.variants.catalogue import HOLDEM, VARIANTS
from tableside.games.poker.variants.variant import Half, Variant

Seat = int

Event = tuple[str, Seat, int]
"""(kind, seat, amount). `call`, `bring_in` and `bounty` have the chips paid, `raise` the seat's
total for the street, and `discard` a count of cards. `deal` has `DEALER` and the new street. The
rest have 0: `fold`, `check`, `run_once`, `run_twice`, `show` and `muck`."""

Asking = Literal["bet", "bring_in", "discard", "run_twice"]
Boards = Literal["one", "two", "twice_if_agreed"]

DEALER: Seat = -1
STREETS = tuple(street.name for street in HOLDEM.streets)
RIVER = HOLDEM.last_street
NOT_ACTED = -1

UNKNOWN: Card = 52
"""A card that a hand history does not name. No dealt hand holds one."""


@dataclass(frozen=True, slots=True)
class Rules:
    """Where one kind of game departs from another. The defaults are the card room's."""

    variant: str = "holdem"
    """One of `VARIANTS`."""
    limit: str = "no_limit"
    """One of `LIMITS`."""
    boards: Boards = "one"
    on_request: bool = False
    """Streets wait for `deal_street`, and the payout for `finish`."""
    checks_implied: bool = False
    """Those two may come whenever no call is owed: turns not yet taken count as checks."""
    real_cards: bool = False
    """No card is known, so nobody is asked to discard, and a showdown waits for `name_winners`."""
    free_raising: bool = False
    """Whoever has the chips may raise, by `min_bet` or more, whatever came before."""
    straddle_sets_minimum: bool = True
    """The first raise must double the straddle. Otherwise it need only add a big blind."""
    all_in_only_after: int | None = None
    """Once the log is this long, a raise must be the most allowed. This bounds a hand's size."""


@dataclass(slots=True)
class Part:
    """What one board, or one half of it, took from a pot."""

    board: int
    half: Half
    winners: list[Seat]
    shares: list[int]


@dataclass(slots=True)
class Pot:
    """The main pot or a side pot."""

    amount: int
    seats: list[Seat]
    """Who can win it."""
    winners: list[Seat] = field(default_factory=list)
    """From the left of the button; empty until it is paid."""
    shares: list[int] = field(default_factory=list)
    """What each of `winners` took."""
    parts: list[Part] = field(default_factory=list)
    """Where it was paid by board or by half. A low that nobody made has no part."""


@dataclass(slots=True)
class Exchange:
    """One player's discards before a street, and the cards that they got for them."""

    seat: Seat
    street: int
    thrown: list[Card]
    drawn: list[Card] = field(default_factory=list)


@dataclass(slots=True)
class Hand:
    """A list of chips or cards has one entry a seat.

    `cards`, `undealt`, `exchanges` and `dead_cards` are secret, apart from stud's up cards.
    """

    rules: Rules
    stakes: Stakes
    starting_stacks: list[int]
    stacks: list[int]
    """Behind the line; once `finished`, with the winnings."""
    bets: list[int]
    """In front of each seat on this street."""
    paid: list[int]
    """Put in over the whole hand, `bets` included; less `dead` and any bet returned."""
    dead: list[int]
    """Put in as dead money, which nobody has to match."""

    cards: list[list[Card]]
    """In the order dealt. Empty for a seat whose cards were never given, as with real cards."""
    undealt: list[Card]
    """As much of the pack as the hand could need."""

    live: list[Seat]
    """Who has not folded."""
    able: list[Seat]
    """Who has not folded and is not all in."""
    acted_at: list[int]
    """`high_bet` as it stood after each seat's last move on this street, or `NOT_ACTED`."""
    high_bet: int
    """The total to match on this street. A short big blind does not lower it."""
    raise_size: int
    """The least that a raise must add."""
    queue: list[Seat] = field(default_factory=list)
    """Who is still to act on this street, in order."""
    asking: Asking = "bet"
    """What `queue` is to decide, or has last decided."""
    aggressor: Seat | None = None
    """Who last bet or raised on this street."""
    wagers: list[int] = field(default_factory=list)
    """In fixed limit, the total of each full bet and raise on this street."""

    street: int = 0
    """An index into the variant's streets."""
    board: list[Card] = field(default_factory=list)
    """Face up."""
    second_board: list[Card] | None = None
    """When the hand is run twice, it begins with the cards that were already out."""
    exchanges: list[Exchange] = field(default_factory=list)
    dead_cards: list[Card] = field(default_factory=list)
    """In a draw game, what is shuffled again if the pack runs out."""
    log: list[Event] = field(default_factory=list)
    """All that happened after the forced bets, which `posts` gives."""

    shown: list[Seat] = field(default_factory=list)
    """Whose cards everyone may see, in the order shown."""
    mucked: list[Seat] = field(default_factory=list)
    """Who gave up at the showdown without showing. They stay in `live`."""
    uncalled: tuple[Seat, int] | None = None
    """The bet that went back before the payout."""
    awards: list[Pot] = field(default_factory=list)
    """The pots as paid, main pot first."""
    finished: bool = False

    @property
    def variant(self) -> Variant:
        return VARIANTS[self.rules.variant]

    @property
    def boards(self) -> list[list[Card]]:
        return [self.board] if self.second_board is None else [self.board, self.second_board]

    @property
    def to_act(self) -> Seat | None:
        return self.queue[0] if self.queue else None

    @property
    def pot(self) -> int:
        """The antes and earlier streets; 0 once paid. With `stacks` and `bets`, all the chips."""
        return 0 if self.finished else sum(self.paid) + sum(self.dead) - sum(self.bets)

    @property
    def betting_over(self) -> bool:
        """Whether there will be no more bets or discards, on this street or a later one."""
        if self.queue:
            return False
        variant = VARIANTS[self.rules.variant]
        if self.street == variant.last_street or len(self.live) == 1:
            return True
        # With no cards to replace, the hands are settled as soon as the discards are made.
        has_thrown = self.asking != "bet" and variant.streets[self.street + 1].throw_away > 0
        return len(self.able) < 2 and self.street + has_thrown >= variant.last_discard


def clockwise(seats: list[Seat], first: Seat) -> list[Seat]:
    """Ascending `seats`, going round the table from `first` or the next after it.

    >>> clockwise([0, 2, 5], 1)
    [2, 5, 0]
    """
    split = bisect_left(seats, first)
    return seats[split:] + seats[:split]
