"""What passes between the arena and a bot: the prompt, the reply and the results."""

import json
from functools import lru_cache
from typing import NoReturn

from tableside.games.poker.legacy.arena.game import ArenaHoldem
from tableside.games.poker.legacy.arena.log import CARDS
from tableside.games.poker.legacy.arena.rules import Reply
from tableside.step import Json

HIDDEN = "Hidden"
RESULTS_HEADING = "Game is over:\n"
FOLD = Reply("fold")

_DIGITS_READ = 20
_ITEM_INDENT = "\n" + " " * 8
_ITEM_SEPARATOR = "," + _ITEM_INDENT
_encode = json.JSONEncoder(ensure_ascii=False, separators=(_ITEM_SEPARATOR, ": ")).encode


def prompt(game: ArenaHoldem) -> Json:
    """What the player to act is told. Its bets are totals for the whole hand."""
    current = game.current
    assert current is not None
    hand, seat = current.hand, current.hand.queue[0]
    players = [_player(player, stack) for player, stack in enumerate(game.stacks)]
    for other, player in enumerate(current.ids):
        details = {"bet": hand.paid[other]} if other in hand.live else None
        players[player] = _player(player, hand.stacks[other], details)
    board = [CARDS[card] for card in hand.board]
    return {
        "id": current.ids[seat],
        "current_bet": hand.paid[seat],
        "cards": [CARDS[card] for card in hand.cards[seat]],
        "hand_number": current.number,
        "current_highest_bet": max([hand.paid[other] for other in hand.live]),
        "flop": board[:3] or [HIDDEN],
        "turn": board[3] if len(board) > 3 else HIDDEN,
        "river": board[4] if len(board) > 4 else HIDDEN,
        "dealer_button_index": current.button,
        "players": players,
        "actions": list(game.entries),
        "previous_actions": list(game.previous_entries),
    }


def prompt_text(game: ArenaHoldem) -> str:
    """`prompt` as JSON, indented by four. Given `indent`, `json` takes several times as long."""
    lines = []
    for name, value in prompt(game).items():
        if name == "players":
            text = _listed(_ITEM_SEPARATOR.join(map(_player_text, value)))
        elif value and type(value) is list:
            text = _listed(_encode(value)[1:-1])
        else:
            text = _encode(value)
        lines.append(f'    "{name}": {text}')
    return "{\n" + ",\n".join(lines) + "\n}"


def parse_reply(message: bytes) -> Reply:
    """Whatever is not a valid reply folds.

    >>> parse_reply(b'{"action": "RAISE", "amount": 5}'), parse_reply(b"hi")
    (Reply(action='raise', by=5), Reply(action='fold', by=0))
    """
    try:
        reply = _REPLY_DECODER.decode(message.decode())
    except (ValueError, RecursionError):
        return FOLD
    action = reply.get("action") if isinstance(reply, dict) else None
    if not isinstance(action, str):
        return FOLD
    action = action.lower()
    if action == "raise" and type(reply.get("amount")) is int:
        return Reply(action, reply["amount"])
    return Reply(action) if action in ("check", "call") else FOLD


def results_text(game: ArenaHoldem) -> str:
    places = game.places()
    ranked = sorted((places[name], player) for player, name in enumerate(game.players))
    lines = [RESULTS_HEADING]
    for place, player in ranked:
        death, stack = game.death_rounds[player], game.stacks[player]
        summary = _player(player, stack)
        if death is None and game.winners_cards:
            details = {"hand": [CARDS[card] for card in game.winners_cards], "bet": game.next_ante}
            summary = _player(player, stack - game.next_ante, details)
        text = json.dumps(summary, separators=(",", ":"), ensure_ascii=False)
        lines.append(f"Rank:{place:3}, Death Round:,{death!s:>5}, Player: {text}\n")
    return "".join(lines)


def _player(player: int, stack: int, details: Json | None = None) -> Json:
    state = {"state_type": "active" if details else "folded", "details": details or {}}
    return {"id": player, "player_state": state, "total_money": stack}


def _listed(items: str) -> str:
    return f"[{_ITEM_INDENT}{items}\n    ]"


def _player_text(player: Json) -> str:
    bet = player["player_state"]["details"].get("bet")
    return _indented_player(player["id"], player["total_money"], bet)


# A decision changes one player's entry at most.
@lru_cache(maxsize=256)
def _indented_player(player: int, stack: int, bet: int | None) -> str:
    entry = _player(player, stack, None if bet is None else {"bet": bet})
    return json.dumps(entry, indent=4).replace("\n", _ITEM_INDENT)


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not JSON")


# Any integer is clamped, so its first digits do: `int` refuses one of thousands.
_REPLY_DECODER = json.JSONDecoder(
    parse_int=lambda digits: int(digits[:_DIGITS_READ]), parse_constant=_refuse_constant
)
