"""What a hand remembers. These fields are stored: read them freely, change them only by rule."""

from bisect import bisect_left
from dataclasses import dataclass, field

from tableside.cards import Card
from tableside.games.poker.hand.stakes import Stakes

Seat = int

Event = tuple[str, Seat, int]
"""(kind, seat, amount). `fold`, `check`, `show` and `muck` have the amount 0, `call` the chips it
added, and `raise` the seat's total for the street. `deal` has `DEALER` and the new street."""

DEALER: Seat = -1
STREETS = ("preflop", "flop", "turn", "river")
RIVER = 3
NOT_ACTED = -1

UNKNOWN: Card = 52
"""A card that a hand history does not name. No dealt hand holds one."""


@dataclass(frozen=True, slots=True)
class Rules:
    """Where one kind of game departs from another. The defaults are the card room's."""

    limit: str = "no_limit"
    """One of `LIMITS`."""
    on_request: bool = False
    """Streets wait for `deal_street`, and the payout for `finish`."""
    checks_implied: bool = False
    """Those two may come whenever no call is owed: turns not yet taken count as checks."""
    real_cards: bool = False
    """No card is known, so a showdown waits for `name_winners`."""
    free_raising: bool = False
    """Whoever has the chips may raise, by `min_bet` or more, whatever came before."""
    straddle_sets_minimum: bool = True
    """The first raise must double the straddle. Otherwise it need only add a big blind."""
    all_in_only_after: int | None = None
    """Once the log is this long, a raise must be all in. This bounds the size of a hand."""


@dataclass(slots=True)
class Pot:
    amount: int
    seats: list[Seat]
    """Who can win it."""
    winners: list[Seat] = field(default_factory=list)
    """From the left of the button; empty until it is paid."""
    shares: list[int] = field(default_factory=list)
    """What each of `winners` took."""


@dataclass(slots=True)
class Hand:
    """A list of chips or cards has one entry a seat. `cards` and `undealt` are secret."""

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
    """Empty for a seat whose cards were never given, as with real cards."""
    undealt: list[Card]
    """The rest of the board."""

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
    aggressor: Seat | None = None
    """Who last bet or raised on this street."""

    street: int = 0
    """An index into `STREETS`."""
    board: list[Card] = field(default_factory=list)
    """Face up."""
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
    def to_act(self) -> Seat | None:
        return self.queue[0] if self.queue else None

    @property
    def pot(self) -> int:
        """The antes and earlier streets; 0 once paid. With `stacks` and `bets`, all the chips."""
        return 0 if self.finished else sum(self.paid) + sum(self.dead) - sum(self.bets)

    @property
    def betting_over(self) -> bool:
        """Whether there will be no more moves, on this street or a later one."""
        return not self.queue and (self.street == RIVER or len(self.able) < 2)


def clockwise(seats: list[Seat], first: Seat) -> list[Seat]:
    """Ascending `seats`, going round the table from `first` or the next after it.

    >>> clockwise([0, 2, 5], 1)
    [2, 5, 0]
    """
    split = bisect_left(seats, first)
    return seats[split:] + seats[:split]
