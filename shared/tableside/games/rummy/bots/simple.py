"""`nop` and `greedy`. Neither watches the other players, calls rummy or melds a joker."""

from collections.abc import Iterator
from itertools import chain
from random import Random

from tableside.cards import RANKS, SUITS, Card
from tableside.games.rummy.bots.sight import Sight
from tableside.games.rummy.cards import ACE, BY_NAME, JOKER, ace_low_rank, held_as, names, suit
from tableside.games.rummy.melds import MIN_MELD, values
from tableside.step import Json

_ACE_FIRST = (ACE, *range(ACE))
_SUIT_ORDER = [SUITS.index(letter) for letter in "hdcs"]
"""As the classic protocol numbers them."""
_SETS = [[rank * 4 + suit for suit in _SUIT_ORDER] for rank in _ACE_FIRST]
_SUITS = [[rank * 4 + suit for rank in _ACE_FIRST] for suit in _SUIT_ORDER]


def nop(rng: Random, view: Json) -> Json:
    sight = Sight(view)
    return sight.stock_or_pass() if sight.state["phase"] == "draw" else _discard(rng, sight)


def greedy(rng: Random, view: Json) -> Json:
    sight = Sight(view)
    if sight.state["phase"] == "draw":
        for count in sight.take_counts():
            if _first_meld(sight, sight.hand + sight.pile[-count:], holding=sight.pile[-count]):
                return {"type": "take", "count": count}
        return sight.stock_or_pass()
    taken = sight.kept if sight.owed is None else sight.owed
    if meld := _first_meld(sight, sight.hand, holding=taken):
        return {"type": "meld", "cards": names(meld)}
    if len(sight.hand) > 1 and (lay_offs := sight.choices("lay_off")):
        return {"type": "lay_off", **min(lay_offs, key=_hand_order)}
    return _discard(rng, sight)


def listed_melds(hand: list[Card]) -> Iterator[list[Card]]:
    """Sets by rank, ace first; then runs by suit and lowest card, each as long as it goes."""
    held = set(hand)
    for rank in _SETS:
        if len(cards := [card for card in rank if card in held]) >= MIN_MELD:
            yield cards
            if len(cards) > MIN_MELD:
                yield cards[:MIN_MELD]
    for ladder in _SUITS:
        run: list[Card] = []
        for card in (*ladder, None):
            if card is not None and card in held:
                run.append(card)
            elif run:
                yield from (run[low:] for low in range(len(run) - MIN_MELD + 1))
                run = []


def _corner_melds(hand: list[Card]) -> Iterator[list[Card]]:
    """Q-K-A and K-A-2, which `listed_melds` leaves out."""
    for ace, two, *_, queen, king in _SUITS:
        yield from (run for run in ([queen, king, ace], [king, ace, two]) if set(run) <= set(hand))


def _first_meld(sight: Sight, hand: list[Card], *, holding: Card | None) -> list[Card] | None:
    options, least = sight.options, sight.first_meld_due
    for meld in chain(listed_melds(hand), _corner_melds(hand) if options.round_the_corner else ()):
        is_wanted = len(meld) < len(hand) and (holding is None or holding in meld)
        if is_wanted and (not least or sum(values(tuple(meld), options)) >= least):
            return meld
    return None


def _hand_order(lay_off: Json) -> tuple[int, int]:
    card = held_as(BY_NAME[lay_off["cards"][0]])
    return (
        (len(SUITS), len(RANKS))
        if card == JOKER
        else (_SUIT_ORDER.index(suit(card)), ace_low_rank(card))
    )


def _discard(rng: Random, sight: Sight) -> Json:
    if "discard" not in sight.legal:
        return sight.any_play()
    allowed = sight.legal["discard"]["choices"]
    return {
        "type": "discard",
        "card": rng.choice([card for card in sight.own["cards"] if card in allowed]),
    }
