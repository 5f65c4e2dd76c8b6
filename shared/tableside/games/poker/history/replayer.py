"""A recorded hand, step by step. This only adds up what the record says, and applies no rule."""

from collections.abc import Iterator, Mapping

from typing_extensions import TypedDict

from tableside.cards import card_names
from tableside.games.poker.hand import MOVES, Stakes
from tableside.games.poker.history.sight import cards_seen
from tableside.games.poker.moves import chips_added
from tableside.games.poker.result_shapes import HandResult
from tableside.games.poker.shapes import BlindsView, PostView
from tableside.games.poker.table.records import recorded_result
from tableside.games.poker.table.result import result_view
from tableside.games.poker.table.state import PlayedHand
from tableside.games.poker.table.views import posts_view
from tableside.step import Json, PlayerId


class ReplayedPlayer(TypedDict):
    player_id: PlayerId
    name: str
    stack: int
    cards: list[str] | None


class ReplayStep(TypedDict):
    """The table as it stood after one thing happened. The lists go by seat."""

    type: str
    player_id: PlayerId | None
    amount: int | None
    to: int | None
    discarded: int | None
    street: str
    board: list[str]
    second_board: list[str] | None
    cards: list[list[str | None]] | None
    """Null in a game where they never change. A card that the viewer may not see is null."""
    pot: int
    stacks: list[int]
    bets: list[int]
    folded: list[bool]


class ReplayedHand(HandResult, BlindsView):
    players: list[ReplayedPlayer]
    button: PlayerId | None
    posts: list[PostView]
    bomb_pot: bool
    steps: list[ReplayStep]


def replay_view(
    record: Json, names: Mapping[PlayerId, str], viewer: PlayerId | None
) -> ReplayedHand:
    played, hand = recorded_result(record), record["hand"]
    small_blind, big_blind, ante = record["blinds"]
    stakes = Stakes(**hand["stakes"])
    return {
        **result_view(played, viewer),
        "small_blind": small_blind,
        "big_blind": big_blind,
        "ante": ante,
        "players": [
            {
                "player_id": player,
                "name": names[player],
                "stack": played.starting_stacks[seat],
                "cards": (card_names(played.cards[seat]) or None)
                if player == viewer or seat in played.shown
                else None,
            }
            for seat, player in enumerate(played.players)
        ],
        "button": None if record["dead_button"] else played.players[-1],
        "posts": posts_view(stakes, played.players, hand["posts"]),
        "bomb_pot": stakes.is_bomb_pot,
        "steps": list(_steps(played, hand, viewer)),
    }


def _steps(played: PlayedHand, hand: Json, viewer: PlayerId | None) -> Iterator[ReplayStep]:
    posts, seats = hand["posts"], len(played.players)
    stacks = [stack - sum(paid) for stack, paid in zip(played.starting_stacks, posts, strict=True)]
    bets = [live for _, live, _ in posts]
    pot = sum(ante + dead for ante, _, dead in posts)
    folded = [False] * seats
    variant, street = played.variant, 0
    own = played.players.index(viewer) if viewer in played.players else None
    sights = cards_seen(played, hand, own)
    cards = next(sights)
    yet_to_agree = sum(kind == "run_twice" for kind, _, _ in hand["log"])

    def now(kind: str) -> ReplayStep:
        # Stud's common card is on no street's list.
        size = None if street == variant.last_street else variant.board_sizes[street]
        second_board = None if yet_to_agree else played.second_board
        return {
            "type": kind,
            "player_id": None,
            "amount": None,
            "to": None,
            "discarded": None,
            "street": variant.streets[street].name,
            "board": card_names(played.board[:size]),
            "second_board": None if second_board is None else card_names(second_board[:size]),
            "cards": cards,
            "pot": pot,
            "stacks": list(stacks),
            "bets": list(bets),
            "folded": list(folded),
        }

    yield now("deal")
    for kind, seat, amount in hand["log"]:
        cards = next(sights)
        if kind == "deal":
            pot, bets, street = pot + sum(bets), [0] * seats, amount
            yield now("board")
        elif kind in MOVES:
            added = chips_added(kind, amount, bets[seat])
            stacks[seat] -= added
            bets[seat] += added
            folded[seat] = kind == "fold"
            yet_to_agree -= kind == "run_twice"
            yield now(kind) | {
                "player_id": played.players[seat],
                "amount": added,
                "to": bets[seat],
                "discarded": amount if kind == "discard" else None,
            }
    pot, bets, stacks = 0, [0] * seats, played.stacks
    yield now("result")
