from contextlib import closing

from tableside_cli.contest.audience import Opponents
from tableside_cli.contest.entrants import gather
from tableside_cli.contest.remote import RemoteBot
from tableside_cli.contest.terms import checked_terms
from tests.cli.contest.folders import folder_of

COUNTER = """
ended = []
def end_of_hand(view): ended.append(view["state"]["last_hand"]["hand_number"])
def play(view): return {"ended": ended}
"""


def after_hand(number, dealt_in="p1"):
    last = number and {"hand_number": number, "net": {dealt_in: 0}}
    return {"kind": "holdem", "you": "p1", "state": {"last_hand": last}}


def test_a_file_hears_once_of_each_hand_that_it_played_at_a_live_table(tmp_path):
    terms = checked_terms("holdem", "{}", 2, 2, 120, 120)
    entrants = gather(folder_of(tmp_path, ann=COUNTER), ["bob"], [], terms.rules)
    opponents = Opponents(terms, entrants, {"bob": RemoteBot(1, 1)})
    views = [after_hand(None), after_hand(1), after_hand(1), after_hand(2, "p2"), after_hand(3)]

    with closing(opponents.open("ann")) as ann:
        assert [ann(view) for view in views][-1] == {"ended": [1, 3]}
    assert [opponents.can_play(name) for name in ("ann", "bob", "cy")] == [True, False, False]
