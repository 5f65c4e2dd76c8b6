"""One player's night: the biggest pots that they won and lost, and their luck when all in."""

from bisect import insort
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from heapq import nlargest

from typing_extensions import TypedDict

from tableside.cards import card_names
from tableside.games.poker.hand import Seat
from tableside.games.poker.history import luck
from tableside.games.poker.history.reader import History
from tableside.games.poker.table.records import recorded_result
from tableside.games.poker.table.state import PlayedHand
from tableside.step import Json, PlayerId

MAX_HANDS = 5000
MAX_TABLES = 50
MAX_ALL_INS = 200
LISTED = 5
SIDE_POT_SAMPLES = 10_000
"""Shared among all the side pots, so that a night of many takes no longer."""
SAMPLES_EACH = (20, 1000)


class ReviewedHand(TypedDict):
    table: int | None
    hand_number: int
    cards: list[str] | None
    pot: int
    """Less any side pot that the player had too few chips for."""
    net: int


class ReviewedAllIn(ReviewedHand):
    chance: float
    """The share of `pot` that they could expect."""
    expected: int
    """What `net` would be on average."""


class AllIns(TypedDict):
    count: int
    net: int
    expected: int
    luck: int
    biggest: list[ReviewedAllIn]
    """Those that ended furthest from what was expected."""


class Review(TypedDict):
    hands: int
    complete: bool
    net: int
    biggest_won: list[ReviewedHand]
    biggest_lost: list[ReviewedHand]
    all_ins: AllIns


@dataclass(frozen=True)
class _Part:
    """The player's part in one hand."""

    table: int | None
    record: Json
    seat: Seat
    sees_cards: bool

    @cached_property
    def played(self) -> PlayedHand:
        return recorded_result(self.record)

    @cached_property
    def net(self) -> int:
        hand = self.record["hand"]
        return int(hand["finishing_stacks"][self.seat] - hand["starting_stacks"][self.seat])

    def listing(self) -> ReviewedHand:
        played, seat = self.played, self.seat
        cards = played.cards[seat] if self.sees_cards or seat in played.shown else ()
        pots = [pot for pot in played.pots if seat in pot.seats] or played.pots
        return {
            "table": self.table,
            "hand_number": played.number,
            "cards": card_names(cards) or None,
            "pot": sum(pot.amount for pot in pots),
            "net": self.net,
        }

    def all_in_listing(self, samples: int) -> ReviewedAllIn:
        listing, seat = self.listing(), self.seat
        due = luck.expected_chips(self.played, seat, samples)
        taken = luck.taken_chips(self.played, seat)
        chance = round(due / listing["pot"], 3)
        return {**listing, "chance": chance, "expected": self.net - taken + round(due)}


def review(histories: Sequence[History], player: PlayerId, *, has_all_tables: bool) -> Review:
    """`histories` are those of the player's tables, the latest first."""
    hands = net = 0
    won: list[_Part] = []
    lost: list[_Part] = []
    all_ins: list[_Part] = []
    for part in _parts(histories, player):
        hands, net = hands + 1, net + part.net
        if part.net:
            _keep_if_big(won if part.net > 0 else lost, part)
        if luck.was_all_in(part.record, part.seat):
            all_ins.append(part)
    is_complete = len(all_ins) <= MAX_ALL_INS and sum(h.total for h in histories) <= MAX_HANDS
    all_ins.sort(key=lambda part: part.record["dealt_ms"] or 0)
    return {
        "hands": hands,
        "complete": is_complete and has_all_tables,
        "net": net,
        "biggest_won": [part.listing() for part in won],
        "biggest_lost": [part.listing() for part in lost],
        "all_ins": _all_ins(all_ins[-MAX_ALL_INS:]),
    }


def _parts(histories: Sequence[History], player: PlayerId) -> Iterator[_Part]:
    allowed = MAX_HANDS
    for history in histories:
        taken = min(history.total, allowed)
        allowed -= taken
        table = history.among.number if history.among else None
        for record, own in history.hands_of(player, history.total - taken + 1, history.total):
            yield _Part(table, record, record["players"].index(player), own is not None)


def _keep_if_big(biggest: list[_Part], part: _Part) -> None:
    insort(biggest, part, key=lambda each: -abs(each.net))
    del biggest[LISTED:]


def _all_ins(parts: Sequence[_Part]) -> AllIns:
    side_pots = sum(len(luck.side_pots(part.played, part.seat)) for part in parts)
    least, most = SAMPLES_EACH
    samples = max(least, min(most, SIDE_POT_SAMPLES // (side_pots or 1)))
    listed = [part.all_in_listing(samples) for part in parts]
    net, expected = sum(each["net"] for each in listed), sum(each["expected"] for each in listed)
    return {
        "count": len(listed),
        "net": net,
        "expected": expected,
        "luck": net - expected,
        "biggest": nlargest(LISTED, listed, key=lambda each: abs(each["net"] - each["expected"])),
    }
