"""A view of Rummy as an array. Its shape is the same for any settings and number of players."""

from collections.abc import Iterable
from typing import Any

from tableside.env.encoding import from_viewer
from tableside.env.layout import Floats, Layout, Section
from tableside.games.rummy.cards import BY_NAME, JOKER, face, held_as
from tableside.games.rummy.game import Rummy
from tableside.games.rummy.melds import is_set
from tableside.step import Json

SEATS = Rummy.max_players
FACES = JOKER
CARDS = FACES + 1
POINTS_IN_A_UNIT = 100
MOST_CARDS = 1000
MOST_POINTS = 10_000
"""In units. Both bounds are well beyond any game."""

LAYOUT = Layout(
    cards=Section(CARDS, MOST_CARDS),
    pile=Section(CARDS, MOST_CARDS),
    pile_depth=Section(CARDS, MOST_CARDS),
    in_sets=Section(FACES, MOST_CARDS),
    in_runs=Section(FACES, MOST_CARDS),
    owed=Section(CARDS),
    kept=Section(CARDS),
    phase=Section(2),
    stock=Section(1, MOST_CARDS),
    reshuffles_left=Section(1, MOST_CARDS),
    packs=Section(1, MOST_CARDS),
    jokers=Section(1),
    target_score=Section(1, MOST_POINTS),
    seated=Section(SEATS),
    to_act=Section(SEATS),
    has_meld=Section(SEATS),
    card_count=Section(SEATS, MOST_CARDS),
    melded=Section(SEATS, MOST_POINTS),
    total=Section(SEATS, MOST_POINTS, -MOST_POINTS),
    known=Section(SEATS * CARDS, MOST_CARDS),
    discarded=Section(SEATS * CARDS, MOST_CARDS),
)


def features(view: Json) -> Floats:
    (array, out), at = LAYOUT.blank(), LAYOUT.starts
    state, seats = view["state"], from_viewer(view)

    _count(out, at["cards"], seats[0]["cards"])
    _count(out, at["pile"], state["pile"])
    for below, name in enumerate(state["pile"]):
        out[at["pile_depth"] + BY_NAME[name]] = len(state["pile"]) - below
    for meld in state["melds"]:
        pieces = tuple(BY_NAME[name] for name in meld["cards"])
        for piece in pieces:
            out[at["in_sets" if is_set(pieces) else "in_runs"] + face(piece)] += 1
    for section in ("owed", "kept"):
        _count(out, at[section], filter(None, [state[section]]))
    if state["phase"] in ("draw", "play"):
        out[at["phase"] + (state["phase"] == "play")] = 1
    for section in ("stock", "reshuffles_left", "packs", "jokers"):
        out[at[section]] = state[section] or 0
    out[at["target_score"]] = state["target_score"] / POINTS_IN_A_UNIT

    owners = {meld["owner"] for meld in state["melds"]}
    for place, seat in enumerate(seats):
        out[at["seated"] + place] = 1
        out[at["to_act"] + place] = seat["player_id"] == view["to_act"]
        out[at["has_meld"] + place] = seat["player_id"] in owners
        out[at["card_count"] + place] = seat["card_count"]
        for section in ("melded", "total"):
            out[at[section] + place] = seat[section] / POINTS_IN_A_UNIT
        for section in ("known", "discarded"):
            _count(out, at[section] + place * CARDS, seat[section])
    return array


def _count(out: Any, start: int, names: Iterable[str]) -> None:
    for name in names:
        out[start + held_as(BY_NAME[name])] += 1
