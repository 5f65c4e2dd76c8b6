"""What the host chooses when creating a game."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, field_validator, model_validator

from tableside.game import Settings
from tableside.money.cents import MAX_CENTS, Cents
from tableside.validation import BadValue, Model
from tableside.words import money

SEATS = 10
MAX_CHIPS = 1_000_000_000
MAX_LEVELS = 50
MAX_SECONDS = 86_400
MAX_REBUYS = 1000
MAX_PRICE = 2 * MAX_CENTS
"""Of one purchase of chips. By default a cash game sells up to two starting stacks."""

Chips = Annotated[int, Field(ge=1, le=MAX_CHIPS)]
LevelCount = Annotated[int, Field(ge=0, le=1000)]
"""Well past `MAX_LEVELS`, since people write 99 or 999 for a window that never closes."""
Percent = Annotated[float, Field(ge=0, le=100)]
ANY_CASE = BeforeValidator(lambda word: word.strip().lower() if isinstance(word, str) else word)

_STANDARD_SMALL_BLINDS = (25, 50, 75, 100, 150, 200, 300, 400, 600, 800, 1000, 1500, 2500, 5000)


class Level(Model):
    small_blind: Chips
    big_blind: Chips
    ante: int = Field(default=0, ge=0, le=MAX_CHIPS)
    seconds: float = Field(default=900, ge=1, le=MAX_SECONDS)
    break_seconds: float = Field(default=0, ge=0, le=MAX_SECONDS)

    @model_validator(mode="after")
    def _check_blinds(self) -> Self:
        if self.small_blind > self.big_blind:
            raise BadValue("The small blind cannot be more than the big blind.")
        return self


def _standard_levels() -> list[Level]:
    return [Level(small_blind=small, big_blind=2 * small) for small in _STANDARD_SMALL_BLINDS]


class HoldemSettings(Settings):
    format: Annotated[Literal["tournament", "cash"], ANY_CASE] = "tournament"
    starting_stack: Chips = 5000
    levels: list[Level] = Field(
        default_factory=_standard_levels, min_length=1, max_length=MAX_LEVELS
    )
    big_blind_ante: bool = False
    next_hand_delay_seconds: float = Field(default=6, ge=0, le=600)
    buy_in: Cents = 0
    real_cards: bool = False

    payouts: list[Percent] | None = Field(default=None, max_length=SEATS)
    late_entry_levels: LevelCount = 0
    rebuy_levels: LevelCount = 0
    rebuy_seconds: float = Field(default=30, ge=1, le=600)
    max_rebuys: int | None = Field(default=None, ge=0, le=MAX_REBUYS)
    add_on_level: LevelCount = 0
    add_on_chips: Chips | None = None
    add_on_price: Cents | None = None

    min_buy_in_chips: Chips | None = None
    max_buy_in_chips: Chips | None = None
    straddle: bool = False

    @field_validator("payouts")
    @classmethod
    def _check_payouts(cls, payouts: list[float] | None) -> list[float] | None:
        if payouts is None:
            return None
        if any(abs(percent * 100 - round(percent * 100)) > 1e-6 for percent in payouts):
            raise BadValue("A percentage can have at most two decimals.")
        total = round(sum(payouts), 2)
        if total != 100:
            raise BadValue("The payouts must sum to 100, but these sum to {total}.", total=total)
        paid = [percent for percent in payouts if round(percent, 2)]
        if paid != payouts[: len(paid)]:
            raise BadValue("A place cannot be paid when a higher one is not.")
        return paid

    @model_validator(mode="after")
    def _check_together(self) -> Self:
        least, most = self.buy_in_range
        if self.is_cash and not least <= self.starting_stack <= most:
            raise BadValue(
                "The starting stack must be within the buy-in range, {least} to {most} chips.",
                least=least,
                most=most,
            )
        if self.is_cash and self.price(most) > MAX_PRICE:
            raise BadValue("The largest buy-in can cost at most {most}.", most=money(MAX_PRICE))
        if not self.is_cash and self.add_on_level > len(self.levels):
            raise BadValue(
                "The add-on is set for level {level}, past the last one.", level=self.add_on_level
            )
        return self

    @property
    def is_cash(self) -> bool:
        return self.format == "cash"

    @property
    def structure(self) -> list[Level]:
        """The levels that are played."""
        return self.levels[:1] if self.format == "cash" else self.levels

    @property
    def buy_in_range(self) -> tuple[int, int]:
        """The chips that a player may sit down with in a cash game."""
        return (
            self.min_buy_in_chips or max(1, self.starting_stack * 2 // 5),
            self.max_buy_in_chips or min(MAX_CHIPS, self.starting_stack * 2),
        )

    @property
    def add_on(self) -> tuple[int, int]:
        """Its chips and its price."""
        price = self.buy_in if self.add_on_price is None else self.add_on_price
        return self.add_on_chips or self.starting_stack, price

    def price(self, chips: int) -> int:
        """Rounded up, so that no chip is free."""
        return -(-chips * self.buy_in // self.starting_stack)
