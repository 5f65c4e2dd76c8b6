"""Advice is the trained bot's own mix, rebuilt from a record. No test rests on its frequencies."""

from random import Random

import pytest

from tableside.games.poker.bots import master
from tableside.games.poker.history import advice
from tests.games.poker.helpers import Night, level, started


def advice_for(night, who, hand=1):
    return advice.advise(night.history, night.ids[who], hand, night.state["payouts"])


def play_a_hand(night, rng):
    """At random. By player, the move made at each turn and the mix that the bot had there."""
    turns = {}
    while night.table.hand:
        who = night.to_act
        view, legal = night.raw_view(who), night.legal(who)
        kinds = ["fold", "raise", *["call", "check"] * 3]
        kind = rng.choice([each for each in kinds if each in legal])
        to = None
        if kind == "raise":
            least, most = legal[kind]["min"], legal[kind]["max"]
            to = rng.choice([least, most, min(most, rng.randint(least, 3 * least))])
        mix = master.trained_mix(view) or {}
        turns.setdefault(who, []).append(
            ((kind, to), {move: share for move, share in mix.items() if share})
        )
        night.act(who, kind, **{"to": to} if to else {})
    return turns


@pytest.mark.parametrize(
    ("stacks", "settings"),
    [
        ((5000, 5000), {}),
        ((9000, 3000, 700, 5000, 12_000, 5000), {"levels": [level(ante=10)]}),
        ((900, 700, 1200, 400), {"payouts": [50, 30, 20]}),
        ((5000, 120, 5000), {"levels": [level(ante=100)], "big_blind_ante": True}),
        ((5000,) * 4, {"format": "cash", "starting_stack": 5000}),
    ],
    ids=["heads-up", "antes", "near the money", "big-blind ante", "cash"],
)
def test_advice_is_the_mix_that_the_bot_had_at_that_turn(stacks, settings):
    answered = 0
    for seed in range(4):
        night, rng = started(*stacks, seed=seed, **settings), Random(seed)
        for number in range(1, 4):
            for who, turns in play_a_hand(night, rng).items():
                decisions = advice_for(night, who, number)["decisions"]
                for decision, (played, mix) in zip(decisions, turns, strict=True):
                    assert (decision["played"]["type"], decision["played"]["to"]) == played
                    assert {(m["type"], m["to"]): m["share"] for m in decision["mix"]} == mix
                    assert bool(mix) != bool(decision["no_answer"])
                    assert sum(mix.values()) == pytest.approx(1 if mix else 0)
                    answered += bool(mix)
            if night.game.finished or not night.table.next_hand_ms:
                break
            night.next_hand()
    assert answered >= 10


def test_a_turn_says_what_was_faced_and_aces_are_never_folded():
    night = started(1000, 5000, 5000, cards={"A": "As Ad"})
    night.play("C 300; A call; B fold; A all-in; C call")

    seen = advice_for(night, "A")
    first, second = seen["decisions"]

    assert (seen["cards"], seen["no_answer"], seen["ignores_prizes"]) == (["As", "Ad"], None, False)
    assert [first[key] for key in ("board", "pot", "high_bet", "to_call")] == [[], 450, 300, 250]
    assert first["mix"]
    assert "fold" not in [move["type"] for move in first["mix"]]
    assert (second["street"], len(second["board"]), second["high_bet"]) == ("flop", 3, 0)
    assert second["played"] == {"type": "raise", "to": 700, "all_in": True}


def test_the_others_cards_and_the_cards_to_come_change_nothing():
    def first_turn(theirs, board):
        night = started(players=2, cards={"A": "9s 8s", "B": theirs}, board=board)
        night.play("A 300; B call")
        night.call_down()
        return advice_for(night, "A")["decisions"][0]

    assert first_turn("Ah Ad", "As Kc Kd 2h 3h") == first_turn("7h 2d", "9h 9d 8c 8d 4c")


def test_a_straddle_has_no_trained_answer_before_the_flop():
    night = started(players=4, format="cash", straddle=True)
    night.act("D", "straddle", on=True)
    night.fold_round()
    night.next_hand()
    who = night.to_act
    night.fold_round()

    [turn] = advice_for(night, who, 2)["decisions"]

    assert (turn["mix"], turn["no_answer"]) == ([], "unusual_blinds")


@pytest.mark.parametrize(
    ("settings", "why"),
    [
        ({"variant": "omaha"}, "other_game"),
        ({"limit": "fixed_limit"}, "other_game"),
        ({"real_cards": True}, "real_cards"),
    ],
)
def test_a_hand_that_the_bot_is_not_trained_for_says_why(settings, why):
    night = Night(3, **settings)
    night.host("start")
    night.fold_round()

    seen = advice_for(night, "A")

    assert (seen["no_answer"], seen["decisions"], seen["cards"]) == (why, [], None)


def test_a_bomb_pot_has_no_trained_answer():
    night = started(format="cash")
    night.host("bomb_pot")
    night.fold_round()
    night.next_hand()
    night.call_down()

    assert advice_for(night, "A", 2)["no_answer"] == "bomb_pot"


def test_once_the_field_has_grown_earlier_hands_count_chips_only():
    night = started(payouts=[60, 40], late_entry_levels=1)
    night.fold_round()
    night.join("D")

    assert advice_for(night, "A")["ignores_prizes"]
    assert advice_for(night, "D")["no_answer"] == "not_dealt_in"


def test_a_raising_war_is_cut_short(monkeypatch):
    monkeypatch.setattr(advice, "MAX_DECISIONS", 2)
    night = started(players=2)
    night.play("A 200; B 300; A 400; B 500; A fold")

    long, short = advice_for(night, "A"), advice_for(night, "B")

    assert [(len(each["decisions"]), each["complete"]) for each in (long, short)] == [
        (2, False),
        (2, True),
    ]
