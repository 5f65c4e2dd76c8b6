"""What is kept of each finished hand, outside the stored game. Its number is the hand's.

A record holds the result as well as the moves, so that reading one needs no rule of poker.
"""

from typing import TypedDict

from tableside.cards import card_names, parse_cards
from tableside.games.poker.hand import Event, Hand, Pot, Seat, Stakes, posts
from tableside.games.poker.settings import Blinds
from tableside.games.poker.table.state import PlayedHand, Table
from tableside.step import Json, PlayerId

HANDS = "hands"


class RecordedPlay(TypedDict):
    """The part of a record that goes by seat."""

    starting_stacks: list[int]
    stakes: Stakes
    posts: list[tuple[int, int, int]]
    cards: list[str]
    board: str
    log: list[Event]
    pots: list[Pot]
    uncalled: tuple[Seat, int] | None
    finishing_stacks: list[int]


class HandRecord(TypedDict):
    """What a stored record is checked against. It is kept and read as plain JSON."""

    number: int
    dealt_ms: int | None
    ended_ms: int | None
    players: list[PlayerId]
    chairs: list[int] | None
    button_chair: int | None
    dead_button: bool
    blinds: Blinds
    hand: RecordedPlay
    chances: list[list[int]]
    stacks: dict[PlayerId, tuple[int, int]]
    """After the hand: each player's stack, and the chips they had brought to the table."""
    shown_late_before: list[Seat]


def hand_record(table: Table, hand: Hand, played: PlayedHand, ended_ms: int) -> Json:
    """Made while `table.last_hand` is still the hand before. It holds every player's cards."""
    assert table.positions is not None
    assert table.blinds is not None
    chair_of = {occupant.player: occupant.chair for occupant in table.occupants}
    chairs = [chair_of[player] for player in played.players]
    return {
        "number": played.number,
        "dealt_ms": table.dealt_ms,
        "ended_ms": ended_ms,
        "players": list(played.players),
        "chairs": chairs,
        "button_chair": table.positions.button,
        "dead_button": chairs[-1] != table.positions.button,
        "blinds": list(table.blinds),
        "hand": record_hand(hand),
        "chances": played.chances,
        "stacks": {
            occupant.player: [occupant.stack, table.brought[occupant.player]]
            for occupant in table.occupants
        },
        "shown_late_before": list(table.last_hand.shown_late) if table.last_hand else [],
    }


def record_hand(hand: Hand) -> Json:
    """Cards shown later count once `["show", seat, 0]` is added to its `log`."""
    return {
        "starting_stacks": list(hand.starting_stacks),
        "stakes": {name: getattr(hand.stakes, name) for name in Stakes.__slots__},
        "posts": [list(paid) for paid in posts(hand.stakes, hand.starting_stacks)],
        "cards": ["".join(card_names(cards)) for cards in hand.cards],
        "board": "".join(card_names(hand.board)),
        "log": [list(event) for event in hand.log],
        "pots": [
            {"amount": pot.amount, "seats": pot.seats, "winners": pot.winners, "shares": pot.shares}
            for pot in hand.awards
        ],
        "uncalled": hand.uncalled and list(hand.uncalled),
        "finishing_stacks": list(hand.stacks),
    }


def recorded_result(record: Json) -> PlayedHand:
    hand = record["hand"]

    def who_did(what: str) -> list[Seat]:
        return [seat for kind, seat, _ in hand["log"] if kind == what]

    folded = who_did("fold")
    return PlayedHand(
        number=record["number"],
        players=record["players"],
        starting_stacks=hand["starting_stacks"],
        stacks=hand["finishing_stacks"],
        cards=[parse_cards(cards) for cards in hand["cards"]],
        board=parse_cards(hand["board"]),
        live=[seat for seat in range(len(record["players"])) if seat not in folded],
        shown=who_did("show"),
        mucked=who_did("muck"),
        pots=[Pot(**pot) for pot in hand["pots"]],
        uncalled=hand["uncalled"] and tuple(hand["uncalled"]),
        chances=record["chances"],
    )
