from math import inf

from tableside_cli.contest.show import Pairing, Scoreboard, Standing
from tableside_cli.contest.show.board import board_view
from tests.support.contest_show import billing


def test_equal_scores_share_a_place_and_whoever_has_not_played_has_none():
    standings = [
        Standing("Ann", games=4, score=9, interval=(1, 17)),
        Standing("Bo", games=4, score=9, interval=(-inf, inf)),
        Standing("oops", "failed"),
        Standing("Cy", games=4, score=0),
        Standing("Di", "awaited", score=0),
    ]
    board = board_view(billing(), Scoreboard(standings))

    rows = [(each["name"], each["place"], each["interval"]) for each in board["standings"]]
    assert rows == [("Ann", 1, (1, 17)), ("Bo", 1, None), ("Cy", 3, None), ("Di", None, None)]
    assert board["failed"] == ["oops"]


def test_a_pairing_is_told_from_both_sides():
    def against(kind, score):
        scoreboard = Scoreboard(
            [Standing("Ann"), Standing("Bo")], [Pairing("Bo", "Ann", 10, score, True)]
        )
        return [each["against"] for each in board_view(billing(kind), scoreboard)["standings"]]

    assert against("holdem", 30) == [[None, [-30, 10, True]], [[30, 10, True], None]]
    assert against("stones", 0.8) == [[None, [0.2, 10, True]], [[0.8, 10, True], None]]
