import pytest

from tests.games.poker.helpers import Night, level
from tests.games.poker.variant_nights import play_on

pytestmark = pytest.mark.usefixtures("rough_chances")


def started(players=3, **settings):
    night = Night(players, **{"format": "cash", "levels": [level()]} | settings)
    night.host("set_seating", order=list(night.ids))
    night.host("start")
    return night


def play_hands(night, count):
    for _ in range(count):
        play_on(night)
        night.wait_for_a_deadline()


def listing(*variants):
    return [{"variant": variant} for variant in variants]


def test_eight_game_plays_an_orbit_of_each_and_halves_the_big_bet_games():
    night, seen = started(2, rotation="eight_game", levels=[level(25, 75)]), []
    for _ in range(9):
        state = night.state
        assert state["game"]["mix"]["hands_left"] == 2
        seen.append(
            (
                state["variant"],
                state["limit"],
                state["small_blind"],
                state["big_blind"],
                state["ante"],
            )
        )
        play_hands(night, 2)
        assert night.state["game"]["variant"] == state["game"]["mix"]["next"]["variant"]
    assert seen == [
        *[(name, "fixed_limit", 25, 75, 0) for name in ("triple_draw", "holdem", "omaha_hi_lo")],
        *[(name, "fixed_limit", 0, 75, 19) for name in ("razz", "stud", "stud_hi_lo")],
        ("holdem", "no_limit", 13, 38, 0),
        ("omaha", "pot_limit", 13, 38, 0),
        ("triple_draw", "fixed_limit", 25, 75, 0),
    ]


def test_blinds_are_as_written_in_a_rotation_with_no_fixed_limit():
    assert started(rotation=listing("holdem", "omaha")).state["big_blind"] == 100


def test_a_cancelled_hand_and_a_bomb_pot_use_up_none_of_the_orbit():
    night = started(rotation=listing("holdem", "omaha"))
    night.host("cancel_hand")
    night.host("bomb_pot")
    play_hands(night, 2)
    assert (night.state["hand_number"], night.state["game"]["mix"]["hands_left"]) == (3, 2)


def test_the_choice_moves_left_after_each_orbit():
    night = started(dealers_choice=True)
    for who, variant in zip("ABCA", ("razz", "badugi", "omaha", "omaha"), strict=True):
        assert (night.to_act, list(night.legal(who))) == (who, ["choose_variant"])
        night.act(who, "choose_variant", variant=variant)
        assert night.state["variant"] == variant
        play_hands(night, 3)
    assert night.log[-1] == "A chose Omaha, pot limit."


def test_a_choice_must_be_on_the_list_and_seat_everyone():
    night = started(7, dealers_choice=True, rotation=listing("triple_draw", "omaha"))
    assert [each["variant"] for each in night.legal("A")["choose_variant"]["choices"]] == ["omaha"]
    with night.refuses("too_many_players"):
        night.act("A", "choose_variant", variant="triple_draw")
    with night.refuses("not_on_the_list"):
        night.act("A", "choose_variant", variant="omaha", limit="no_limit")
    with night.refuses("not_your_turn"):
        night.act("B", "choose_variant", variant="omaha")


def test_a_newcomer_whom_the_chosen_game_cannot_seat_ends_its_orbit():
    night = started(6, dealers_choice=True)
    night.act("A", "choose_variant", variant="triple_draw")
    night.join("G")
    play_hands(night, 1)
    assert night.state["game"]["asking"] == "variant"


def test_someone_who_joins_during_the_first_choice_gets_a_chair_of_their_own():
    night = started(dealers_choice=True)
    night.join("D")
    assert len({occupant.chair for occupant in night.table.occupants}) == 4


def test_a_chooser_who_runs_out_of_time_keeps_the_game():
    night = started(dealers_choice=True, turn_seconds=10)
    night.act("A", "choose_variant", variant="omaha")
    play_hands(night, 3)
    night.wait(10)
    assert (night.state["variant"], night.state["hand_number"]) == ("omaha", 4)
    play_hands(night, 3)
    assert night.to_act == "C"


@pytest.mark.parametrize("going", ["leave", "sit_out"])
def test_the_choice_passes_on_when_the_chooser_goes(going):
    night = started(dealers_choice=True)
    night.act("A", going)
    night.wait_for_a_deadline()
    assert night.to_act == "B"


def test_nobody_is_left_choosing_when_the_host_ends_dealers_choice():
    night = started(dealers_choice=True)
    night.host("set_settings", settings={"dealers_choice": False, "variant": "stud"})
    night.next_hand()
    assert (night.state["variant"], night.state["game"]["mix"]) == ("stud", None)


def test_the_marker_stays_where_it_was_when_nobody_is_there_to_choose():
    night = Night(3, dealers_choice=True)
    night.host("start")
    first = night.to_act
    night.act(first, "choose_variant", variant="holdem")
    for name in "ABC":
        night.act(name, "sit_out")
    while night.table.hand_number < 4:
        night.next_hand()
    for name in "ABC":
        night.act(name, "sit_in")
    while night.state["game"]["asking"] != "variant":
        night.fold_round()
        night.wait_for_a_deadline()

    assert "Nobody chose, so the game is Hold'em, no limit." in night.log
    assert night.to_act != first


def test_a_new_list_does_not_hand_the_choice_back_to_the_first_player():
    night = started(dealers_choice=True)
    night.act("A", "choose_variant", variant="omaha")
    night.host("set_settings", settings={"rotation": listing("razz", "omaha")})
    play_hands(night, 1)
    assert (night.to_act, night.state["game"]["asking"]) == ("B", "variant")


def test_a_rotation_starts_again_only_when_its_list_changes():
    night = started(2, rotation="horse")
    play_hands(night, 2)
    night.host("set_settings", settings={"variant": "badugi"})
    play_hands(night, 1)
    assert night.state["variant"] == "omaha_hi_lo"
    night.host("set_settings", settings={"rotation": listing("draw", "omaha_hi_lo")})
    play_hands(night, 1)
    assert night.state["variant"] == "draw"
