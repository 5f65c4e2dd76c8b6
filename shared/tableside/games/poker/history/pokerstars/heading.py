"""The first two lines of a hand: its number, game, stakes and time, and its table."""

from dataclasses import dataclass
from datetime import UTC, datetime
from hashlib import sha256
from zoneinfo import ZoneInfo

from tableside.games.poker.history.pokerstars.games import GAMES, LIMITS
from tableside.games.poker.history.pokerstars.names import plain_name
from tableside.games.poker.settings import SEATS, HoldemSettings
from tableside.games.poker.table.records import recorded_game
from tableside.games.poker.table.rotation import blinds_for
from tableside.games.poker.variants.catalogue import VARIANTS
from tableside.step import Json

_HAND_NUMBERS = 100_000
_NUMERALS = (("L", 50), ("XL", 40), ("X", 10), ("IX", 9), ("V", 5), ("IV", 4), ("I", 1))


@dataclass(frozen=True, slots=True, kw_only=True)
class Occasion:
    """What the text says of the game, beyond a hand's own record."""

    key: str
    """Unlike the join code, no other game has it. Only a hash of it is shown."""
    name: str
    created_ms: int
    settings: HoldemSettings
    has_money: bool

    @property
    def is_cash(self) -> bool:
        return self.settings.format == "cash"

    @property
    def is_in_money(self) -> bool:
        return self.is_cash and self.settings.show_money

    def amount(self, chips: int) -> str:
        return _dollars(chips).removesuffix(".00") if self.is_in_money else str(chips)

    def hand_id(self, table: int, number: int) -> int:
        """It ends in the hand's own number, and fits the 63 bits that a tracker has for it."""
        return self._digits(f"table {table}", 13) * _HAND_NUMBERS + number

    @property
    def tournament_id(self) -> int:
        return self._digits("tournament", 10)

    def _digits(self, purpose: str, count: int) -> int:
        least: int = 10 ** (count - 1)
        digest = sha256(f"pokerstars {purpose} {self.key}".encode()).digest()
        return least + int.from_bytes(digest) % (9 * least)


def heading(occasion: Occasion, table: int, record: Json) -> list[str]:
    game = recorded_game(record["hand"])
    title = f"{GAMES[game.variant].title} {LIMITS[game.limit]}"
    stakes = _stakes(occasion, record)
    if occasion.is_cash:
        played = f" {title} ({stakes})"
        name = plain_name(occasion.name).replace("'", "’")
    else:
        entry = f"Tournament #{occasion.tournament_id}, {_buy_in(occasion)}"
        played = f"{entry} {title} - Level {_roman(_level(occasion.settings, record))} ({stakes})"
        name = f"{occasion.tournament_id} {table}"
    # Format 1 kept no times. These stand in for them, and keep the hands in order.
    dealt_ms = record["dealt_ms"] or occasion.created_ms + 1000 * record["number"]
    size = max(occasion.settings.table_size or SEATS, *seat_numbers(record))
    where = f"Table '{name}' {size}-max"
    if occasion.is_cash and not occasion.is_in_money:
        where += " (Play Money)"
    if VARIANTS[game.variant].family != "stud":
        where += f" Seat #{button_number(record)} is the button"
    hand_id = occasion.hand_id(table, record["number"])
    return [f"PokerStars Hand #{hand_id}: {played} - {_time(dealt_ms)}", where]


def seat_numbers(record: Json) -> list[int]:
    """Format 1 kept no chairs, so there they go clockwise from the player who joined first."""
    if record["chairs"] is not None:
        return [chair + 1 for chair in record["chairs"]]
    players = record["players"]
    first = players.index(min(players, key=lambda player: (len(player), player)))
    return [(seat - first) % len(players) + 1 for seat in range(len(players))]


def button_number(record: Json) -> int:
    chair: int | None = record["button_chair"]
    return seat_numbers(record)[-1] if chair is None else chair + 1


def _stakes(occasion: Occasion, record: Json) -> str:
    game, amount = recorded_game(record["hand"]), occasion.amount
    small_blind, big_blind, ante = record["blinds"]
    if game.limit == "fixed_limit":
        big_bet = record["hand"]["stakes"].get("big_bet") or 2 * big_blind
        stakes = f"{amount(big_blind)}/{amount(big_bet)}"
    elif VARIANTS[game.variant].opening == "button_blind":
        stakes = f"Button Blind {amount(big_blind)} - Ante {amount(ante)}"
    else:
        stakes = f"{amount(small_blind)}/{amount(big_blind)}"
    return f"{stakes} USD" if occasion.is_in_money else stakes


def _buy_in(occasion: Occasion) -> str:
    if not occasion.has_money:
        return "Freeroll "
    settings, fee = occasion.settings, 0
    parts = [settings.buy_in, settings.bounty, fee] if settings.bounty else [settings.buy_in, fee]
    return "+".join(map(_dollars, parts)) + " USD"


def _dollars(cents: int) -> str:
    return f"${cents // 100}.{cents % 100:02}"


def _level(settings: HoldemSettings, record: Json) -> int:
    """A record has only the stakes, so this is the first level that has the same."""
    game, played = recorded_game(record["hand"]), tuple(record["blinds"])
    levels = [blinds_for(settings, game, level.blinds) for level in settings.levels]
    if VARIANTS[game.variant].opening == "blinds" and played in levels:
        return levels.index(played) + 1
    return next((at for at, each in enumerate(levels, 1) if each.big_blind == played[1]), 1)


def _roman(number: int) -> str:
    """
    >>> [_roman(number) for number in (1, 4, 19, 48)]
    ['I', 'IV', 'XIX', 'XLVIII']
    """
    written = ""
    for numeral, value in _NUMERALS:
        times, number = divmod(number, value)
        written += numeral * times
    return written


def _time(at_ms: int) -> str:
    """Trackers go by the time in brackets, which is New York's."""
    utc = datetime.fromtimestamp(at_ms // 1000, UTC)
    eastern = utc.astimezone(ZoneInfo("America/New_York"))
    return f"{utc:%Y/%m/%d %H:%M:%S} UTC [{eastern:%Y/%m/%d %H:%M:%S} ET]"
