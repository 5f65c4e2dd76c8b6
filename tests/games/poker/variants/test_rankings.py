from itertools import combinations, combinations_with_replacement, pairwise, product
from random import Random

import pytest

from tableside.cards import card_names, parse_cards
from tableside.games.poker.variants.catalogue import VARIANTS
from tableside.games.poker.variants.rankings import ranking_named
from tests.games.poker.variants.reference import RULES, best_key


def strength(ranking, cards, board=""):
    return ranking_named(ranking).strength(parse_cards(cards), parse_cards(board))


def holding(ranking, cards, board=""):
    held = ranking_named(ranking).holding(parse_cards(cards), parse_cards(board))
    playing = held and held.playing and " ".join(card_names(held.playing))
    return held and (str(held.name.full), str(held.name.short), playing)


def is_best_first(ranking, hands, board=""):
    strengths = [strength(ranking, hand, board) for hand in hands]
    return all(better > worse > 0 for better, worse in pairwise(strengths))


def patterns(size, ranks=range(13)):
    """A hand for each choice of ranks, and a flush for each that allows one."""
    for chosen in combinations_with_replacement(ranks, size):
        if max(map(chosen.count, chosen)) <= 4:
            yield [4 * rank + at % 4 for at, rank in enumerate(chosen)]
    for chosen in combinations(ranks, size):
        yield [4 * rank for rank in chosen]


def badugi_patterns():
    suits = [(0, *rest) for rest in product(range(2), range(3), range(4))]
    for ranks, suited in product(combinations_with_replacement(range(13), 4), suits):
        cards = [4 * rank + suit for rank, suit in zip(ranks, suited, strict=True)]
        if len(set(cards)) == 4:
            yield cards


def classes(name, deals):
    """One deal of each strength above 0, after checking that all are in the reference's order."""
    ranking = ranking_named(name)
    found = {(best_key(name, *deal), ranking.strength(*deal)): deal for deal in deals}
    for (key, value), (next_key, next_value) in pairwise(sorted(found)):
        assert key < next_key, found[key, value]
        assert value < next_value, (found[key, value], found[next_key, next_value])
    assert all(bool(key) == (value > 0) for key, value in found)
    return [deal for (key, _), deal in found.items() if key]


@pytest.mark.parametrize(
    ("name", "count"),
    [
        ("high", 7462),
        ("omaha_high", 7462),
        ("short_deck", 1404),
        ("omaha_low", 56),
        ("eight_or_better", 56),
        ("ace_to_five", 6175),
        ("deuce_to_seven", 7462),
        ("badugi", 1092),
    ],
)
def test_a_ranking_orders_its_known_classes_as_the_reference_does(name, count):
    ranks = range(4 if name == "short_deck" else 0, 13)
    hands = badugi_patterns() if name == "badugi" else patterns(5, ranks)
    held = 2 if name.startswith("omaha") else 5
    ranking = ranking_named(name)

    found = classes(name, [(hand[:held], hand[held:]) for hand in hands])

    assert len(found) == count
    if ranking.is_low:
        assert len({str(ranking.holding(*deal).name.full) for deal in found}) == count


def test_razz_finds_the_best_five_of_seven_however_they_are_paired():
    hands = patterns(7, [0, 1, 5, 11, 12, 7])

    assert classes("ace_to_five", [(hand, []) for hand in hands])


@pytest.mark.parametrize(
    ("variant", "name"),
    [(variant, name) for variant, rules in VARIANTS.items() for name in rules.ranked_by],
)
def test_random_hands_play_the_best_cards_that_the_rules_allow(variant, name):
    rng, rules = Random(1), VARIANTS[variant]
    held, shared = rules.hand_sizes[-1], rules.board_sizes[-1]
    # Two suits make many flushes, and the lowest cards many pairs, straights and lows.
    packs = [rules.pack, rules.pack[::2], [*rules.pack[:20], *rules.pack[-4:]]]
    drawn = [rng.sample(pack, held + shared) for pack in packs * 100]
    deals = [(cards[:held], cards[held:]) for cards in drawn]
    key, choices = RULES[name]

    for deal in classes(name, deals):
        best = best_key(name, *deal)
        equals = [sorted(some, reverse=True) for some in choices(*deal) if key(some) == best]
        playing = ranking_named(name).holding(*deal).playing
        assert sorted(playing, reverse=True) in equals
        if name != "badugi":
            assert sorted(playing, reverse=True) == max(equals), "the higher suits play"


def test_omaha_plays_exactly_two_cards_from_the_hand():
    assert is_best_first("omaha_high", ["9c 8s 7d 6c", "Qh Js 8d 7c"], "Ah Kh 9h 4h 2c")


def test_an_omaha_low_needs_two_cards_that_the_board_does_not_pair():
    board = "Ac 2d 6h 7s Kc"

    assert strength("omaha_low", "Ah 2h Qs Qd", board) == 0
    assert holding("omaha_low", "Ah 2h Qs Qd", board) is None
    assert holding("omaha_low", "3c 4c Jd Js", board)[0] == "6-4-3-2-A low"


