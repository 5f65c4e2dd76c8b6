"""What every part of a hand's text needs to know."""

from collections.abc import Iterable
from dataclasses import dataclass

from tableside.cards import Card, card_names
from tableside.games.poker.hand import Event, Seat, Stakes
from tableside.games.poker.history.pokerstars.games import GAMES, StreetWords
from tableside.games.poker.history.pokerstars.heading import Occasion
from tableside.games.poker.table.state import PlayedHand
from tableside.step import Json


@dataclass(frozen=True, slots=True, kw_only=True)
class Telling:
    """The lists go by seat, as in a record."""

    occasion: Occasion
    hand: Json
    played: PlayedHand
    stakes: Stakes
    names: list[str]
    numbers: list[int]
    """What the text calls each seat."""
    button_number: int
    own: Seat | None
    """Whose hidden cards may be written."""

    @property
    def log(self) -> list[Event]:
        log: list[Event] = self.hand["log"]
        return log

    @property
    def streets(self) -> tuple[StreetWords, ...]:
        return GAMES[self.played.game.variant].streets

    @property
    def by_number(self) -> list[Seat]:
        return sorted(range(len(self.names)), key=self.numbers.__getitem__)

    def amount(self, chips: int) -> str:
        return self.occasion.amount(chips)


def bracketed(cards: Iterable[Card]) -> str:
    return f"[{' '.join(card_names(cards))}]"


def run_labels(played: PlayedHand) -> tuple[str, ...]:
    """What goes before a heading, for each board."""
    return ("",) if played.second_board is None else ("FIRST ", "SECOND ")
