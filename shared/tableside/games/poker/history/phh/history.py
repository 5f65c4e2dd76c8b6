"""One hand's PHH fields, checked and put in the engine's terms."""

from dataclasses import dataclass

from tableside.errors import Invalid
from tableside.games.poker.hand import Seat, Stakes
from tableside.games.poker.history.phh import fields as read
from tableside.games.poker.history.phh.amounts import UNKNOWN_STACK, Amount, chips_per_unit
from tableside.games.poker.history.phh.codes import read_game
from tableside.games.poker.history.phh.files import Fields
from tableside.games.poker.history.phh.forced_bets import read_stakes
from tableside.games.poker.history.phh.notation import Action, parse_action, parse_player
from tableside.games.poker.variants.catalogue import VARIANTS
from tableside.games.poker.variants.games import PokerGame

MAX_PLAYERS = 23
MAX_ACTIONS = 10_000


@dataclass(slots=True)
class WrittenHand:
    game: PokerGame
    scale: int
    """Chips to one unit of the file's amounts. `stacks` and `stakes` are in chips."""
    stacks: list[int]
    stakes: Stakes
    written: list[str]
    """The actions as the file has them."""
    actions: list[Action]
    unreadable: Invalid | None
    """What is wrong with the action after those. An earlier fault comes first."""
    recorded: list[Amount | None] | None
    """`finishing_stacks`, with None for each that cannot be checked."""
    winnings: list[Amount] | None
    winners: list[list[list[Seat]]] | None
    """Who won each pot of a hand played with real cards: the whole of it, or each part in turn."""


def read_history(fields: Fields) -> WrittenHand:
    game = read_game(read.required(fields, "variant"), fields.get("_limit"))
    stacks = _starting_stacks(fields, game)
    written_stakes = read_stakes(fields, game, len(stacks))
    written = _written_actions(fields)
    actions, unreadable = _parse_actions(written)

    bets = [action.amount for action in actions if action.amount]
    scale = chips_per_unit({*filter(None, stacks), *written_stakes.amounts, *bets})
    stakes = written_stakes.in_chips(scale)
    if not any(stakes.live) and _is_bomb_pot(game, stakes, actions):
        stakes.opener = None
    return WrittenHand(
        game,
        scale,
        [UNKNOWN_STACK if stack is None else int(stack * scale) for stack in stacks],
        stakes,
        written,
        actions,
        unreadable,
        _recorded(fields, stacks),
        _winnings(fields, len(stacks)),
        _winners(fields),
    )


def _starting_stacks(fields: Fields, game: PokerGame) -> list[Amount | None]:
    stacks = read.stacks(fields, "starting_stacks")
    variant = VARIANTS[game.variant]
    served = (len(variant.pack) - variant.board_sizes[-1]) // variant.hand_sizes[0]
    most = variant.seats if variant.family == "stud" else min(MAX_PLAYERS, served)
    if not 2 <= len(stacks) <= most:
        raise Invalid(
            "bad_field",
            "A hand of this game has 2 to {most} players, not {players}.",
            most=most,
            players=len(stacks),
        )
    if 0 in stacks or min(filter(None, stacks), default=0) < 0:
        raise Invalid("bad_field", "starting_stacks must be above zero.")
    return stacks


def _is_bomb_pot(game: PokerGame, stakes: Stakes, actions: list[Action]) -> bool:
    """Asked of a hand with no blinds. PHH has no field for it: nobody bets before the flop."""
    if VARIANTS[game.variant].family != "board" or not any(stakes.antes):
        return False
    first = next((action.verb for action in actions if action.verb not in ("dh", "")), None)
    return first in ("db", "sd")


def _recorded(fields: Fields, starting: list[Amount | None]) -> list[Amount | None] | None:
    if "finishing_stacks" not in fields:
        return None
    stacks = read.stacks(fields, "finishing_stacks")
    read.check_count("finishing_stacks", len(stacks), len(starting))
    if None in starting:
        stacks = [start and end for start, end in zip(starting, stacks, strict=True)]
    return stacks if stacks.count(None) < len(stacks) else None


def _winnings(fields: Fields, players: int) -> list[Amount] | None:
    """Converters write all zeros where they could not read who won."""
    if "winnings" not in fields or not any(winnings := read.amounts(fields, "winnings")):
        return None
    read.check_count("winnings", len(winnings), players)
    if min(winnings) < 0:
        raise Invalid("bad_field", "winnings are what each took from the pots: none is negative.")
    return winnings


def _written_actions(fields: Fields) -> list[str]:
    actions = read.required(fields, "actions")
    if type(actions) is not list or not set(map(type, actions)) <= {str}:
        raise Invalid("bad_field", "actions must be a list of strings.")
    if len(actions) > MAX_ACTIONS:
        raise Invalid("bad_field", "A hand has at most {most} actions.", most=MAX_ACTIONS)
    return actions


def _parse_actions(written: list[str]) -> tuple[list[Action], Invalid | None]:
    actions: list[Action] = []
    try:
        actions.extend(map(parse_action, written))
    except Invalid as refusal:
        return actions, refusal
    return actions, None


def _winners(fields: Fields) -> list[list[list[Seat]]] | None:
    if "_winners" in fields:
        return [_by_pot(fields["_winners"], "_winners")]
    if "_part_winners" not in fields:
        return None
    parts = fields["_part_winners"]
    return [_by_pot(part, "Each of _part_winners") for part in _listed(parts, "_part_winners")]


def _by_pot(pots: object, subject: str) -> list[list[Seat]]:
    return [
        [parse_player(str(player).strip()) for player in _listed(pot, subject)]
        for pot in _listed(pots, subject)
    ]


def _listed(value: object, subject: str) -> list[object]:
    if type(value) is not list:
        raise Invalid(
            "bad_field", "{subject} must hold a list of players for each pot.", subject=subject
        )
    return value
