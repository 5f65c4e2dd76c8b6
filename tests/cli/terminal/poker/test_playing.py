"""The variants and house rules, typed at a terminal against the real API."""

import io

import pytest
from rich.console import Console

from tableside.cards import parse_cards
from tableside.games.poker.variants.catalogue import VARIANTS
from tableside.storage import codec
from tableside_cli.terminal.loop import Display
from tests.cli.terminal.sitting import Sitting, on_turn
from tests.games.poker.helpers import level

LONG_NAMES = [f"{number}" + "名" * 20 for number in range(10)]
_LEAST = {"bet": "c", "bring_in": "bring in", "discard": "discard 1", "run_twice": "twice"}


@pytest.fixture(autouse=True)
def _rough_chances(monkeypatch):
    monkeypatch.setattr("tableside.games.poker.table.run_out.RUN_OUT_SAMPLES", 1)


def table_of(api, names=("Ann", "Bob", "Cy"), **settings):
    return api.table(names=names, settings={"levels": [level()]} | settings)


def state_of(api, table):
    return api.view(table.game_id)["state"]


def play(api, table, *lines):
    for line in lines:
        assert on_turn(api, table).type(line) == ""


def play_on(api, table, until=None):
    while (asking := state_of(api, table)["game"]["asking"]) not in (None, until):
        play(api, table, _LEAST[asking])


def refused(api, table, line, **options):
    version, me = api.view(table.game_id)["version"], on_turn(api, table, **options)
    notice = me.type(line)
    assert api.view(table.game_id)["version"] == version
    return notice


def rig(api, table, *hands, rest=""):
    """In the order of the hand's seats."""
    room = api.stored(table.game_id)
    hand = room.game.table.hand
    hand.cards, hand.undealt = [parse_cards(cards) for cards in hands], parse_cards(rest)
    api.store.games[room.game_id] = codec.encode(room)
    return [room.player(player).name for player in room.game.table.dealt]


@pytest.mark.parametrize(
    "variant", ["big_o", "crazy_pineapple", "short_deck", "stud_hi_lo", "badugi"]
)
def test_a_hand_at_a_full_table_is_played_and_fits_the_window(api, variant):
    names = LONG_NAMES[: VARIANTS[variant].seats]
    table, moments = table_of(api, names, rotation=[{"variant": variant}], format="cash"), set()
    while (view := api.view(table.game_id))["to_act"]:
        state = view["state"]
        if (moment := (state["street"], state["game"]["asking"])) in moments:
            least = ("check", "call", "discard")
            token = table.tokens[view["to_act"]]
            legal = api.view(table.game_id, token)["legal"]
            move = next(entry for entry in legal if entry["type"] in least)
            api.act(table.game_id, token, move, view["turn"])
            continue
        moments.add(moment)
        me = on_turn(api, table, host=True)
        me.type("dance")
        assert state["game"]["name"] in me.window()
        assert me.type(_LEAST[moment[1]]) == ""
    won = view["state"]["last_hand"]["pots"][0]["hand_name"]
    assert won in Sitting(api, table, "p1", host=True).window()


def test_pot_is_the_true_maximum_where_antes_do_not_count(api):
    table = table_of(api, variant="omaha", levels=[level(ante=10)])
    assert "pot           350" in on_turn(api, table).shown()
    assert "at most the pot: to 350" in refused(api, table, "all in")
    play(api, table, "pot", "raise pot")
    assert [move["to"] for move in state_of(api, table)["actions"]] == [350, 1150]


def test_no_limit_holdem_has_no_bare_pot_and_no_discards(api):
    table = table_of(api)
    assert "Try: help" in refused(api, table, "pot")
    assert "no discards" in refused(api, table, "discard 1")


def test_fixed_limit_needs_no_amount(api):
    table = table_of(api, limit="fixed_limit")
    assert "raise  to 200" in on_turn(api, table).shown()
    assert "only be to 200" in refused(api, table, "raise 500")
    play(api, table, "raise", "r", "bet")
    assert [move["to"] for move in state_of(api, table)["actions"]] == [200, 300, 400]
    assert "capped" in refused(api, table, "raise")


