import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tableside.errors import Illegal, Invalid
from tests.cli.commands import output_of

ENTRANTS = Path(__file__).with_name("entrants.py")
EXAMPLES = Path(__file__).parents[3] / "examples" / "holdem.py"
PATIENT = ("--move-seconds", 120)


def text_of(game, strategies, games, *options):
    flags = ["--game", game, "--strategies", strategies, "--games", games]
    return output_of("battle", *flags, "--seed", 1, "--workers", 1, *options)


def battle(game, strategies, games, *options):
    return json.loads(text_of(game, strategies, games, "--json", *options))


def column(summary, field):
    return [result[field] for result in summary["results"]]


def test_duplicate_deals_cancel_the_luck_of_the_cards():
    summary = battle("holdem", "call,call,call", 20)

    assert summary["games"] == 21
    assert column(summary, "score") == [0, 0, 0]
    assert summary["not_significant"] == [[0, 1], [0, 2], [1, 2]]


@pytest.mark.long
def test_scoring_all_ins_by_equity_keeps_the_mean_and_cuts_the_noise():
    players = f"{EXAMPLES}:tight_all_in,call"
    plain, fair = (
        battle("holdem", players, 600, *PATIENT, *flag)["results"][0]
        for flag in ([], ["--all-in-equity"])
    )

    assert plain["ci95"][0] < fair["score"] < plain["ci95"][1]
    assert fair["ci95"][1] - fair["ci95"][0] < 0.7 * (plain["ci95"][1] - plain["ci95"][0])


def test_scores_by_equity_add_up_among_three_and_in_other_variants():
    for settings in ("{}", '{"variant": "stud", "limit": "no_limit"}'):
        summary = battle(
            "holdem", "random,random,call", 30, "--all-in-equity", "--settings", settings
        )
        assert sum(column(summary, "score")) == pytest.approx(0, abs=20)


def test_only_poker_is_scored_by_equity():
    with pytest.raises(Invalid, match="only for --game holdem"):
        battle("stones", "random,random", 2, "--all-in-equity")


def test_results_keep_the_order_given_and_lie_within_their_intervals():
    summary = battle(" Holdem ", "Random, CALL ,", 400)

    assert column(summary, "strategy") == ["random", "call"]
    assert sum(column(summary, "score")) == pytest.approx(0)
    for result in summary["results"]:
        assert result["ci95"][0] < result["score"] < result["ci95"][1]
    assert summary["not_significant"] == []


@pytest.mark.parametrize(
    ("settings", "title"),
    [
        ({}, "holdem"),
        ({"variant": "razz", "limit": "pot_limit"}, "Razz, pot limit"),
        ({"rotation": "horse"}, "HORSE"),
        ({"rotation": [{"variant": "draw"}, {"variant": "omaha"}]}, "A rotation of 2 games"),
        ({"dealers_choice": True, "run_it_twice": True, "bomb_pot_every": 2}, "Dealer's choice"),
    ],
)
def test_the_report_names_the_poker_game(settings, title):
    text = text_of("holdem", "call,random", 20, "--settings", json.dumps(settings))

    assert text.startswith(f"{title}: 20 games")
    assert "forfeited" not in text


def test_a_game_that_cannot_seat_the_strategies_is_refused_with_the_reason():
    with pytest.raises(Illegal, match="triple draw seats at most 6 players"):
        text_of("holdem", "call," * 7, 7, "--settings", '{"rotation": "eight_game"}')


def test_a_single_deal_still_gives_bounds_that_json_can_hold():
    assert "Infinity" not in text_of("holdem", "call,random", 1, "--json")


def test_the_table_says_when_a_difference_is_not_significant():
    assert "between random #1 and random #2 is not significant" in text_of(
        "stones", "random,random", 4
    )
    assert "not significant" not in text_of("holdem", "random,call", 400)


@pytest.mark.parametrize(
    ("game", "strategies", "settings"),
    [
        ("stones", "random,random,random", {}),
        ("rummy", "greedy,greedy", {"target_score": 50}),
        ("arena", "call,random,expert", {"max_hands": 3}),
    ],
)
def test_other_games_are_scored_by_the_share_won(game, strategies, settings):
    summary = battle(game, strategies, 5, "--settings", json.dumps(settings))

    assert sum(column(summary, "wins")) == pytest.approx(5, abs=1e-5)
    assert sum(column(summary, "score")) == pytest.approx(1)
    assert not any(column(summary, "forfeits"))


def test_a_seed_gives_the_same_battle_whatever_the_workers_and_prints_stay_out_of_it(tmp_path):
    def run(workers):
        hands = tmp_path / f"{workers}.phhs"
        flags = ["--game", "holdem", "--games", "60", "--seed", "5", "--move-seconds", "120"]
        flags += ["--strategies", f"random,{ENTRANTS}:whimsical,{ENTRANTS}:chatty", "--json"]
        flags += ["--workers", str(workers), "--hands", str(hands)]
        command = [sys.executable, "-m", "tableside_cli", "battle", *flags]
        done = subprocess.run(command, capture_output=True, text=True, check=True)
        assert "still thinking" in done.stderr
        return json.loads(done.stdout), hands.read_text()

    alone, together = run(1), run(2)

    assert alone == together
    assert column(alone[0], "forfeits") == [0, 0, 0]


