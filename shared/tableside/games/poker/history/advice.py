"""What the trained bot would have done in one player's seat, at each of their turns in a hand."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Literal

from typing_extensions import TypedDict

from tableside.cards import card_names, parse_cards
from tableside.errors import NotFound
from tableside.games.poker.hand import Hand, Seat, owed
from tableside.games.poker.history.reader import History
from tableside.games.poker.history.turns import turn_view, turns_of
from tableside.games.poker.settings import Level
from tableside.games.poker.shapes import Payout
from tableside.games.poker.table.records import recorded_game
from tableside.games.poker.variants.games import NO_LIMIT_HOLDEM
from tableside.step import Json, PlayerId

MAX_DECISIONS = 20
"""Each takes the bot a move's thought, and a raising war can have a hundred."""

WhyNone = Literal["not_dealt_in", "other_game", "real_cards", "bomb_pot", "cards_hidden"]


class AdvisedMove(TypedDict):
    type: str
    to: int | None
    all_in: bool


class MoveShare(AdvisedMove):
    share: float


class AdvisedTurn(TypedDict):
    street: str
    board: list[str]
    pot: int
    """With the bets of this street."""
    high_bet: int
    to_call: int
    played: AdvisedMove
    mix: list[MoveShare]
    """The commonest first. Empty if there is no trained answer."""
    no_answer: Literal["unusual_blinds", "rare_spot"] | None


class Advice(TypedDict):
    hand_number: int
    table: int | None
    cards: list[str] | None
    no_answer: WhyNone | None
    decisions: list[AdvisedTurn]
    complete: bool
    ignores_prizes: bool


def advise(
    history: History,
    player: PlayerId,
    number: int,
    payouts: Sequence[Payout] | None,
    rebuy_levels: Sequence[Level] = (),
) -> Advice:
    """`payouts` and the levels that have rebuys are a tournament's, as they stand now."""
    record, own = _find(history, player, number)
    why_none = _why_none(record, player, own)
    # A record has neither the other tables' players nor the places that a smaller field was paid.
    is_same_field = history.among is None and len(record["stacks"]) == len(history.table.occupants)
    # Nor has it the level, so that is told by the big blind.
    had_rebuys = any(level.big_blind == record["blinds"][1] for level in rebuy_levels)
    weighs_prizes = is_same_field and not had_rebuys
    cards, decisions = None, []
    if own is not None and why_none is None:
        cards = card_names(parse_cards(record["hand"]["cards"][own]))
        turns = _advised_turns(record, own, payouts if weighs_prizes else None)
        decisions = list(islice(turns, MAX_DECISIONS + 1))
    return {
        "hand_number": number,
        "table": history.among.number if history.among else None,
        "cards": cards,
        "no_answer": why_none,
        "decisions": decisions[:MAX_DECISIONS],
        "complete": len(decisions) <= MAX_DECISIONS,
        "ignores_prizes": len(payouts or ()) > 1 and not weighs_prizes,
    }


def _find(history: History, player: PlayerId, number: int) -> tuple[Json, Seat | None]:
    """The hand's record, and the player's seat if they may see its cards."""
    if number <= history.total:
        for viewer in (player, None):
            if found := next(history.hands_of(viewer, number, number), None):
                return found
    raise NotFound("no_such_hand", "No hand with that number has ended.")


def _why_none(record: Json, player: PlayerId, own: Seat | None) -> WhyNone | None:
    hand = record["hand"]
    if player not in record["players"]:
        return "not_dealt_in"
    if recorded_game(hand) != NO_LIMIT_HOLDEM:
        return "other_game"
    if not any(hand["cards"]):
        return "real_cards"
    if hand["stakes"]["opener"] is None:
        return "bomb_pot"
    return "cards_hidden" if own is None else None


def _advised_turns(
    record: Json, own: Seat, payouts: Sequence[Payout] | None
) -> Iterator[AdvisedTurn]:
    # Here, so that only a request that needs the policy maps it.
    from tableside.games.poker.bots import master
    from tableside.games.poker.bots.master.reading import has_usual_blinds

    players = record["players"]
    waiting = {
        player: stack
        for player, (stack, _) in record["stacks"].items()
        if stack and player not in players
    }
    for hand, kind, amount in turns_of(record["hand"], own):
        view = turn_view(hand, players, waiting, payouts)
        mix = sorted((master.trained_mix(view) or {}).items(), key=lambda each: -each[1])
        is_usual = hand.street > 0 or has_usual_blinds(view["state"])
        yield {
            "street": view["state"]["street"],
            "board": card_names(hand.board),
            "pot": hand.pot + sum(hand.bets),
            "high_bet": hand.high_bet,
            "to_call": min(owed(hand, own), hand.stacks[own]),
            "played": _move(hand, own, kind, amount if kind == "raise" else None),
            "mix": [
                {**_move(hand, own, move.type, move.to), "share": share}
                for move, share in mix
                if share
            ],
            "no_answer": None if mix else "rare_spot" if is_usual else "unusual_blinds",
        }


def _move(hand: Hand, seat: Seat, kind: str, to: int | None) -> AdvisedMove:
    total = hand.high_bet if kind == "call" else to or 0
    return {"type": kind, "to": to, "all_in": total >= hand.bets[seat] + hand.stacks[seat]}
