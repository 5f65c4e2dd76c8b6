from contextlib import closing

import pytest

from tableside.errors import Illegal
from tableside_cli.contest.show import Scoreboard, Standing
from tableside_cli.contest.show.audience import MAX_GAMES, MAX_GAMES_FOR_AN_ADDRESS, Audience
from tests.support.contest_show import Entrants, billing
from tests.support.fakes import fake_referee
from tests.support.live import wait_until

FINAL = Scoreboard([Standing("remote", games=2, score=5), Standing("file", games=2, score=-5)])


@pytest.fixture
def hall():
    referee, entrants = fake_referee(), Entrants(lambda seen: seen["legal"][0])
    with closing(Audience(referee, billing(), FINAL, entrants)) as audience:
        yield audience, entrants, referee


def test_the_best_entrant_that_can_play_is_offered(hall):
    audience, entrants, _ = hall
    assert audience.opponent() == "remote"
    entrants.absent = {"remote"}
    assert audience.opponent() == "file"
    entrants.absent = {"remote", "file"}
    with pytest.raises(Illegal, match="No entrant can play now"):
        audience.sit_down("phone", "10.0.0.1", "Ann")


def test_the_tables_are_limited_and_an_ended_game_frees_one(hall):
    audience, entrants, referee = hall
    games = [audience.sit_down(f"phone {n}", f"10.0.0.{n}", "Ann") for n in range(MAX_GAMES)]
    assert audience.sit_down("phone 0", "10.0.0.0", "Ann") is games[0], "a second scan"
    with pytest.raises(Illegal, match=f"All {MAX_GAMES} tables are taken"):
        audience.sit_down("late", "10.0.1.1", "Bo")

    wait_until(lambda: len(entrants.open_games) == MAX_GAMES)
    referee.change(games[0].game_id, lambda room, step: room.game.end(step))
    assert audience.sit_down("phone 0", "10.0.0.0", "Ann").game_id != games[0].game_id

    audience.close()
    wait_until(lambda: not entrants.open_games, "every strategy to be closed")


def test_one_address_cannot_take_every_table(hall):
    audience, _, _ = hall
    for n in range(MAX_GAMES_FOR_AN_ADDRESS):
        audience.sit_down(f"key {n}", "10.0.0.1", "Ann")
    with pytest.raises(Illegal, match="Finish one first"):
        audience.sit_down("one more", "10.0.0.1", "Ann")
