"""A sight as an array. Its shape is the same for every variant and every size of table."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from tableside.cards import CARD_NAMES
from tableside.env.layout import Floats, Layout, Section
from tableside.env.poker.sight import Sight
from tableside.games.poker.hand import Event, Seat
from tableside.games.poker.settings import MAX_CHIPS, SEATS
from tableside.games.poker.variants.catalogue import VARIANTS
from tableside.games.poker.variants.games import LIMIT_TITLES

PACK = len(CARD_NAMES)
STREETS = max(len(variant.streets) for variant in VARIANTS.values())
BIG_BLINDS_IN_A_UNIT = 100
"""So that the usual stack is 1, which suits a neural network."""
MOST_UNITS = SEATS * MAX_CHIPS / BIG_BLINDS_IN_A_UNIT
MOST_RAISES = 10
MOST_DISCARDS = 5

QUESTIONS = ("bet", "bring_in", "discard", "run_twice", "variant")

LAYOUT = Layout(
    cards=Section(PACK),
    board=Section(PACK),
    second_board=Section(PACK),
    variant=Section(len(VARIANTS)),
    limit=Section(len(LIMIT_TITLES)),
    street=Section(STREETS),
    asking=Section(len(QUESTIONS)),
    pot=Section(1, MOST_UNITS),
    to_call=Section(1, MOST_UNITS),
    bomb_pot=Section(1),
    run_it_twice=Section(1),
    seven_deuce_bounty=Section(1, MOST_UNITS),
    seated=Section(SEATS),
    folded=Section(SEATS),
    button=Section(SEATS),
    to_act=Section(SEATS),
    stacks=Section(SEATS, MOST_UNITS),
    bets=Section(SEATS, MOST_UNITS),
    checked=Section(STREETS * SEATS),
    called=Section(STREETS * SEATS, MOST_UNITS),
    raises=Section(STREETS * SEATS, MOST_RAISES),
    raised_to=Section(STREETS * SEATS, MOST_UNITS),
    discarded=Section(STREETS * SEATS, MOST_DISCARDS),
    face_up=Section(SEATS * PACK),
)
_AT: Any = type("Starts", (), LAYOUT.starts)
"""Where each section starts. A class's attribute is quicker to read than a dict's entry."""
_VARIANTS = {name: at for at, name in enumerate(VARIANTS, _AT.variant)}
_LIMITS = {name: at for at, name in enumerate(LIMIT_TITLES, _AT.limit)}
_ASKING = {name: at for at, name in enumerate(QUESTIONS, _AT.asking)}


def features(sight: Sight) -> Floats:
    array, out = LAYOUT.blank()
    big_blind, run_it_twice, bounty = sight.terms
    unit = float(BIG_BLINDS_IN_A_UNIT * big_blind)
    places = _places(len(sight.stacks), sight.own)
    out[_AT.run_it_twice] = run_it_twice
    out[_AT.seven_deuce_bounty] = bounty / unit
    for place, stack in zip(places, sight.stacks, strict=True):
        out[_AT.seated + place] = 1.0
        out[_AT.stacks + place] = stack / unit
    if sight.asking and sight.to_act is not None:
        out[_ASKING[sight.asking]] = out[_AT.to_act + places[sight.to_act]] = 1.0
    if sight.variant and sight.limit:
        out[_VARIANTS[sight.variant]] = out[_LIMITS[sight.limit]] = 1.0
    if sight.button is not None:
        out[_AT.button + places[sight.button]] = 1.0
    if sight.street is not None:
        bets = sight.bets
        out[_AT.street + sight.street] = 1.0
        out[_AT.bomb_pot] = sight.bomb_pot
        out[_AT.pot] = (sight.pot + sum(bets)) / unit
        out[_AT.to_call] = min(sight.high_bet - bets[sight.own], sight.stacks[sight.own]) / unit
        for seat, bet in enumerate(bets):
            if bet:
                out[_AT.bets + places[seat]] = bet / unit
    _write_cards(out, sight, places)
    _write_log(out, sight.log, places, unit)
    return array


@cache
def _places(seats: int, own: Seat) -> list[int]:
    """Of each seat, counted clockwise from the viewer's."""
    return [(seat - own) % seats for seat in range(seats)]


def _write_cards(out: Any, sight: Sight, places: list[int]) -> None:
    for card in sight.cards:
        out[_AT.cards + card] = 1.0
    for card in sight.board:
        out[_AT.board + card] = 1.0
    for card in sight.second_board:
        out[_AT.second_board + card] = 1.0
    for seat, cards in sight.face_up.items():
        for card in cards:
            out[_AT.face_up + places[seat] * PACK + card] = 1.0


def _write_log(out: Any, log: Sequence[Event], places: list[int], unit: float) -> None:
    row = 0
    for kind, seat, amount in log:
        cell = row + places[seat]
        if kind == "fold":
            out[_AT.folded + places[seat]] = 1.0
        elif kind == "raise":
            out[_AT.raised_to + cell] = amount / unit
            if (raises := out[_AT.raises + cell]) < MOST_RAISES:
                out[_AT.raises + cell] = raises + 1.0
        elif kind == "call" or kind == "bring_in":
            out[_AT.called + cell] += amount / unit
        elif kind == "deal":
            row = amount * SEATS
        elif kind == "check":
            out[_AT.checked + cell] = 1.0
        elif kind == "discard":
            out[_AT.discarded + cell] = amount
