import json
import re
from random import Random

import pytest
from pokerkit import HandHistory

from tableside.cards import card_names
from tableside.games.poker import hand as engine
from tableside.games.poker.history.phh.export import export_hand, phh_fields
from tableside.games.poker.history.phh.files import read_hands
from tableside.games.poker.table.records import record_hand
from tests.games.poker.hand.helpers import deal, play_out, random_hand
from tests.games.poker.history.phh.helpers import replay_text

pytestmark = pytest.mark.filterwarnings("ignore:There is no reason for this player to fold")


def exported(hand, viewer=None):
    return export_hand(json.loads(json.dumps(record_hand(hand))), 1, viewer)


def finished_hand(seed, **kind):
    rng = Random(seed)
    hand = play_out(rng, random_hand(rng, **kind))
    if engine.awaits_winners(hand):
        pots = engine.pots(hand)
        engine.name_winners(hand, [rng.choices(pot.seats, k=2) for pot in pots])
    for seat in range(len(hand.stacks)):
        if rng.random() < 0.1 and engine.can_show(hand, seat):
            engine.show(hand, seat)
    return hand


def pokerkit_stacks(text):
    [history] = HandHistory.loads_all(text)
    *_, state = history
    return state.stacks


@pytest.mark.parametrize("real_cards", [False, True])
def test_replay_reads_back_every_hand(real_cards):
    for seed in range(400):
        hand = finished_hand(seed, real_cards=real_cards)
        assert replay_text(exported(hand)).finishing_stacks == hand.stacks, seed


def test_pokerkit_reads_back_every_hand_on_which_our_rules_agree():
    hands = [finished_hand(seed, shortest=31) for seed in range(120)]
    even = [h for h in hands if not any(pot.amount % len(pot.winners) for pot in h.awards)]
    assert len(even) > 110
    for hand in even:
        assert pokerkit_stacks(exported(hand, viewer=0)) == hand.stacks, exported(hand)


def test_both_read_back_a_big_blind_ante_that_was_paid_in_part():
    hand = deal(5000, 140, 5000, ante=100, big_blind_ante=True, cards=["KsKd", "AsAd", "QsQd"])
    text = exported(hand.call_down().hand)
    assert pokerkit_stacks(text) == replay_text(text).finishing_stacks == [4900, 340, 4900]


@pytest.mark.parametrize(
    ("stacks", "written", "min_bet"),
    [
        ((5000, 70, 5000), ["p3 cbr 100", "p1 cc"], 30),
        ((5000, 30, 5000), ["p3 cbr 100", "p1 cc"], 50),
        ((5000, 70, 85, 5000), ["p3 cbr 85", "p4 cbr 100", "p1 cc"], 15),
        ((5000, 70, 85), ["p3 cbr 85", "p1 cc"], 100),
        ((60, 70, 5000), ["p3 cc", "p1 cc"], 100),
    ],
)
def test_a_call_of_a_short_big_blind_is_written_as_a_completion(stacks, written, min_bet):
    hand = deal(*stacks).call_down().hand
    fields = phh_fields(record_hand(hand))
    moves = [action.partition(" #")[0] for action in fields["actions"][len(stacks) :]]
    assert (moves[: len(written)], fields["min_bet"]) == (written, min_bet)
    text = exported(hand)
    assert pokerkit_stacks(text) == replay_text(text).finishing_stacks == hand.stacks


def test_a_completion_never_makes_a_later_raise_look_too_small():
    table = deal(5000, 70, 85, 5000)
    table.c.calls()
    table.d.raises_to(200)
    table.a.raises_to(300)
    hand = table.call_down().hand
    assert replay_text(exported(hand)).finishing_stacks == hand.stacks


def test_both_read_back_real_cards_won_by_folds():
    table = deal(rules={"real_cards": True}).call_to("flop")
    table.a.bets(100)
    table.b.folds()
    table.c.folds()
    text = exported(table.hand)
    assert pokerkit_stacks(text) == replay_text(text).finishing_stacks == [5200, 4900, 4900]


def test_an_export_holds_only_the_cards_that_its_viewer_saw():
    for seed in range(200):
        hand = finished_hand(seed)
        for viewer in (None, 1):
            seen = [hand.cards[seat] for seat in [*hand.shown, viewer] if seat is not None]
            actions = " ".join(phh_fields(record_hand(hand), viewer)["actions"])
            written = set(re.findall("[2-9TJQKA][cdhs]", actions))
            assert written == set(card_names(set(hand.board).union(*seen))), seed


def test_hands_join_into_one_file_and_names_stay_text():
    names = ['Zoë "Z"', "]\n[9]", "=1+1"]
    record = record_hand(deal().call_down().hand)
    hands = read_hands(export_hand(record, 7, names=names) + export_hand(record, 8))
    assert list(hands) == ["7", "8"]
    assert hands["7"]["players"] == names
