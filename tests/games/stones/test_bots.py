from collections import Counter
from random import Random

import pytest

from examples import stones as examples
from tableside.games.stones.bots import mcts
from tableside.games.stones.bots.alphabeta import AlphaBeta
from tableside.games.stones.bots.playout import playout
from tableside.games.stones.bots.strategies import action_for, position_in
from tableside.games.stones.game import Stones
from tests.games.stones.helpers import as_move, drawn, send, started, step, view_of
from tests.games.stones.reference import CARDS, Reference, minimax

ALL = " ".join(CARDS)
SEARCHES = {
    "alphabeta": lambda position, rng, nodes: AlphaBeta(position, rng, nodes).best_move(),
    "mcts": lambda position, rng, nodes: mcts.best_move(position, rng, max(1, nodes // 10)),
}


def strategy(name, seed=0):
    return Stones.bots()[name].make(Random(seed))


def endgame(players, seed, empty_cells, cards):
    """A game played at random until few cells are empty, with this many cards handed back."""
    game = started(players, seed)
    while sum(row.count(0) for row in game.board) > empty_cells and not game.finished:
        game.spent = {}
        game.time_out(step(seed + game.turn))
    pairs = [(player, card) for player in game.players for card in CARDS]
    held = Random(seed).sample(pairs, cards)
    game.spent = {one: [c for c in CARDS if (one, c) not in held] for one in game.players}
    game.mover = position_in(view_of(game)).next_to_move(game.mover - 1)
    return game


def test_the_lobby_offers_three_strengths():
    levels = {name: bot.level for name, bot in Stones.bots().items()}
    assert levels == {"random": "Easy", "mcts": "Medium", "alphabeta": "Hard"}


def test_random_picks_evenly_among_ordinary_placements():
    choose, view = strategy("random"), view_of(drawn("1.2"))
    picks = Counter(as_move(choose(view)) for _ in range(600))
    assert set(picks) == {("place", (0, 1)), ("place", (1, 0)), ("place", (1, 1))}
    assert min(picks.values()) > 160


def test_random_when_stuck_plays_freedom_and_then_replaces_a_rival():
    choose = strategy("random")
    assert choose(view_of(drawn("112 222")))["type"] == "freedom"
    view = view_of(drawn("112 222", ann="freedom"))
    assert {as_move(choose(view)) for _ in range(60)} == {
        ("replacement", cell) for cell in [(0, 2), (1, 0), (1, 1), (1, 2)]
    }


@pytest.mark.parametrize("name", ["random", *SEARCHES])
def test_a_bot_with_only_its_own_stones_to_replace_still_moves(name):
    game = drawn("1111111111 " * 6)
    send(game, strategy(name)(view_of(game)))
    assert game.finished


@pytest.mark.parametrize("name", SEARCHES)
@pytest.mark.parametrize(("players", "nodes"), [(2, 1), (3, 100), (4, 100), (5, 100)])
def test_a_search_plays_legally_to_the_end_on_any_budget(name, players, nodes):
    game, rng = started(players, players), Random(0)
    while not game.finished:
        send(game, action_for(SEARCHES[name](position_in(view_of(game)), rng, nodes)))
        if game.turn == 20 and players > 3:
            game.remove("bob", step())
    assert {"double", "replacement"} <= {card for cards in game.spent.values() for card in cards}


@pytest.mark.parametrize("name", SEARCHES)
def test_a_seed_repeats(name):
    view = view_of(started())
    assert strategy(name, 7)(view) == strategy(name, 7)(view)


@pytest.mark.parametrize("name", SEARCHES)
def test_a_search_shuts_the_gap_in_its_wall(name):
    game = drawn("....122222 " * 2 + ".....22222 " + "....122222 " * 3, ann=ALL, bob=ALL)
    assert as_move(strategy(name)(view_of(game))) == ("place", (2, 4))


@pytest.mark.parametrize("name", SEARCHES)
@pytest.mark.parametrize("player", ["ann", "bob"])
def test_a_search_beats_random_from_either_seat(name, player):
    game, rng, chance = started(seed=3), Random(0), strategy("random")
    while not game.finished:
        view = view_of(game)
        mine = game.to_act() == player
        send(
            game, action_for(SEARCHES[name](position_in(view), rng, 600)) if mine else chance(view)
        )
    assert game.places()[player] == 1


def test_alphabeta_stops_at_its_budget():
    search = AlphaBeta(position_in(view_of(started())), Random(0), nodes=1000)
    search.best_move()
    assert (search.nodes, search.solved) == (1001, False)


@pytest.mark.parametrize(
    ("players", "empty_cells", "cards"), [(2, 7, 0), (2, 4, 1), (2, 3, 2), (2, 2, 3), (3, 4, 1)]
)
@pytest.mark.parametrize("seed", range(5))
def test_alphabeta_agrees_with_plain_minimax_on_endgames(players, empty_cells, cards, seed):
    view = view_of(endgame(players, seed, empty_cells, cards))
    reference = Reference.of(view)
    search = AlphaBeta(position_in(view), Random(seed), nodes=10**6)
    move = as_move(action_for(search.best_move()))

    assert search.solved
    assert search.value == minimax(reference, reference.mover)
    assert search.value == minimax(reference.after(move), reference.mover)


@pytest.mark.parametrize("players", [2, 5])
def test_a_playout_gives_every_cell_to_one_player(players):
    position, rng = position_in(view_of(started(players))), Random(0)
    for _ in range(50):
        stones, counts = playout(position, rng)
        assert sum(stones).bit_count() == sum(counts) == 60


@pytest.mark.parametrize("name", ["territory", "thrifty"])
def test_an_example_strategy_beats_random(name):
    game = started(seed=1)
    players = {"ann": getattr(examples, name), "bob": strategy("random")}
    while not game.finished:
        send(game, players[game.to_act()](view_of(game)))
    assert game.places()["ann"] == 1
