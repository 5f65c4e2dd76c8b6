from itertools import count
from random import Random

import pytest

from tableside.room.requests import Act
from tableside.room.view import view
from tableside_cli.contest.show.challenge import IDLE_MINUTES, Challenge, live_game
from tableside_cli.strategies.faults import Fault
from tests.support.contest_show import billing
from tests.support.fakes import fake_referee

_ids = count()


def bot(billed, name):
    return billed.rules.bots()[name].make(Random(1))


def play_out(billed, person, entrant):
    """Returns the person's last view."""
    referee = fake_referee()
    challenge = Challenge(referee, billed, "Ann", "winner")
    while True:
        room = referee.read(challenge.game_id)
        seen = view(room, room.holder(challenge.token), referee.now_ms())
        if room.game.finished:
            return seen
        if seen["to_act"] == seen["you"] and person:
            move = Act(challenge.token, f"request {next(_ids)}", person(seen), seen["turn"])
            referee.commit(challenge.game_id, move)
        else:
            referee.now_ms.now_ms += 5000
            challenge.look(entrant)


@pytest.mark.parametrize(
    ("billed", "strategy"),
    [
        (billing(), "random"),
        (billing(variant="razz"), "random"),
        (billing(dealers_choice=True, bomb_pot_every=3, run_it_twice=True), "random"),
        (billing("rummy", target_score=50), "greedy"),
        (billing("stones"), "random"),
    ],
)
def test_a_game_is_played_to_its_end_by_the_entrants_own_moves(billed, strategy):
    asked = []

    def entrant(seen, play=bot(billed, strategy)):  # noqa: B008
        asked.append(seen)
        return play(seen)

    last = play_out(billed, bot(billed, strategy), entrant)

    assert {player["name"] for player in last["players"]} == {"Ann", "winner"}
    assert not any("has ended" in entry["text"] for entry in last["log"])
    assert asked
    for seen in asked:
        others = [seat for seat in seen["state"]["seats"] if seat["player_id"] != seen["you"]]
        assert seen["to_act"] == seen["you"] != last["you"]
        assert seen["kind"] == "stones" or [seat["cards"] for seat in others] == [None]


def test_poker_begins_at_the_contests_stakes_and_they_double():
    level = {"small_blind": 1, "big_blind": 2}
    settings = live_game(billing(variant="omaha", levels=[level])).settings
    assert (settings.variant, settings.starting_stack) == ("omaha", 200)
    assert [each.big_blind for each in settings.levels[:3]] == [2, 4, 8]
    assert live_game(billing(starting_stack=10**9, levels=[level | {"big_blind": 10**8}]))


def test_a_game_that_was_walked_away_from_ends():
    last = play_out(billing("stones"), None, bot(billing("stones"), "random"))
    assert last["log"][-1]["text"].startswith(f"Nobody moved for {IDLE_MINUTES} minutes")


def silent(seen):
    raise Fault("timeout", "It is gone.")


@pytest.mark.parametrize("entrant", [silent, lambda seen: {"type": "raise", "to": 1}])
def test_an_entrant_that_keeps_failing_ends_its_game_and_that_is_said(entrant):
    last = play_out(billing(), bot(billing(), "call"), entrant)
    assert last["log"][-1]["text"] == "winner cannot play on, so the game has ended."


def test_a_person_with_the_entrants_name_is_told_apart():
    referee = fake_referee()
    challenge = Challenge(referee, billing(), "WINNER", "winner")
    names = [player.name for player in referee.read(challenge.game_id).players]
    assert names == ["WINNER (2)", "winner"]