def test_stud_shows_up_cards_to_all_and_opens_with_a_bring_in(api):
    table = table_of(api, variant="stud")
    shown = on_turn(api, table).shown()
    assert "bring in  25" in shown
    assert "complete  to 100" in shown
    assert sum(map(Sitting(api, table).shown().count, "♣♦♥♠")) == 3
    assert "must post it" in refused(api, table, "fold")
    assert "The bring-in is 25" in refused(api, table, "bring in 100")
    play(api, table, "bring-in", "complete")
    assert "no bring-in to complete" in refused(api, table, "complete")
    assert [move["to"] for move in state_of(api, table)["actions"]] == [25, 100]


def test_a_draw_numbers_my_cards_and_counts_everyones(api):
    table = table_of(api, variant="triple_draw")
    play_on(api, table, until="discard")
    me = on_turn(api, table)
    [held] = [seat["cards"] for seat in me.view["state"]["seats"] if seat["cards"]]
    assert "The draw   Pot 300" in me.shown()
    assert "5:" in me.shown()
    assert "stand pat" in refused(api, table, "check")
    assert me.type(f"discard 1 {held[3]}") == ""
    [kept] = [seat["cards"] for seat in me.view["state"]["seats"] if seat["cards"]]
    assert kept == [held[1], held[2], held[4]]
    play(api, table, "stand pat")
    rows = Sitting(api, table).shown().splitlines()
    assert sorted(row.split()[-2] for row in rows if "discard" in row) == ["2", "pat"]


def test_help_on_the_moves_stays_in_sight_beside_the_hosts_commands(api):
    me = on_turn(api, table_of(api, variant="triple_draw"), host=True)
    me.type("help")
    last_lines = (
        Display(me.session, Console(file=io.StringIO(), width=80)).render(23).splitlines()[-23:]
    )
    assert any("stand pat" in line for line in last_lines)
    assert any("fold (f)" in line for line in last_lines)


def test_a_split_pot_is_shown_half_by_half_and_both_halves_are_held(api):
    table = table_of(api, variant="omaha_hi_lo")
    high, low, _ = rig(api, table, "KsKdQsQd", "AhTs3c9c", "JcJd9s9d", rest="Kc 2d 6h 7s Th")
    for _ in range(10):
        play(api, table, "c")
    assert "Pair of tens · 7-6-3-2-A low" in on_turn(api, table).shown()
    play_on(api, table)
    shown = Sitting(api, table).shown()
    assert f"High     {high} 150: Three of a kind, kings" in shown
    assert f"Low      {low} 150: 7-6-3-2-A low" in shown


def test_many_pots_on_two_boards_fit_the_window_and_last_lists_each(api):
    table = table_of(api, LONG_NAMES[:9], variant="omaha_hi_lo", limit="no_limit", format="cash")
    host = Sitting(api, table, "p1", host=True)
    assert "bomb pot 200 two boards" in host.type("bomb pot lots")
    assert host.type("bomb pot 200 on two boards") == ""
    assert "Bomb pot to come: 200 each, two boards." in host.window()
    for number in range(1, 6):
        assert host.type(f"correct stack {number} {number} 0") == ""
    play(api, table, *["fold"] * 8)
    api.advance(7)
    me = on_turn(api, table, host=True)
    assert all(text in me.window() for text in ("Bomb pot 1,800", "Board 2", "on 2:"))
    play(api, table, *["all in"] * 9)

    host = Sitting(api, table, "p1", host=True)
    assert "Board 2, high" in host.window()
    host.type("last")
    assert "Side pot 3, board 2, high" in host.shown()


def test_running_it_twice_takes_a_plain_answer_and_shows_both_boards(api):
    table = table_of(api, ("Ann", "Bob"), format="cash", run_it_twice=True)
    first, second = rig(api, table, "AsAd", "KsKd", rest="2c7d9h Kc8d3h Jc 4c 3s 9s")
    play(api, table, "all in", "call")
    assert "once or twice" in refused(api, table, "call")
    play(api, table, "run it twice", "yes")
    shown = Sitting(api, table).shown()
    assert f"Board 1  {first} 5,000: Pair of aces" in shown
    assert f"Board 2  {second} 5,000: Three of a kind, kings" in shown


