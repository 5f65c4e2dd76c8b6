"""A variant at a limit, and the usual rotations of those."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from tableside.games.poker.variants.catalogue import VARIANTS
from tableside.words import Message


class PokerGame(NamedTuple):
    variant: str
    limit: str

    @staticmethod
    @cache
    def of(variant: str, limit: str | None = None) -> "PokerGame":
        return PokerGame(variant, limit or VARIANTS[variant].usual_limit)

    @property
    def seats(self) -> int:
        return VARIANTS[self.variant].seats

    @property
    def title(self) -> Message:
        """
        >>> str(PokerGame.of("omaha").title)
        'Omaha, pot limit'
        """
        variant, limit = VARIANTS[self.variant].title, LIMIT_TITLES[self.limit]
        return Message("{variant}, {limit}", variant=variant, limit=limit)


class Preset(NamedTuple):
    title: Message
    games: tuple[PokerGame, ...]


LIMIT_TITLES: Mapping[str, Message] = {
    "no_limit": Message("no limit"),
    "pot_limit": Message("pot limit"),
    "fixed_limit": Message("fixed limit"),
}
NO_LIMIT_HOLDEM = PokerGame.of("holdem")

_HORSE = tuple(
    PokerGame(variant, "fixed_limit")
    for variant in ("holdem", "omaha_hi_lo", "razz", "stud", "stud_hi_lo")
)
PRESETS: Mapping[str, Preset] = {
    "horse": Preset(Message("HORSE"), _HORSE),
    "eight_game": Preset(
        Message("Eight-game"),
        (PokerGame.of("triple_draw"), *_HORSE, NO_LIMIT_HOLDEM, PokerGame.of("omaha")),
    ),
}
