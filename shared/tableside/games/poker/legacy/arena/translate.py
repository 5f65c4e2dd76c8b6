"""Between an arena's messages and a strategy, which knows only views and actions.

A bot's turn is `action_to_reply(strategy(view), view)`, where `view = prompt_to_view(prompt)`.
"""

from tableside.errors import Illegal, Invalid
from tableside.games.poker.hand import UNKNOWN, clockwise, legal_moves, pack_size
from tableside.games.poker.legacy.arena.game import STARTING_STACK, ArenaHoldem
from tableside.games.poker.legacy.arena.log import CARDS, moves_in
from tableside.games.poker.legacy.arena.messages import HIDDEN
from tableside.games.poker.legacy.arena.rules import ArenaHand, ante_for, begin, play
from tableside.games.poker.legacy.arena.view import state_view
from tableside.step import Json

_TURNS_PER_HAND = 100_000
"""More than any hand's log can hold, so that `turn` never repeats."""


def prompt_to_view(prompt: Json) -> Json:
    """The view that `ArenaHoldem` gives the player to act. Each `player_id` is an id as text."""
    try:
        current = replayed(prompt)
    except (Illegal, LookupError, TypeError, ValueError, ArithmeticError):
        raise Invalid("bad_prompt", "The server sent something that is not a prompt.") from None
    you = str(prompt["id"])
    players = [str(player["id"]) for player in prompt["players"]]
    stacks = [player["total_money"] for player in prompt["players"]]
    return {
        "kind": ArenaHoldem.kind,
        "status": "playing",
        "turn": current.number * _TURNS_PER_HAND + len(prompt["actions"]),
        "to_act": you,
        "you": you,
        "legal": legal_moves(current.hand),
        "deadline_ms": None,
        "players": [{"player_id": id_, "name": f"Player {id_}", "place": None} for id_ in players],
        "state": state_view(players, stacks, current, you),
    }


def action_to_reply(action: Json, view: Json) -> Json:
    """The arena's form of an action, where a raise is the increase and not the total."""
    if action["type"] != "raise":
        return {"action": action["type"]}
    highest = max(seat["bet"] for seat in view["state"]["seats"])
    return {"action": "raise", "amount": action["to"] - highest}


def replayed(prompt: Json) -> ArenaHand:
    """Play the hand's log again: a prompt has no pot, streets' bets or legal moves."""
    players, moves = prompt["players"], moves_in(prompt["actions"])
    active = {each["id"]: each["player_state"]["details"].get("bet") for each in players}
    folded = {player for player, move in moves if move.action == "fold"}
    dealt_in = [player for player, bet in active.items() if bet is not None or player in folded]
    ids = clockwise(dealt_in, prompt["dealer_button_index"] + 1)

    # A folded player's stake is not given, but was never all in, so any large stack will do.
    large = STARTING_STACK * len(players)
    stacks = [players[player]["total_money"] + (active[player] or large) for player in ids]
    number = prompt["hand_number"]
    current = begin(number, ante_for(number, len(players)), ids, stacks, _pack(prompt, ids))
    hand = current.hand
    for player, move in moves:
        play(hand, ids.index(player), move)
    if current.to_act != prompt["id"]:
        raise ValueError("The log does not lead to this player's turn.")
    hand.stacks = [players[player]["total_money"] for player in ids]
    return current


def _pack(prompt: Json, ids: list[int]) -> list[int]:
    pack = [UNKNOWN] * pack_size(len(ids))
    at = 2 * ids.index(prompt["id"])
    pack[at], pack[at + 1] = map(CARDS.index, prompt["cards"])
    board = [card for card in (*prompt["flop"], prompt["turn"], prompt["river"]) if card != HIDDEN]
    for offset, card in enumerate(board):
        pack[2 * len(ids) + offset] = CARDS.index(card)
    return pack
