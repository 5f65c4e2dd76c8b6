"""OpenSpiel's judgement of a strategy for Leduc poker."""

import pytest


def exploitability(strategy):
    """In chips a hand. `strategy` is by node and bucket, as `small_games.leduc` has them."""
    pyspiel = pytest.importorskip("pyspiel")
    game, policy = pyspiel.load_game("leduc_poker"), {}

    def visit(state, key, cards):
        if state.is_chance_node():
            for card in state.legal_actions():
                visit(state.child(card), key, [*cards, card // 2])
        elif not state.is_terminal():
            shares = strategy[key][cards[state.current_player()] + 3 * sum(cards[2:])].tolist()
            moves = state.legal_actions()
            policy[state.information_state_string()] = list(zip(moves, shares, strict=True))
            for move in moves:
                visit(state.child(move), 4 * key + move, cards)

    visit(game.new_initial_state(), 1, [])
    return pyspiel.exploitability(game, policy)
