"""Finished hands for one viewer, from their records: as PHH, for a replayer, and for a chart."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from tableside.cards import card_names, parse_cards
from tableside.game import Json, PlayerId
from tableside.games.poker.hand import (
    Hand,
    Rules,
    Stakes,
    act,
    awaits_winners,
    deal_street,
    finish,
    muck,
    name_winners,
    posts,
    show,
    start_hand,
)
from tableside.games.poker.history.phh.export import export_hand
from tableside.games.poker.table.result import result_view
from tableside.games.poker.table.state import PlayedHand, Table
from tableside.games.poker.table.views import posts_view

PHH_PAGE_HANDS = 1000
PHH_PAGE_BYTES = 1_500_000
"""A Lambda reply holds 6 MB, and escaping it as JSON can treble a name."""
REPLAY_PAGE_HANDS = 50
CHART_POINTS = 200
RECORDS_AT_ONCE = 250
"""Bounds the memory that a page takes."""


@dataclass(frozen=True, slots=True)
class History:
    table: Table
    read: Callable[[int, int], list[Json]]
    """The records of the hands from one number to another, as far as they exist."""

    @property
    def total(self) -> int:
        return self.table.last_hand.number if self.table.last_hand else 0

    def phh_page(
        self, viewer: PlayerId | None, first: int, last: int | None
    ) -> tuple[str, int | None]:
        """The text, and the first hand of the next page if there is one."""
        last = self._clamp(last)
        tables: list[str] = []
        size = 0
        for record, shown_late in self._hands(first, min(last, first + PHH_PAGE_HANDS - 1)):
            players, hand = record["players"], record["hand"]
            hand = hand | {"log": hand["log"] + [["show", seat, 0] for seat in shown_late]}
            witness = self.table.witness(viewer, record["number"])
            own_seat = players.index(witness) if witness in players else None
            names = [self.table.accounts[player].name for player in players]
            tables.append(export_hand(hand, record["number"], own_seat, names))
            size += len(tables[-1].encode())
            if size >= PHH_PAGE_BYTES:
                break
        return "".join(tables), _next_from(first + len(tables), last)

    def replay_page(self, viewer: PlayerId | None, first: int, last: int | None) -> Json:
        last = self._clamp(last)
        page = self._hands(first, min(last, first + REPLAY_PAGE_HANDS - 1))
        hands = [self._replay_view(record, shown_late, viewer) for record, shown_late in page]
        next_from = _next_from(first + len(hands), last)
        return {"hands": hands, "total": self.total, "next_from": next_from}

    def stacks(self) -> Json:
        if self.total <= CHART_POINTS:
            records = self.read(1, self.total)
        else:
            numbers = [point * self.total // CHART_POINTS for point in range(1, CHART_POINTS + 1)]
            records = [record for number in numbers for record in self.read(number, number)]
        players = []
        for player in self.table.accounts:
            held = [record["stacks"].get(player) for record in records]
            stacks = [entry and entry[0] for entry in held]
            net = [entry and entry[0] - entry[1] for entry in held]
            players.append({"player_id": player, "stacks": stacks, "net": net})
        return {"hands": [record["number"] for record in records], "players": players}

    def _clamp(self, last: int | None) -> int:
        return self.total if last is None else min(last, self.total)

    def _hands(self, first: int, last: int) -> Iterator[tuple[Json, list[int]]]:
        """Each record, with the seats that showed after it was written."""
        if self.table.last_hand is None:
            return
        for start in range(first, last + 1, RECORDS_AT_ONCE):
            count = min(RECORDS_AT_ONCE, last + 1 - start)
            records = self.read(start, start + count)
            shown_late = {record["number"] - 1: record["shown_late_before"] for record in records}
            shown_late[self.total] = self.table.last_hand.shown_late
            for record in records[:count]:
                yield record, shown_late[record["number"]]

    def _replay_view(self, record: Json, shown_late: list[int], viewer: PlayerId | None) -> Json:
        players, viewer = record["players"], self.table.witness(viewer, record["number"])
        hand, steps = _play_again(record["hand"], players)
        for seat in shown_late:
            show(hand, seat)
        seats = [
            {
                "player_id": player,
                "name": self.table.accounts[player].name,
                "stack": hand.starting_stacks[seat],
                "cards": (card_names(hand.cards[seat]) or None)
                if player == viewer or seat in hand.shown
                else None,
            }
            for seat, player in enumerate(players)
        ]
        return {
            **result_view(PlayedHand(record["number"], players, hand, record["chances"]), viewer),
            **dict(zip(("small_blind", "big_blind", "ante"), record["blinds"], strict=True)),
            "players": seats,
            "button": None if record["dead_button"] else players[-1],
            "posts": posts_view(hand, players, posts(hand.stakes, hand.starting_stacks)),
            "steps": steps,
        }


def _next_from(following: int, last: int) -> int | None:
    return following if following <= last else None


def _play_again(record: Json, players: list[PlayerId]) -> tuple[Hand, list[Json]]:
    """The finished hand, and the table as it stood after each thing that happened."""
    pack = parse_cards("".join(record["cards"]) + record["board"])
    rules = Rules(on_request=True, real_cards=not pack)
    hand = start_hand(record["starting_stacks"], Stakes(**record["stakes"]), pack, rules)
    steps = [_step(hand, "deal")]
    for kind, seat, amount in record["log"]:
        if kind == "show":
            show(hand, seat)
        elif kind == "muck":
            muck(hand, seat)
        elif kind == "deal":
            deal_street(hand)
            steps.append(_step(hand, "board"))
        else:
            before = hand.bets[seat]
            act(hand, seat, kind, amount)
            to = hand.bets[seat]
            move = {"player_id": players[seat], "amount": to - before, "to": to}
            steps.append(_step(hand, kind) | move)
    if awaits_winners(hand):
        name_winners(hand, record["winners"])
    else:
        finish(hand)
    return hand, [*steps, _step(hand, "result")]


def _step(hand: Hand, kind: str) -> Json:
    return {
        "type": kind,
        "player_id": None,
        "amount": None,
        "to": None,
        "board": card_names(hand.board),
        "pot": hand.pot,
        "stacks": list(hand.stacks),
        "bets": list(hand.bets),
        "folded": [seat not in hand.live for seat in range(len(hand.stacks))],
    }
