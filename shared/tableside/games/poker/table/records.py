"""What is kept of each finished hand, outside the stored game. Its number is the hand's.

A record holds the result as well as the moves, so that reading one needs no rule of poker.
"""

from collections.abc import Iterable
from dataclasses import asdict
from typing import NotRequired, TypedDict

from tableside.cards import Card, card_names, parse_cards
from tableside.games.poker.hand import Event, Hand, Part, Pot, Seat, Stakes, posts
from tableside.games.poker.settings import Blinds
from tableside.games.poker.table.state import PlayedHand, Table
from tableside.games.poker.variants.games import NO_LIMIT_HOLDEM, PokerGame
from tableside.step import Json, PlayerId

HANDS = "hands"
_STAKES_IF_SET = ("unposted", "bring_in", "big_bet", "seven_deuce")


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
    game: NotRequired[PokerGame]
    """No-limit Hold'em if absent."""
    second_board: NotRequired[str]
    exchanges: NotRequired[list[tuple[Seat, int, str, str]]]
    """Who discarded, before which street, and the cards thrown and drawn. `cards` are the last."""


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
    rabbit: NotRequired[list[str]]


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
        "dead_button": chairs[-1] != table.positions.button or hand.variant.family == "stud",
        "blinds": list(table.blinds),
        "hand": record_hand(hand),
        **({"rabbit": [_written(cards) for cards in played.rabbit]} if played.rabbit else {}),
        "chances": played.chances,
        "stacks": {
            occupant.player: [occupant.stack, table.brought[occupant.player]]
            for occupant in table.occupants
        },
        "shown_late_before": list(table.last_hand.shown_late) if table.last_hand else [],
    }


def record_hand(hand: Hand) -> Json:
    """Cards shown later count once `["show", seat, 0]` is added to its `log`."""
    stakes = {name: getattr(hand.stakes, name) for name in Stakes.__slots__}
    record = {
        "starting_stacks": list(hand.starting_stacks),
        "stakes": {
            name: value for name, value in stakes.items() if value or name not in _STAKES_IF_SET
        },
        "posts": [list(paid) for paid in posts(hand.stakes, hand.starting_stacks)],
        "cards": [_written(cards) for cards in hand.cards],
        "board": _written(hand.board),
        "log": [list(event) for event in hand.log],
        "pots": [_record_pot(pot) for pot in hand.awards],
        "uncalled": hand.uncalled and list(hand.uncalled),
        "finishing_stacks": list(hand.stacks),
    }
    if (game := (hand.rules.variant, hand.rules.limit)) != NO_LIMIT_HOLDEM:
        record["game"] = list(game)
    if hand.second_board is not None:
        record["second_board"] = _written(hand.second_board)
    if hand.exchanges:
        record["exchanges"] = [
            [each.seat, each.street, _written(each.thrown), _written(each.drawn)]
            for each in hand.exchanges
        ]
    return record


def recorded_game(hand: Json) -> PokerGame:
    return PokerGame(*hand.get("game", NO_LIMIT_HOLDEM))


def first_cards(hand: Json, seat: Seat) -> list[Card]:
    """What the seat held before it discarded any. In stud, all that it was dealt."""
    cards = parse_cards(hand["cards"][seat])
    for who, _, thrown, drawn in reversed(hand.get("exchanges", ())):
        if who == seat:
            cards = [card for card in cards if card not in parse_cards(drawn)] + parse_cards(thrown)
    return cards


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
        pots=[
            Pot(**pot | {"parts": [Part(**part) for part in pot.get("parts", ())]})
            for pot in hand["pots"]
        ],
        uncalled=hand["uncalled"] and tuple(hand["uncalled"]),
        chances=record["chances"],
        game=recorded_game(hand),
        second_board=parse_cards(hand["second_board"]) if "second_board" in hand else None,
        rabbit=[parse_cards(cards) for cards in record.get("rabbit", ())],
        bounty=[(seat, chips) for kind, seat, chips in hand["log"] if kind == "bounty"],
    )


def _record_pot(pot: Pot) -> Json:
    paid = {"amount": pot.amount, "seats": pot.seats, "winners": pot.winners, "shares": pot.shares}
    return paid | {"parts": [asdict(part) for part in pot.parts]} if pot.parts else paid


def _written(cards: Iterable[Card]) -> str:
    return "".join(card_names(cards))
