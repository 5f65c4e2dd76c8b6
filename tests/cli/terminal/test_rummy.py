from io import StringIO

import pytest
from rich.console import Console

from tableside.errors import Refusal
from tableside_cli.terminal.rummy import SCREEN
from tests.games.rummy.helpers import PLAYERS, Table, set_table

MELDS = ["5h 6h 7h", "8c 8d Jk=8s"]


def view_of(table, you="ann", name=str.title):
    players = [{"player_id": player, "name": name(player)} for player in table.game.players]
    seen = table.view(you or "ann") | {"you": you, "state": table.state(you)}
    return seen | {"players": players, "to_act": table.game.to_act()}


def shown(view):
    console = Console(file=StringIO(), width=80, color_system=None)
    console.print(SCREEN.draw(view))
    return [line.rstrip() for line in console.file.getvalue().splitlines()]


@pytest.fixture
def table():
    return set_table("8h Ts 2h Jk", "Kc Kd", pile="4h 9d 2c", melds=MELDS)


def test_the_table_shows_the_viewers_hand_alone(table):
    table.act("ann", "take", count=3)

    assert shown(view_of(table)) == [
        "Deal 1, playing to 500",
        "      Cards Melded Total",
        "> Ann     7      0     0",
        "  Bob     2     49     0",
        "",
        "Melds    1 5♥ 6♥ 7♥   2 8♣ 8♦ Jk=8♠",
        "Stock   2",
        "Pile    empty",
        "Hand    2♣ 9♦ 2♥ 4♥ 8♥ 10♠ Jk",
        "By rank 2♣ 2♥ 4♥ 8♥ 9♦ 10♠ Jk",
        "To play 4♥, the deepest card taken",
        "Ann took 4♥ 9♦ 2♣.",
    ]
    assert "Hand" not in "".join(shown(view_of(table, you=None)))


def test_the_help_fits_80_columns():
    assert max(map(len, SCREEN.help.splitlines())) < 80


def test_eight_long_names_take_a_line_each():
    lines = shown(view_of(Table(8), name=lambda player: "漢" * 40))

    assert [line.split()[-3:] for line in lines[2:10]] == [["7", "0", "0"]] * 8


@pytest.mark.parametrize(
    ("line", "action"),
    [
        ("d", {"type": "draw"}),
        ("draw from the stock", {"type": "draw"}),
        ("draw stock", {"type": "draw"}),
        ("pass", {"type": "pass"}),
        ("take", {"type": "take"}),
        ("take 2", {"type": "take", "count": 2}),
        ("pick up 4♥", {"type": "take", "count": 3}),
        ("rummy!", {"type": "call_rummy"}),
        ("call rummy 9d", {"type": "call_rummy", "count": 2}),
        ("meld 9s,10s, js", {"type": "meld", "cards": ["9s", "Ts", "Js"]}),
        ("m 9s10sjk=js", {"type": "meld", "cards": ["9s", "Ts", "Jk=Js"]}),
        ("meld 9 s ts joker = 8s", {"type": "meld", "cards": ["9s", "Ts", "Jk=8s"]}),
        ("meld 9s 10s joker (j♠)", {"type": "meld", "cards": ["9s", "Ts", "Jk=Js"]}),
        ("meld 9s-10s-js", {"type": "meld", "cards": ["9s", "Ts", "Js"]}),
        ("meld 9s, 10s and js.", {"type": "meld", "cards": ["9s", "Ts", "Js"]}),
        ("lay jk (4h) on 1", {"type": "lay_off", "cards": ["Jk=4h"], "meld": 0}),
        ("lay 4h", {"type": "lay_off", "cards": ["4h"], "meld": 0}),
        ("lay off 8h on 2", {"type": "lay_off", "cards": ["8h"], "meld": 1}),
        ("lay 8h 9h 1", {"type": "lay_off", "cards": ["8h", "9h"], "meld": 0}),
        ("discard 10s", {"type": "discard", "card": "Ts"}),
        ("resume", None),
        ("remove bob", None),
    ],
)
def test_moves_as_typed(table, line, action):
    assert SCREEN.read(line, view_of(table)) == action


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("lay 8h", "Add on 1 or on 2"),
        ("lay jk", "Add on 1 or on 2"),
        ("lay 2h", "fits no meld"),
        ("lay 8h on 3", "no meld 3"),
        ("take ks", "not in the pile"),
        ("take 0", "not a card"),
        ("meld", "like this: meld 5h"),
        ("meld 5h 6x", "'6x' is not a card"),
        ("discard 2h 8h", "like this: discard"),
        ("d 10s", "discard 10s"),
        ("draw 2", "like this: draw"),
    ],
)
def test_a_mistyped_move_is_explained(table, line, message):
    with pytest.raises(Refusal, match=message):
        SCREEN.read(line, view_of(table))


def test_two_deals_can_be_played_by_typing_the_examples_on_offer():
    table = Table(3, jokers=True, max_deals=2)
    while player := table.game.to_act():
        view = view_of(table, player)
        options = SCREEN.options(view)
        offered = view["legal"] + view["also_legal"][:-1]  # The last is leave.
        assert [option.type for option in options] == [entry["type"] for entry in offered]
        word, example = options[0].typed.split()[0], options[0].meaning.partition("such as")[2]
        table.send(player, SCREEN.read(word + example, view))

    assert "Deal 1 Deal 2 Total" in shown(view_of(table, PLAYERS[0]))[1]


@pytest.mark.parametrize("line", ["undo", "take back", "take_back"])
def test_house_rules_are_explained_and_a_lay_off_round_the_corner_is_taken_back(line):
    table = set_table("2h 9c", "Kc", melds=["Qh Kh Ah"], drawn=True, round_the_corner=True)
    assert SCREEN.help_for(view_of(table)).endswith("House rules: K-A-2 is a run.")

    table.send("ann", SCREEN.read("lay 2h", view_of(table)))
    assert SCREEN.options(view_of(table))[-1].typed == "undo"
    table.send("ann", SCREEN.read(line, view_of(table)))
    assert shown(view_of(table))[-1] == "Ann took back a move (laid off 2♥)."
