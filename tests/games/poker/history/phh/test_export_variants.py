import json
import re
from collections import Counter
from random import Random

import pytest
from pokerkit import HandHistory

from tableside.cards import card_names, parse_cards
from tableside.games.poker import hand as engine
from tableside.games.poker.history.phh.export import export_hand, phh_fields
from tableside.games.poker.history.phh.export_actions import EVERY_SEAT
from tableside.games.poker.history.phh.replay import replay_hand
from tableside.games.poker.table.records import first_cards, record_hand
from tableside.games.poker.variants.catalogue import VARIANTS
from tableside.games.poker.variants.games import PokerGame
from tests.games.poker.history.phh.any_game import GAMES, finished_hand
from tests.games.poker.history.phh.helpers import replay_text

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pokerkit")

SEEDS = 16


def stored(hand):
    return json.loads(json.dumps(record_hand(hand)))


def cards_written(fields):
    return set(re.findall("[2-9TJQKA][cdhs]", " ".join(fields["actions"])))


def cards_seen(hand, viewer):
    seats = range(len(hand.cards))
    own = seats if viewer == EVERY_SEAT else [viewer]
    seen = [*hand.boards, *(hand.variant.up_cards(cards) for cards in hand.cards)]
    seen += [hand.cards[seat] for seat in seats if seat in own or seat in hand.shown]
    seen += [each.thrown for each in hand.exchanges if each.seat in own]
    return set(card_names(set().union(*seen)))


def check_export(game, seed, real_cards, met):
    hand = finished_hand(game, seed, real_cards=real_cards)
    record = stored(hand)
    for viewer in (None,) if real_cards else (None, 1, EVERY_SEAT):
        fields = phh_fields(record, viewer)
        replay = replay_hand(fields)
        assert (replay.fault, replay.outcome) == (None, "matches"), (game, seed, viewer)
        assert (replay.finishing_stacks, replay.finding.rake) == (hand.stacks, 0)
        assert cards_written(fields) == cards_seen(hand, viewer), (game, seed, viewer)
    comments = [action.partition("# ")[2] for action in fields["actions"]]
    met.update({*fields, *comments})


def test_every_game_reads_back_with_only_the_cards_that_its_viewer_saw():
    met = Counter()
    for game in GAMES:
        for seed in range(SEEDS):
            real_cards = seed % 4 == 0 and VARIANTS[game.variant].suits_real_cards
            check_export(game, seed, real_cards, met)
    rare = ["_limit", "_dead_blinds", "_seven_deuce_bounty", "_winners", "_part_winners"]
    rare += ["second run", "second board", "the pack is short: one card for all"]
    assert [each for each in rare if not met[each]] == []


def test_a_game_with_no_code_is_given_none_and_stops_no_other_from_loading():
    games = [PokerGame("omaha", "no_limit"), PokerGame.of("big_o"), PokerGame.of("omaha")]
    hands = [finished_hand(game, 0) for game in games]
    texts = [export_hand(stored(hand), number) for number, hand in enumerate(hands)]
    loaded = HandHistory.loads_all("".join(texts))
    assert [history.variant for history in loaded] == ["_omaha", "_big_o", "PO"]
    assert [replay_text(text).history.game for text in texts] == games


def test_a_shown_hand_does_not_give_away_what_it_drew_to():
    pack = parse_cards("7c5d4h3sKc 8c6d4s3hQd As 2c 2d")
    hand = engine.start_hand([500, 500], engine.blinds(2, 5, 10), pack, engine.Rules("single_draw"))
    engine.act(hand, 1, "raise", 500)
    engine.act(hand, 0, "call")
    for seat, card in enumerate(parse_cards("Kc Qd")):
        engine.discard(hand, seat, [card], rng=Random(0))
    assert phh_fields(stored(hand), viewer=1)["actions"] == [
        "d dh p1 ??????????",
        "d dh p2 8c6d4s3hQd",
        "p2 cbr 500",
        "p1 cc",
        "p1 sd ??",
        "p2 sd Qd",
        "d dh p1 ??",
        "d dh p2 2d",
        "p1 sm 7c5d4h3s2c",
        "p2 sm 8c6d4s3h2d",
    ]


def test_the_first_cards_are_found_behind_several_draws():
    for seed in range(10):
        hand = finished_hand(PokerGame.of("triple_draw"), seed)
        for seat in range(len(hand.cards)):
            held = set(first_cards(stored(hand), seat))
            for each in (each for each in hand.exchanges if each.seat == seat):
                assert held >= set(each.thrown)
                held = held.difference(each.thrown).union(each.drawn)
            assert held == set(hand.cards[seat])


def test_a_dead_small_blind_still_counts_toward_the_pot_limit():
    stakes = engine.blinds(3, 50, 100, dead_small_blind=True)
    rules = engine.Rules("omaha", "pot_limit")
    hand = engine.start_hand([5000] * 3, stakes, range(17), rules)
    engine.act(hand, 1, "raise", 350)
    engine.act(hand, 2, "fold")
    engine.act(hand, 0, "fold")
    fields = phh_fields(stored(hand))
    assert replay_hand(fields).finishing_stacks == [4900, 5100, 5000]
    assert fields.pop("_dead_blinds") == 50
    assert replay_hand(fields).fault.code == "above_pot"


def test_a_walk_with_no_pot_earns_no_bounty():
    stakes = engine.blinds(3, 50, 100, dead_small_blind=True)
    stakes.seven_deuce = 100
    hand = engine.start_hand([5000] * 3, stakes, parse_cards("7h2c AsAd KsKd"))
    engine.act(hand, 1, "fold")
    engine.act(hand, 2, "fold")
    assert replay_hand(phh_fields(stored(hand))).finishing_stacks == hand.stacks == [5000] * 3
