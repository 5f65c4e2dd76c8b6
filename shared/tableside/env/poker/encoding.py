"""Poker's actions. The sizes of bet come last, so that choosing them moves no other action."""

from collections.abc import Iterable, Sequence
from numbers import Real
from typing import Any

from tableside.cards import CARD_NAMES
from tableside.env.encoding import Encoding, Menu
from tableside.env.layout import Floats
from tableside.env.poker.features import LAYOUT, MOST_DISCARDS, features
from tableside.env.poker.sight import sight_from_view
from tableside.games.poker.hand import Hand, owed, raise_range
from tableside.games.poker.variants.catalogue import VARIANTS
from tableside.games.poker.variants.games import LIMIT_TITLES
from tableside.step import Json

USUAL_BET_SIZES = (0.5, 1.0, 2.0)
MAX_BET_SIZES = 100
LARGEST_BET_SIZE = 1000

_NAMES = ("fold", "check or call", "min raise", "max raise", "bring_in", "run_once", "run_twice")
_PLAIN_MOVES = {"fold": 0, "check": 1, "call": 1, "bring_in": 4, "run_once": 5, "run_twice": 6}
_FOLD, _CALL, _MIN_RAISE, _MAX_RAISE = range(4)
_DISCARDS = [
    [place for place in range(MOST_DISCARDS) if bits >> place & 1]
    for bits in range(2**MOST_DISCARDS)
]
_GAMES = [(variant, limit) for variant in VARIANTS for limit in LIMIT_TITLES]
_FIRST_DISCARD = len(_NAMES)
_FIRST_GAME = _FIRST_DISCARD + len(_DISCARDS)
_FIRST_SIZE = _FIRST_GAME + len(_GAMES)


class PokerEncoding(Encoding):
    layout = LAYOUT

    def __init__(self, bet_sizes: Sequence[float] | None = None) -> None:
        self._bet_sizes = USUAL_BET_SIZES if bet_sizes is None else _checked_sizes(bet_sizes)
        self.action_names = (
            *_NAMES,
            *(f"discard {places}" for places in _DISCARDS),
            *(f"choose {variant} {limit}" for variant, limit in _GAMES),
            *(f"raise {size:g} pot" for size in self._bet_sizes),
        )

    def features(self, view: Json, begun: int | None) -> Floats:
        return features(sight_from_view(view))

    def menu(self, view: Json, begun: int | None) -> Menu:
        if view["to_act"] != view["you"]:
            return {}
        sight = sight_from_view(view)
        menu: dict[int, Json] = {}
        for entry in view["legal"]:
            kind = entry["type"]
            if kind in _PLAIN_MOVES:
                menu[_PLAIN_MOVES[kind]] = {"type": kind}
            elif kind == "raise":
                pot = sight.pot + sum(sight.bets) + sight.high_bet - sight.bets[sight.own]
                self._add_raises(menu, entry["min"], entry["max"], sight.high_bet, pot)
            elif kind == "discard":
                held = [CARD_NAMES[card] for card in sorted(sight.cards)]
                for action, places in enumerate(_DISCARDS[: 2 ** len(held)], _FIRST_DISCARD):
                    if entry["min"] <= len(places) <= entry["max"]:
                        menu[action] = {"type": kind, "cards": [held[place] for place in places]}
            elif kind == "choose_variant":
                for variant, limit in ((it["variant"], it["limit"]) for it in entry["choices"]):
                    action = _FIRST_GAME + _GAMES.index((variant, limit))
                    menu[action] = {"type": kind, "variant": variant, "limit": limit}
        return menu

    def menu_of_bets(self, hand: Hand) -> Menu:
        """The same as `menu` for a turn to bet, with no view built."""
        seat, high_bet = hand.queue[0], hand.high_bet
        menu: dict[int, Json] = {
            _FOLD: {"type": "fold"},
            _CALL: {"type": "call" if owed(hand, seat) else "check"},
        }
        if bounds := raise_range(hand, seat):
            pot = hand.pot + sum(hand.bets) + high_bet - hand.bets[seat]
            self._add_raises(menu, bounds[0], bounds[1], high_bet, pot)
        return menu

    def _add_raises(
        self, menu: dict[int, Json], least: int, most: int, high_bet: int, pot: int
    ) -> None:
        """`pot` is what it would be after a call. No two actions make the same raise."""
        raises = {most: _MAX_RAISE, least: _MIN_RAISE}
        for action, size in enumerate(self._bet_sizes, _FIRST_SIZE):
            if least < (to := high_bet + int(size * pot + 0.5)) < most and to not in raises:
                raises[to] = action
        for to, action in raises.items():
            menu[action] = {"type": "raise", "to": to}


def _checked_sizes(given: Any) -> tuple[float, ...]:
    sizes: list[Any] = list(given) if isinstance(given, Iterable) else [None]
    are_numbers = all(isinstance(size, Real) and not isinstance(size, bool) for size in sizes)
    if are_numbers and len(sizes) <= MAX_BET_SIZES:
        shares = tuple(map(float, sizes))
        if all(0 < share <= LARGEST_BET_SIZE for share in shares):
            return shares
    raise ValueError(
        f"bet_sizes is a list of at most {MAX_BET_SIZES} shares of the pot, each above 0 and "
        f"at most {LARGEST_BET_SIZE}, such as [0.5, 1]. It cannot be {given!r}."
    )
