"""How a hand ended, for a bot that has only an arena's prompts to tell it."""

import re
from dataclasses import replace

from tableside.cards import Card
from tableside.errors import Illegal
from tableside.games.poker.hand import pack_size
from tableside.games.poker.legacy.arena import log
from tableside.games.poker.legacy.arena.rules import ArenaHand, begin, play
from tableside.games.poker.legacy.arena.translate import replayed
from tableside.games.poker.legacy.arena.view import last_hand_view
from tableside.step import Json

_CARD = re.compile(r"\[ .. \]")
_SHOWN = re.compile(r"Player (\d+) ranked \d+ with hand (.*)")
_BOARD_SIZE = 5


def last_hand_from(earlier: Json, prompt: Json) -> Json | None:
    """The hand before `prompt`'s, if `earlier` was the bot's last prompt in it.

    The log names the board only at a showdown, so it may otherwise stop at what the bot saw.
    """
    try:
        seen, entries = replayed(earlier), prompt["previous_actions"]
        if entries[0] != log.dealt(seen):
            return None
        ended, board = _played_out(seen, earlier["id"], entries)
        players = [str(player["id"]) for player in earlier["players"]]
        known = replace(ended, hand=replace(ended.hand, board=board))
        return last_hand_view(players, known, str(earlier["id"])) if ended.hand.finished else None
    except (Illegal, LookupError, TypeError, ValueError):
        return None  # Another arena may word its log differently.


def _played_out(seen: ArenaHand, own: int, entries: list[str]) -> tuple[ArenaHand, list[Card]]:
    hand, result = seen.hand, entries[-1]
    held = {int(player): _cards_in(text) for player, text in _SHOWN.findall(result)}
    board = _cards_in(result)[:_BOARD_SIZE] if held else list(hand.board)
    held[own] = hand.cards[seen.ids.index(own)]

    # Any cards will do for those that nobody saw, since no view shows them.
    known = {*board, *(card for cards in held.values() for card in cards)}
    spare = [card for card in range(len(log.CARDS)) if card not in known]
    pack = [card for id_ in seen.ids for card in held.get(id_) or (spare.pop(), spare.pop())]
    pack = (pack + board + spare)[: pack_size(len(seen.ids))]

    stacks = [behind + paid for behind, paid in zip(hand.stacks, hand.paid, strict=True)]
    ended = begin(seen.number, seen.ante, seen.ids, stacks, pack)
    for player, move in log.moves_in(entries):
        play(ended.hand, seen.ids.index(player), move)
    return ended, board


def _cards_in(text: str) -> list[Card]:
    return [log.CARDS.index(card) for card in _CARD.findall(text)]
