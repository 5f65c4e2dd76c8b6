"""Counting how each player played. It reads the bets and the pots, and never a card."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from typing_extensions import TypedDict

from tableside.games.poker.hand import BETS, Event, Seat
from tableside.games.poker.table.records import HANDS, recorded_game
from tableside.step import Json, PlayerId
from tableside.tallies import Archive, Counts, Figures, OpenArchive, Tally, figures

MAX_HANDS = 20_000
MAX_TABLES = 200
RECORDS_AT_ONCE = 1000


class PlayerStatistics(Figures):
    player_id: PlayerId
    name: str


class Statistics(TypedDict):
    hands: int
    complete: bool
    players: list[PlayerStatistics]


class _CountedStakes(TypedDict):
    min_bet: int
    live: list[int]


class _CountedPot(TypedDict):
    seats: list[Seat]
    winners: list[Seat]


class _CountedPlay(TypedDict):
    starting_stacks: list[int]
    stakes: _CountedStakes
    posts: list[tuple[int, int, int]]
    log: list[Event]
    pots: list[_CountedPot]
    finishing_stacks: list[int]


class _CountedRecord(TypedDict):
    """Only the part of a `HandRecord` that is counted, since checking the rest takes time."""

    players: list[PlayerId]
    hand: _CountedPlay


def statistics_view(tally: Tally, names: Mapping[PlayerId, str]) -> Statistics:
    players: list[PlayerStatistics] = [
        {"player_id": player, "name": name, **figures(tally.players.get(player) or Counts())}
        for player, name in names.items()
    ]
    return {"hands": tally.hands, "complete": tally.is_complete, "players": players}


def tally_tables(numbers: Sequence[int], open_archive: OpenArchive) -> Tally:
    archives = list(filter(None, map(open_archive, numbers[:MAX_TABLES])))
    players: dict[PlayerId, Counts] = defaultdict(Counts)
    hands = 0
    for record in _latest_hands(archives):
        count_hand(record["hand"], [players[player] for player in record["players"]])
        hands += 1
    is_complete = len(archives) == len(numbers) and hands == sum(map(_hands_in, archives))
    return Tally(dict(players), hands, is_complete)


def _hands_in(archive: Archive) -> int:
    return archive.counts.get(HANDS, 0)


def _latest_hands(archives: Sequence[Archive]) -> Iterator[Json]:
    """Each table has an equal share of the limit, and leaves what it does not need to the rest."""
    allowed = MAX_HANDS
    for done, archive in enumerate(sorted(archives, key=_hands_in)):
        last = _hands_in(archive)
        taken = min(last, allowed // (len(archives) - done))
        allowed -= taken
        for start in range(last - taken + 1, last + 1, RECORDS_AT_ONCE):
            yield from archive.read(HANDS, start, start + RECORDS_AT_ONCE - 1, _CountedRecord)


def count_hand(hand: Json, by_seat: Sequence[Counts]) -> None:
    big_blind = hand["stakes"]["min_bet"]
    stacks = zip(by_seat, hand["starting_stacks"], hand["finishing_stacks"], strict=True)
    for counts, before, after in stacks:
        counts.hands += 1
        counts.big_blinds_won += (after - before) / big_blind
    _count_first_round(hand, by_seat)
    _count_showdown(hand, by_seat)


def _count_first_round(hand: Json, by_seat: Sequence[Counts]) -> None:
    """A bomb pot has no such round. In stud, completing the bring-in is the first raise."""
    # The most that each player who has not folded could bet.
    reach = {
        seat: stack - ante - dead
        for seat, (stack, (ante, _, dead)) in enumerate(
            zip(hand["starting_stacks"], hand["posts"], strict=True)
        )
    }
    decided: set[Seat] = set()
    entered: set[Seat] = set()
    raises: list[tuple[Seat, int]] = []
    for kind, seat, amount in _first_round(hand["log"]):
        if len(raises) == 1 and kind == "raise":
            by_seat[seat].could_three_bet += 1
            by_seat[seat].three_bets += 1
        elif len(raises) == 1 and _has_chips_to_raise(seat, raises[0][1], reach):
            by_seat[seat].could_three_bet += seat not in decided or _reopens(hand, raises[0][1])
        decided.add(seat)
        if kind == "fold":
            del reach[seat]
        elif kind in ("call", "raise"):
            entered.add(seat)
        if kind == "raise":
            raises.append((seat, amount))
    raised = {seat for seat, _ in raises}
    for seat in decided:
        by_seat[seat].decided += 1
        by_seat[seat].entered += seat in entered
        by_seat[seat].raised += seat in raised


def _first_round(log: Iterable[Event]) -> Iterator[Event]:
    for event in log:
        if event[0] not in BETS:
            return
        yield event


def _has_chips_to_raise(seat: Seat, high_bet: int, reach: Mapping[Seat, int]) -> bool:
    """Someone else must have the chips to answer, too."""
    return reach[seat] > high_bet and sum(chips > high_bet for chips in reach.values()) > 1


def _reopens(hand: Json, first_raise_to: int) -> bool:
    """Whether those who had called may raise. After a short all-in they may not."""
    stakes = hand["stakes"]
    blind = max(stakes["live"])
    if recorded_game(hand).limit == "fixed_limit":
        return bool(2 * (first_raise_to - blind) >= stakes["min_bet"])
    return bool(first_raise_to - blind >= max(blind, stakes["min_bet"]))


def _count_showdown(hand: Json, by_seat: Sequence[Counts]) -> None:
    """Any share of a pot is a win, unless nobody else could have had that pot."""
    folded = {seat for kind, seat, _ in hand["log"] if kind == "fold"}
    if len(by_seat) - len(folded) < 2:
        return
    winners = {seat for pot in hand["pots"] if len(pot["seats"]) > 1 for seat in pot["winners"]}
    for seat, counts in enumerate(by_seat):
        counts.showdowns += seat not in folded
        counts.showdowns_won += seat in winners
