"""What the host chooses when creating a game. Each format checks what only it cares about."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import TYPE_CHECKING, Annotated, Literal, NamedTuple

from pydantic import AfterValidator, BeforeValidator, Field

from tableside.clock import to_ms
from tableside.game import MAX_TURN_SECONDS, Settings
from tableside.games.poker.variants.catalogue import VARIANTS
from tableside.games.poker.variants.games import PRESETS
from tableside.money.cents import MAX_CENTS, Cents
from tableside.validation import STRICT, BadValue
from tableside.words import listed

SEATS = 10
MAX_ENTRANTS = 1000
MAX_PAID_PLACES = 200
MAX_CHIPS = 1_000_000_000
MAX_LEVELS = 50
MAX_SECONDS = 86_400
MAX_REBUYS = 1000
MAX_ROTATION = 45
"""Every variant at every limit."""
MAX_PRICE = 2 * MAX_CENTS
"""Of one purchase of chips. By default a cash game sells up to two starting stacks."""

Chips = Annotated[int, Field(ge=1, le=MAX_CHIPS)]
LevelCount = Annotated[int, Field(ge=0, le=1000)]
"""Well past `MAX_LEVELS`, since people write 99 or 999 for a window that never closes."""
Percent = Annotated[float, Field(ge=0, le=100)]
ANY_CASE = BeforeValidator(lambda word: word.strip().lower() if isinstance(word, str) else word)


_PUNCTUATION = str.maketrans("-/", "  ", ".'’")


def _as_stored_name(typed: object) -> object:
    """
    >>> _as_stored_name(" Omaha Hi-Lo"), _as_stored_name("Hold'em")
    ('omaha_hi_lo', 'holdem')
    """
    if not isinstance(typed, str):
        return typed
    return "_".join(typed.lower().translate(_PUNCTUATION).split())


ANY_SPELLING = BeforeValidator(_as_stored_name)
if TYPE_CHECKING:
    VariantName = str
else:
    VariantName = Annotated[Literal[tuple(VARIANTS)], ANY_SPELLING]
LimitName = Annotated[Literal["no_limit", "pot_limit", "fixed_limit"], ANY_SPELLING]

_STANDARD_SMALL_BLINDS = (25, 50, 75, 100, 150, 200, 300, 400, 600, 800, 1000, 1500, 2500, 5000)


class Blinds(NamedTuple):
    small_blind: int
    big_blind: int
    ante: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Level:
    """One step of the structure."""

    __pydantic_config__ = STRICT

    small_blind: Chips
    big_blind: Chips
    ante: Annotated[int, Field(ge=0, le=MAX_CHIPS)] = 0
    seconds: Annotated[float, Field(ge=1, le=MAX_TURN_SECONDS)] = 900.0
    break_seconds: Annotated[float, Field(ge=0, le=MAX_SECONDS)] = 0.0

    @property
    def blinds(self) -> Blinds:
        return Blinds(self.small_blind, self.big_blind, self.ante)


@dataclass(frozen=True, slots=True, kw_only=True)
class ListedGame:
    """One game of a rotation."""

    __pydantic_config__ = STRICT

    variant: VariantName
    limit: LimitName | None = None


def _spell_out_preset(rotation: object) -> object:
    if not isinstance(rotation, str):
        return rotation
    if preset := PRESETS.get(str(_as_stored_name(rotation))):
        return [game._asdict() for game in preset.games]
    raise BadValue("A rotation is a list of games, or one of: {names}.", names=listed(PRESETS))


def _check_level(level: Level) -> Level:
    if level.small_blind > level.big_blind:
        raise BadValue("The small blind cannot be more than the big blind.")
    return level


def _check_payouts(payouts: list[float]) -> list[float]:
    if any(abs(percent * 100 - round(percent * 100)) > 1e-6 for percent in payouts):
        raise BadValue("A percentage can have at most two decimals.")
    total = round(sum(payouts), 2)
    if total != 100:
        raise BadValue("The payouts must sum to 100, but these sum to {total}.", total=total)
    paid = [percent for percent in payouts if round(percent, 2)]
    if paid != payouts[: len(paid)]:
        raise BadValue("A place cannot be paid when a higher one is not.")
    return paid


def _standard_levels() -> list[Level]:
    return [Level(small_blind=small, big_blind=2 * small) for small in _STANDARD_SMALL_BLINDS]


Levels = Annotated[
    list[Annotated[Level, AfterValidator(_check_level)]], Field(min_length=1, max_length=MAX_LEVELS)
]
Rotation = Annotated[
    list[ListedGame], Field(max_length=MAX_ROTATION), BeforeValidator(_spell_out_preset)
]
Payouts = Annotated[
    list[Percent], Field(max_length=MAX_PAID_PLACES), AfterValidator(_check_payouts)
]


@dataclass(frozen=True, slots=True, kw_only=True)
class HoldemSettings(Settings):
    """For a poker game of any variant and format."""

    format: Annotated[Literal["tournament", "cash"], ANY_CASE] = "tournament"
    starting_stack: Chips = 5000
    levels: Levels = field(default_factory=_standard_levels)
    big_blind_ante: bool = False
    next_hand_delay_seconds: Annotated[float, Field(ge=0, le=600)] = 6.0
    wait_between_hands: bool = False
    """Each hand is dealt when a player asks for it, in place of after that delay."""
    buy_in: Cents = 0
    real_cards: bool = False

    variant: VariantName = "holdem"
    limit: LimitName | None = None
    rotation: Rotation | None = None
    """In place of `variant` and `limit`."""
    dealers_choice: bool = False
    rabbit_hunt: bool = False

    payouts: Payouts | None = None
    late_entry_levels: LevelCount = 0
    rebuy_levels: LevelCount = 0
    rebuy_seconds: Annotated[float, Field(ge=1, le=600)] = 30.0
    max_rebuys: Annotated[int, Field(ge=0, le=MAX_REBUYS)] | None = None
    add_on_level: LevelCount = 0
    add_on_chips: Chips | None = None
    add_on_price: Cents | None = None
    bounty: Cents = 0
    prize_rounding: Cents = 0
    """Every prize but the first is a multiple of this, such as the smallest note."""
    table_size: Annotated[int, Field(ge=2, le=SEATS)] | None = None
    arrival_seconds: Annotated[float, Field(ge=0, le=600)] = 0.0

    min_buy_in_chips: Chips | None = None
    max_buy_in_chips: Chips | None = None
    straddle: bool = False
    return_with_stack: bool = False
    show_money: bool = False
    """A chip is a cent, and the screens show amounts as money."""
    run_it_twice: bool = False
    bomb_pot_every: Annotated[int, Field(ge=2, le=1000)] | None = None
    """In hands."""
    bomb_pot_ante: Chips | None = None
    bomb_pot_boards: Literal[1, 2] = 1
    seven_deuce_bounty: Annotated[int, Field(ge=0, le=MAX_CHIPS)] = 0

    @property
    def is_mixed(self) -> bool:
        return self.dealers_choice or bool(self.rotation)

    @property
    def buy_in_range(self) -> tuple[int, int]:
        """The chips that a player may sit down with in a cash game."""
        return (
            self.min_buy_in_chips or max(1, self.starting_stack * 2 // 5),
            self.max_buy_in_chips or min(MAX_CHIPS, self.starting_stack * 2),
        )

    @property
    def rebuy_ms(self) -> int:
        return self.time_to_answer_ms(to_ms(self.rebuy_seconds))

    @property
    def entry_price(self) -> int:
        """Of an entry or a rebuy in a tournament."""
        return self.buy_in + self.bounty

    @property
    def add_on(self) -> tuple[int, int]:
        """Its chips and its price."""
        price = self.buy_in if self.add_on_price is None else self.add_on_price
        return self.add_on_chips or self.starting_stack, price

    @property
    def largest_purchase(self) -> int:
        """In chips."""
        return min(MAX_CHIPS, MAX_PRICE * self.starting_stack // (self.buy_in or 1))

    @property
    def chip_price(self) -> Fraction:
        return Fraction(self.buy_in, self.starting_stack)

    def price(self, chips: int) -> int:
        """Rounded up, so that no chip is free."""
        return -(-chips * self.buy_in // self.starting_stack)