def test_the_rabbit_and_the_bounty_are_told(api):
    table = table_of(api, ("Ann", "Bob"), format="cash", rabbit_hunt=True, seven_deuce_bounty=300)
    rig(api, table, "7s2d", "7h2c", rest="AcKdQh Js 9c")
    play(api, table, "fold")
    shown = Sitting(api, table).shown()
    assert "would have come A♣ K♦ Q♥ J♠ 9♣" in shown
    assert "collects 300 for the 7-2." in shown


def test_a_change_of_game_is_announced_and_its_rules_are_one_word_away(api):
    table = table_of(api, ("Ann", "Bob"), rotation="horse")
    assert "1 more hand, then Omaha hi-lo, fixed limit." in on_turn(api, table).shown()
    for _ in range(2):
        play(api, table, "fold")
        api.advance(6)
    me = on_turn(api, table)
    assert "New game: Omaha hi-lo, fixed limit. To learn it, type: rules" in me.shown()
    assert me.type("rules") == ""
    assert "Play exactly two of your cards" in me.window()
    assert me.type("rules razz") == ""
    assert "The lowest hand wins." in me.window()
    assert "does not name one game" in me.type("rules snap")
    assert "Pot 150" in me.shown()


@pytest.mark.parametrize("typed", ["choose big o", "Big O", "5", "pick #5"])
def test_the_dealer_chooses_by_name_or_number(api, typed):
    table = table_of(api, LONG_NAMES[:8], dealers_choice=True)
    assert " 5 Big O PL" in on_turn(api, table, host=True).window()
    assert "seats at most 6" in refused(api, table, "triple draw")
    assert "1 to 12" in refused(api, table, "13")
    assert "does not name one game" in refused(api, table, "call")
    play(api, table, typed)
    assert state_of(api, table)["variant"] == "big_o"


def test_a_game_that_is_listed_at_two_limits_needs_its_limit(api):
    games = [{"variant": "omaha", "limit": limit} for limit in ("pot_limit", "no_limit")]
    table = table_of(api, dealers_choice=True, rotation=games)
    assert "choose omaha PL" in refused(api, table, "1")
    play(api, table, "omaha NL")
    assert state_of(api, table)["limit"] == "no_limit"


@pytest.mark.parametrize(
    ("typed", "won"),
    [
        ("award high ann low bob", {"p1": 150, "p2": 150}),
        ("award Ann, low: Bob, Low", {"p1": 150, "p2": 75, "p3": 75}),
        ("award lo bob hi ann", {"p1": 150, "p2": 150}),
        ("award high ann lo none", {"p1": 300}),
        ("award low", {"p3": 300}),
    ],
)
def test_the_host_awards_real_cards_by_half(api, typed, won):
    names = ("Ann", "Bob", "Cy" if typed == "award high ann low bob" else "Low")
    table = table_of(api, names, variant="omaha_hi_lo", real_cards=True)
    play_on(api, table)
    host = Sitting(api, table, host=True)
    assert "award high PLAYERS low PLAYERS" in host.window()
    assert "Type it like this" in host.type("award lo bob")
    assert "Type it like this" in host.type("award board 2 bob")
    assert host.type(typed) == ""
    winnings = host.view["state"]["last_hand"]["winnings"]
    assert {win["player_id"]: win["amount"] for win in winnings} == won


def test_the_host_awards_two_boards_and_a_side_pot(api):
    table = table_of(api, format="cash", real_cards=True)
    host = Sitting(api, table, host=True)
    assert host.type("bomb pot double board") == ""
    play(api, table, "fold", "fold")
    api.advance(6)
    play(api, table, *["all in"] * 3)
    host = Sitting(api, table, host=True)
    names = {player["player_id"]: player["name"] for player in host.view["players"]}
    one, two = host.view["state"]["pots"][1]["eligible"]
    assert "board 1 PLAYERS board 2 PLAYERS" in host.type(f"award board 1 ann / {names[one]}")
    assert host.type(f"award board 1 ann / {names[one]} board 2 bob / {names[two]}") == ""
    pots = host.view["state"]["last_hand"]["pots"]
    paid = [[part["winners"][0]["player_id"] for part in pot["parts"]] for pot in pots]
    assert paid == [["p1", "p2"], [one, two]]
