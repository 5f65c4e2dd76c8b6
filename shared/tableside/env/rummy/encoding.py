"""Rummy's actions: one for each choice that `legal` lists, numbered by what it does."""

from collections.abc import Iterator
from itertools import combinations

from tableside.cards import CARD_NAMES, RANKS, SUITS
from tableside.env.encoding import Encoding, Menu
from tableside.env.layout import Floats
from tableside.env.rummy.features import CARDS, LAYOUT, features
from tableside.games.rummy.cards import BY_NAME, NAMES, face, rank
from tableside.games.rummy.melds import MIN_MELD, is_set
from tableside.step import Json

NO_CALL = "no_call"
"""The answer of someone who could call rummy out of turn, and does not. The API needs none."""
SPARE_ACTIONS = 64


def _meld_name(cards: list[str]) -> str:
    return f"meld {' '.join(sorted(cards, key=BY_NAME.__getitem__))}"


_HELD = [NAMES[card] for card in range(CARDS)]
_SETS = [[r + suit for suit in suits] for r in RANKS for suits in combinations(SUITS, MIN_MELD)]
_RUNS = [
    [r + suit for r in (RANKS * 2)[low : low + MIN_MELD]]
    for low in range(len(RANKS))
    for suit in SUITS
]
_NAMES = (
    *("draw", "pass", "take", NO_CALL),
    *(f"take down to {card}" for card in _HELD),
    *(f"call_rummy on {card}" for card in _HELD),
    *(f"discard {card}" for card in _HELD),
    *(_meld_name(cards) for cards in (*_SETS, *_RUNS)),
    *(
        f"lay_off {joker}{card} {where}"
        for joker in ("", "Jk=")
        for where in ("on a set", "below a run", "above a run")
        for card in CARD_NAMES
    ),
    *(f"other {number}" for number in range(SPARE_ACTIONS)),
)
_NUMBERS = {name: number for number, name in enumerate(_NAMES)}


class RummyEncoding(Encoding):
    layout = LAYOUT
    action_names = _NAMES

    def features(self, view: Json, begun: int | None) -> Floats:
        return features(view)

    def menu(self, view: Json, begun: int | None) -> Menu:
        """A choice whose name is taken, as by its twin from another pack, gets a spare action."""
        menu: dict[int, Json] = {}
        spare = list(reversed(range(len(_NAMES) - SPARE_ACTIONS, len(_NAMES))))
        for entry in view["legal"]:
            for name, move in _choices(entry, view["state"]):
                action = _NUMBERS.get(name)
                if action is not None and action not in menu:
                    menu[action] = move
                elif spare:
                    menu[spare.pop()] = move
        if menu and view["to_act"] != view["you"]:
            menu[_NUMBERS[NO_CALL]] = {"type": NO_CALL}
        return menu


def _choices(entry: Json, state: Json) -> Iterator[tuple[str, Json]]:
    kind = entry["type"]
    if kind in ("draw", "pass"):
        yield kind, {"type": kind}
    for choice in entry.get("choices", ()):
        if kind == "take":
            name = "take" if choice == 1 else f"take down to {state['pile'][-choice]}"
            yield name, {"type": kind, "count": choice}
        elif kind == "call_rummy":
            yield f"call_rummy on {state['pile'][-choice]}", {"type": kind, "count": choice}
        elif kind == "discard":
            yield f"discard {choice}", {"type": kind, "card": choice}
        elif kind == "meld":
            # Where a first meld must be longer, the view lists one that begins with each three.
            faces = [NAMES[face(BY_NAME[name])] for name in choice[:MIN_MELD]]
            yield _meld_name(faces), {"type": kind, "cards": choice}
        elif kind == "lay_off":
            where = _where(choice["cards"][0], state["melds"][choice["meld"]]["cards"])
            yield f"lay_off {choice['cards'][-1]} {where}", {"type": kind, **choice}


def _where(nearest: str, meld: list[str]) -> str:
    pieces = tuple(BY_NAME[name] for name in meld)
    if is_set(pieces):
        return "on a set"
    is_next = rank(BY_NAME[nearest]) == (rank(pieces[-1]) + 1) % len(RANKS)
    return "above a run" if is_next else "below a run"