def test_another_seed_gives_other_cards():
    scores = [column(battle("holdem", "call,random", 20, "--seed", n), "score") for n in (1, 2)]

    assert scores[0] != scores[1]


def test_saved_hands_show_every_card_and_replay_to_the_scores(tmp_path):
    path = tmp_path / "hands.phhs"

    summary = battle("holdem", "call,random", 20, "--hands", path)

    replayed = output_of("replay", path, "--json").splitlines()
    stacks = [json.loads(line)["finishing_stacks"] for line in replayed]
    seats = re.findall(r'players = \[\s*"(\w+)"', path.read_text())
    won = sum(pair[first != "call"] - 5000 for pair, first in zip(stacks, seats, strict=True))
    assert won / 50 * 100 / 20 == pytest.approx(column(summary, "score")[0])
    assert "??" not in path.read_text()


def test_saved_games_number_players_by_seat_and_name_them_by_function(tmp_path):
    file, path = tmp_path / "ann.py", tmp_path / "saved"
    file.write_text("def play(view): return view['legal'][0]")

    battle("holdem", f"{file}:play,call", 2, "--hands", path, *PATIENT)
    assert set(re.findall(r'players = \[\s*"(\w+)"', path.read_text())) == {"play", "call"}
    battle("stones", f"{file}:play,random", 2, "--hands", path, *PATIENT)

    games = [json.loads(line) for line in path.read_text().splitlines()]
    assert [(p["player_id"], p["name"], p["known_as"]) for p in games[1]["players"]] == [
        ("p1", "random", {"player_id": "p2", "name": "random"}),
        ("p2", "play", {"player_id": "p1", "name": "ann"}),
    ]


def test_a_strategy_that_raises_folds_alone_and_is_reported():
    strategies = f"call,{ENTRANTS}:raises,call"

    text = text_of("holdem", strategies, 9, *PATIENT)

    assert f"{ENTRANTS}:raises raised an exception and forfeited 9 games." in text
    assert re.search(r"First in game 1: KeyError at line \d+", text)
    assert "\x1b" not in text
    # It loses its blinds, and never checks its way to a showdown.
    assert re.search(r":raises +0 +-50\.0 ", text)
    assert text.count("forfeited") == 1


def test_each_kind_of_fault_is_counted():
    summary = battle("holdem", f"{ENTRANTS}:misbehaves,call", 20, *PATIENT)

    causes = column(summary, "forfeit_causes")
    assert [(each["cause"], each["count"], each["first_game"]) for each in causes[0]] == [
        ("illegal", 16, 1),
        ("exception", 4, 15),
    ]
    assert causes[1] == []


@pytest.mark.parametrize("function", ["hangs", "hangs_in_c"])
def test_a_strategy_that_hangs_is_stopped_and_loses(function):
    summary = battle("stones", f"{ENTRANTS}:{function},random", 1, "--move-seconds", 0.05)

    assert column(summary, "wins") == [0, 1]
    assert column(summary, "forfeit_causes")[0][0]["cause"] == "timeout"


def test_the_original_rummy_flags_print_the_original_lines():
    flags = ["battle", "--game", "rummy", "--workers", 1]

    text = output_of(*flags, "-strategies", "nop,greedy,nop", "-num_games", 8, "-seed", 123)

    assert text == "\nResults:\nnop: 0 games won (0.00 %)\ngreedy: 8 games won (100.00 %)\n"
    assert text == output_of(*flags, "-strategies=nop,greedy,nop", "-num_games=8", "-seed=123")


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--game chess --strategies a,b", "holdem, rummy, stones"),
        ("--strategies call,call", "--game must be"),
        (
            "--game holdem --strategies call,shark",
            "'shark'. Use expert, call, random, novice, master or path",
        ),
        ("--game holdem --strategies call", "2 to 10 strategies"),
        ("--game holdem --strategies call,bot.py", "bot.py:play"),
        ("--game holdem --strategies call,call --games 0", "from 1 to"),
        ("--game holdem --strategies call,call --move-seconds nan", "above 0"),
        ("--game holdem --strategies call,call --settings {", "not JSON"),
        ("--game holdem --strategies call,call --settings []", "JSON object"),
        ('--game holdem --strategies call,call --settings {"stack":1}', "no such field"),
        ("--game holdem --strategies call,call --hands . --workers 1", "Cannot write"),
        ("--game holdem -strategies call,call", "are for Rummy"),
        ("--game rummy -strategies nop", "2 to 7 strategies"),
        ("--game rummy -strategies nop,nop,nop,nop,nop,nop,nop,nop", "not 8"),
    ],
)
def test_bad_input_is_refused_with_its_cause(flags, message):
    with pytest.raises(Invalid, match=re.escape(message)):
        output_of("battle", *flags.split())


@pytest.mark.parametrize(
    ("source", "message"),
    [(None, "no such file"), ("def play(:", "SyntaxError"), ("play = 3", "no function 'play'")],
)
def test_a_file_that_cannot_load_is_refused_and_earlier_hands_are_kept(tmp_path, source, message):
    hands, file = tmp_path / "hands.phhs", tmp_path / "my bot.py"
    hands.write_text("earlier")
    if source:
        file.write_text(source)

    with pytest.raises(Invalid, match=message):
        battle("holdem", f"call,{file}:play", 2, "--hands", hands)

    assert hands.read_text() == "earlier"
