from itertools import combinations, combinations_with_replacement
from random import Random

import pytest

from tableside.cards import card_names, parse_cards
from tableside.games.poker.variants.hand_names import name_five
from tableside.games.poker.variants.strength import best_five, category
from tableside_evaluator import rank
from tests.evaluator.reference import best_key, key

ONE = ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
ONE += ["jack", "queen", "king", "ace"]
MANY = [f"{name}s".replace("sixs", "sixes") for name in ONE]


def announced(kind, top, *rest):
    return [
        f"High card, {ONE[top]}",
        f"Pair of {MANY[top]}",
        rest and f"Two pair, {MANY[top]} and {MANY[rest[1]]}",
        f"Three of a kind, {MANY[top]}",
        f"Straight, {ONE[top]} high",
        f"Flush, {ONE[top]} high",
        rest and f"Full house, {MANY[top]} over {MANY[rest[-1]]}",
        f"Four of a kind, {MANY[top]}",
        "Royal flush" if top == 12 else f"Straight flush, {ONE[top]} high",
    ][kind]


def test_every_strength_has_the_category_and_the_name_of_its_cards():
    hands = [[4 * each for each in ranks] for ranks in combinations(range(13), 5)]
    for ranks in combinations_with_replacement(range(13), 5):
        if len(set(ranks)) > 1:
            hands.append([4 * each + at % 4 for at, each in enumerate(ranks)])

    assert len(set(map(rank, hands))) == 7462
    for hand in hands:
        assert (category(rank(hand)), str(name_five(best_five(hand)).full)) == (
            key(hand)[0],
            announced(*key(hand)),
        )


@pytest.mark.parametrize(
    ("cards", "laid_out"),
    [
        ("9c Kd 9h Ks 2c Kc 3d", "Ks Kd Kc 9h 9c"),
        ("Ac 2d 3h 4s 5c Kd Qd", "5c 4s 3h 2d Ac"),
        ("Ac 2d 3h 4s 5c 6d", "6d 5c 4s 3h 2d"),
        ("2c 2d 7h 7s Jc Jd 5d", "Jd Jc 7s 7h 5d"),
        ("Ah 5h 9h 2h 3h Ad 4c", "Ah 9h 5h 3h 2h"),
    ],
)
def test_the_best_five_are_laid_out_as_a_dealer_would(cards, laid_out):
    assert card_names(best_five(parse_cards(cards))) == laid_out.split()


def test_the_best_five_are_the_best_of_those_held():
    rng = Random(1)
    for _ in range(300):
        cards = rng.sample(range(52), rng.randint(5, 7))
        assert set(best_five(cards)) <= set(cards)
        assert key(best_five(cards)) == best_key(cards)
