"""Dealer's choice at several tables, where a player is on turn while no hand is in play."""

from unittest.mock import patch

from tableside.games.poker.formats.tournament.several_tables.director import Director
from tableside.ports import PortFailure
from tests.games.poker.field import Field
from tests.games.poker.formats.test_correcting_a_field import award
from tests.games.poker.helpers import level


def chooser(field, number):
    seen = field.table(number)
    return seen["to_act"] if seen["state"]["game"]["asking"] == "variant" else None


def choose(field, number, variant="holdem"):
    who = chooser(field, number)
    field.act(who, "choose_variant", variant=variant, turn=field.get(who=who)["turn"])


def test_a_chooser_whom_a_correction_busts_is_not_asked_while_the_report_is_in_the_post(api):
    field = Field(api, 6, 4, real_cards=True, payouts=[100], dealers_choice=True)
    choose(field, 2)
    wrong, right = field.bust(2)
    award(field, 2, wrong)
    api.advance(61)
    bearer = chooser(field, 1)

    hear = Director.hear

    def hear_all_but_claims(director, number, report, step):
        if report["claims_met"]:
            raise PortFailure
        hear(director, number, report, step)

    with patch.object(Director, "hear", hear_all_but_claims):
        field.send("host", "correct_stack", player_id=right, chips=5000, borne_by=bearer)
        state = field.table(1)["state"]

    assert [seat["stack"] for seat in state["seats"] if seat["player_id"] == bearer] == [0]
    assert (state["game"]["asking"], state["waiting_for"]) == (None, "tables")


def test_a_chooser_who_is_moved_cannot_choose_for_either_table(api):
    field = Field(api, 7, 4, dealers_choice=True)
    full = max(field.sizes, key=field.sizes.get)
    moved, other = chooser(field, full), 3 - full
    turn = field.get(who=moved)["turn"]

    field.act("host", "move_player", player_id=moved, table=other)
    field.next_hands()

    assert moved in field.seated(other)
    assert field.send(moved, "choose_variant", variant="razz", turn=turn).status_code == 409
    assert chooser(field, full) in field.seated(full)


def test_a_table_breaks_while_its_player_is_choosing(api):
    field = Field(api, 5, 4, payouts=[100], dealers_choice=True)
    full = max(field.sizes, key=field.sizes.get)
    choose(field, full)
    field.bust(full)
    field.next_hands()

    [(final, players)] = field.sizes.items()
    assert players == 4
    assert field.table(final)["to_act"] in field.seated(final)


def test_a_break_puts_off_the_choice_and_the_same_player_makes_it(api):
    levels = [level(seconds=10, break_seconds=60), level(100)]
    field = Field(api, 6, 4, levels=levels, dealers_choice=True)
    asked = chooser(field, 1)

    api.advance(11)
    assert (chooser(field, 1), field.table(1)["state"]["waiting_for"]) == (None, "break")
    api.advance(70)
    assert chooser(field, 1) == asked


def test_hand_for_hand_waits_for_a_table_that_is_still_choosing(api):
    field = Field(api, 4, 2, buy_in=1000, payouts=[50, 30, 20], dealers_choice=True)
    assert field.summary["hand_for_hand"]
    choose(field, 1)
    field.play(1)
    field.next_hands()
    assert field.table(1)["state"]["waiting_for"] == "hand_for_hand"

    choose(field, 2)
    field.play(2)
    field.next_hands()
    assert [field.table(number)["state"]["hand_number"] for number in (1, 2)] == [2, 2]
