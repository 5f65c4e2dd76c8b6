"""One hand's PHH fields, checked and put in the engine's terms."""

from collections.abc import Sequence
from dataclasses import dataclass

from tableside.errors import Invalid
from tableside.games.poker.hand import Seat, Stakes
from tableside.games.poker.history.phh.amounts import (
    Amount,
    are_plain,
    check_amount,
    chips_per_unit,
)
from tableside.games.poker.history.phh.files import Fields
from tableside.games.poker.history.phh.notation import Action, parse_action, parse_player

MAX_PLAYERS = 23
MAX_ACTIONS = 10_000

VARIANTS = {
    "FT": "fixed-limit Texas hold'em",
    "NS": "no-limit short-deck hold'em",
    "PO": "pot-limit Omaha",
    "FO/8": "fixed-limit Omaha high-low",
    "F7S": "fixed-limit seven card stud",
    "F7S/8": "fixed-limit seven card stud high-low",
    "FR": "fixed-limit razz",
    "N2L1D": "no-limit deuce-to-seven single draw",
    "F2L3D": "fixed-limit deuce-to-seven triple draw",
    "FB": "fixed-limit badugi",
}


@dataclass(slots=True)
class WrittenHand:
    scale: int
    """Chips to one unit of the file's amounts. `stacks` and `stakes` are in chips."""
    stacks: list[int]
    stakes: Stakes
    written: list[str]
    """The actions as the file has them."""
    actions: list[Action | Invalid]
    """An unreadable action ends the list as a refusal, so that earlier faults come first..


    """
    recorded: list[Amount] | None
    winners: list[list[Seat]] | None
    """Who won each pot of a hand played with real cards."""


def read_history(fields: Fields) -> WrittenHand:
    _check_variant(fields)
    stacks = _amounts(fields, "starting_stacks")
    players = len(stacks)
    if not 2 <= players <= MAX_PLAYERS:
        raise Invalid(
            "bad_field",
            "A hand has 2 to {most} players, not {players}.",
            most=MAX_PLAYERS,
            players=players,
        )
    antes = _forced_bets(fields, "antes", players)
    blinds = _forced_bets(fields, "blinds_or_straddles", players)
    min_bet = check_amount(_required(fields, "min_bet"), "min_bet")
    matched_ante = check_amount(fields.get("_matched_ante", 0), "_matched_ante")
    if min(*stacks, min_bet) <= 0:
        raise Invalid("bad_field", "starting_stacks and min_bet must be above zero.")
    if min(*antes, matched_ante) < 0:
        raise Invalid("bad_field", "antes cannot be negative.")

    written = _written_actions(fields)
    actions = _parse_actions(written)
    bets = [action.amount for action in actions if type(action) is Action]
    scale = chips_per_unit([*stacks, *antes, *blinds, min_bet, matched_ante, *bets])

    def chips(amounts: Sequence[Amount]) -> list[int]:
        return [int(amount * scale) for amount in amounts]

    stakes = _stakes(int(min_bet * scale), chips(blinds))
    _add_antes(stakes, chips(antes), _is_trimmed(fields), int(matched_ante * scale))
    recorded = _recorded(fields, players)
    return WrittenHand(scale, chips(stacks), stakes, written, actions, recorded, _winners(fields))


def _stakes(min_bet: int, blinds: list[int]) -> Stakes:
    """Play opens after the last of the largest blinds. A negative one is a post, with no say."""
    players = len(blinds)
    seats = [1, 0] if players == 2 else list(range(players))
    posted = [(chips, at) for at, chips in enumerate(blinds) if chips > 0]
    big_blinds = [seats[at] for chips, at in posted if chips <= min_bet]
    return Stakes(
        min_bet=min_bet,
        antes=[0] * players,
        live=[abs(blinds[at]) for at in seats],
        dead=[0] * players,
        opener=(seats[max(posted)[1]] + 1) % players if posted else 0,
        big_blind_seat=big_blinds[-1] if big_blinds else None,
    )


def _add_antes(stakes: Stakes, antes: list[int], trimmed: bool, matched_ante: int) -> None:
    if len(antes) == 2:
        antes.reverse()
    payers = [seat for seat, ante in enumerate(antes) if ante]
    if matched_ante:
        stakes.antes = [matched_ante] * len(antes)
        stakes.dead = [max(0, ante - matched_ante) for ante in antes]
    elif trimmed:
        # Like any bet, the part of an ante that nobody matches is not at stake.
        matched = sorted(antes)[-2]
        stakes.antes = [min(ante, matched) for ante in antes]
    elif payers == [stakes.big_blind_seat]:
        stakes.dead = antes
    else:
        stakes.antes = antes
        stakes.antes_matched = False


def _check_variant(fields: Fields) -> None:
    variant = str(_required(fields, "variant")).strip().upper()
    if variant != "NT":
        name = f"{variant} ({VARIANTS[variant]})" if variant in VARIANTS else repr(variant[:20])
        raise Invalid("other_variant", "The variant is {name}. Only NT can be replayed.", name=name)


def _required(fields: Fields, name: str) -> object:
    if name not in fields:
        raise Invalid("bad_field", "The hand has no {name}.", name=name)
    return fields[name]


def _amounts(fields: Fields, name: str) -> list[Amount]:
    values = _required(fields, name)
    if type(values) is not list:
        raise Invalid("bad_field", "{name} must be a list of numbers.", name=name)
    if are_plain(values):
        return values
    subject = f"Each of {name}"
    return [check_amount(value, subject) for value in values]


def _forced_bets(fields: Fields, name: str, players: int) -> list[Amount]:
    """Trailing zeros may be left out."""
    amounts = _amounts(fields, name)
    if len(amounts) > players:
        raise Invalid(
            "bad_field",
            "{name} has {count} entries for {players} players.",
            name=name,
            count=len(amounts),
            players=players,
        )
    return amounts + [0] * (players - len(amounts))


def _is_trimmed(fields: Fields) -> bool:
    trimmed = fields.get("ante_trimming_status", False)
    if type(trimmed) is not bool:
        raise Invalid("bad_field", "ante_trimming_status must be true or false, without quotes.")
    return trimmed


def _recorded(fields: Fields, players: int) -> list[Amount] | None:
    if "finishing_stacks" not in fields:
        return None
    stacks = _amounts(fields, "finishing_stacks")
    if len(stacks) != players:
        raise Invalid(
            "bad_field",
            "finishing_stacks has {count} entries for {players} players.",
            count=len(stacks),
            players=players,
        )
    return stacks


def _written_actions(fields: Fields) -> list[str]:
    actions = _required(fields, "actions")
    if type(actions) is not list or not set(map(type, actions)) <= {str}:
        raise Invalid("bad_field", "actions must be a list of strings.")
    if len(actions) > MAX_ACTIONS:
        raise Invalid("bad_field", "A hand has at most {most} actions.", most=MAX_ACTIONS)
    return actions


def _parse_actions(written: list[str]) -> list[Action | Invalid]:
    actions: list[Action | Invalid] = []
    try:
        for text in written:
            actions.append(parse_action(text))
    except Invalid as refusal:
        actions.append(refusal)
    return actions


def _winners(fields: Fields) -> list[list[Seat]] | None:
    pots = fields.get("_winners")
    if pots is None:
        return None
    if type(pots) is not list or not all(type(pot) is list for pot in pots):
        raise Invalid("bad_field", "_winners must hold a list of players for each pot.")
    return [[parse_player(str(player).strip()) for player in pot] for pot in pots]