def test_in_deuce_to_seven_aces_are_high_and_straights_hurt():
    hands = ["7c5d4h3s2c", "KcQdJhTs8c", "Ac5d4h3s2c", "2c2d5h4s3c", "6c5d4h3s2c"]

    assert is_best_first("deuce_to_seven", hands)


def test_in_ace_to_five_aces_are_low_and_only_pairs_hurt():
    hands = ["5c4c3c2cAc", "8c6d5h4s3c", "8c7d3h2sAc", "KcQdJhTs9c", "AcAd4h3s2c"]

    assert is_best_first("ace_to_five", hands)


def test_in_badugi_more_cards_win_and_then_the_lower():
    assert is_best_first("badugi", ["Kc Qd Jh Ts", "Ac 2d 3h 3s", "Ac 2c 3d 4h"])


def test_in_short_deck_a_flush_beats_a_full_house_and_a_straight_beats_trips():
    assert is_best_first("short_deck", ["Ah Th", "Ks 8c", "As 9c", "Kh Qc"], "6h 7h 8h Kc Kd")


@pytest.mark.parametrize(
    ("ranking", "cards", "board", "full", "short", "playing"),
    [
        ("high", "Qd", "", "High card, queen", "High card", None),
        ("high", "4c 4d 4s", "", "Three of a kind, fours", "Three of a kind", None),
        ("high", "4c Kd 4s Kh", "", "Two pair, kings and fours", "Two pair", None),
        ("high", "5c 6c 7c 8c", "", "High card, eight", "High card", None),
        ("high", "Ah 9h 4h", "Kh 2h 9c", "Pair of nines", "Pair of nines", "9h 9c Ah Kh 2h"),
        ("omaha_high", "9c 9d 9h As", "", "Pair of nines", "Pair of nines", None),
        ("omaha_high", "9c 9d Kh Ks", "", "Pair of kings", "Pair of kings", None),
        ("omaha_high", "AcKd3h2s", "9c9d9h9s", "Three of a kind, nines", "Three of a kind",
         "9s 9h 9d Ac Kd"),
        ("short_deck", "As 9c", "6h7h8hKcKd", "Straight, nine high", "Straight", "9c 8h 7h 6h As"),
        ("short_deck", "Ah 9h", "6h7h8hTc", "Straight flush, nine high", "Straight flush",
         "9h 8h 7h 6h Ah"),
        ("short_deck", "As Ad", "", "Pair of aces", "Pair of aces", None),
        ("eight_or_better", "8c8s6d4h2cKd", "Ad", "8-6-4-2-A low", "8-6 low", "8s 6d 4h 2c Ad"),
        ("ace_to_five", "Ac Td 4h", "", "10-4-A so far", "10-4-A so far", None),
        ("ace_to_five", "4c 4d", "", "Pair of fours", "Pair of fours", None),
        ("ace_to_five", "4c4d4h8s8dAc2d", "", "Pair of fours, 8-2-A", "Pair of fours",
         "4h 4d 8s 2d Ac"),
        ("ace_to_five", "AcAdKhKs2c", "", "Two pair, kings and aces, 2", "Two pair",
         "Ks Kh Ad Ac 2c"),
        ("ace_to_five", "AcAdKhKs", "", "Two pair, kings and aces", "Two pair", None),
        ("deuce_to_seven", "2c 7d 3h", "", "7-3-2 so far", "7-3-2 so far", None),
        ("deuce_to_seven", "Ac5d4h3s2c", "", "A-5-4-3-2 low", "A-5 low", "Ac 5d 4h 3s 2c"),
        ("deuce_to_seven", "Ac5c4c3c2c", "", "Flush, A-5-4-3-2", "Flush", "Ac 5c 4c 3c 2c"),
        ("deuce_to_seven", "6c5d4h3s2c", "", "Straight, six high", "Straight", "6c 5d 4h 3s 2c"),
        ("badugi", "Ac 8d 4h 2s", "", "Badugi, 8-4-2-A", "Badugi", "8d 4h 2s Ac"),
        ("badugi", "7c 7s 4h 2d", "", "Three-card hand, 7-4-2", "Three-card hand", "7s 4h 2d"),
        ("badugi", "Kc 2c", "", "One-card hand, 2", "One-card hand", None),
    ],
)  # fmt: skip
def test_a_holding_is_named_as_a_dealer_would(ranking, cards, board, full, short, playing):
    assert holding(ranking, cards, board) == (full, short, playing)


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_any_part_of_a_hand_has_a_holding(variant):
    rng = Random(1)
    for most, shared in zip(variant.hand_sizes, variant.board_sizes, strict=True):
        for held in range(1, most + 1):
            cards = rng.sample(variant.pack, held + shared)
            first, *lows = (each.holding(cards[:held], cards[held:]) for each in variant.rankings)
            assert set(first.playing or ()) <= set(cards)
            assert all(low is None or len(low.playing) == 5 for low in lows)
