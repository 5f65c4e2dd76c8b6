"""A recorded hand as PHH, for one viewer.

>>> from tableside.cards import parse_cards
>>> from tableside.games.poker.hand import act, blinds, start_hand
>>> from tableside.games.poker.table.records import record_hand
>>> hand = start_hand([500, 500], blinds(2, 5, 10), parse_cards("AsAd KsKd 2c7d9h Jc 3s"))
>>> act(hand, 1, "fold")
>>> phh_fields(record_hand(hand), viewer=0)["actions"]
['d dh p1 AsAd', 'd dh p2 ????', 'p2 f']
"""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any

from tableside.games.poker.hand import Seat, Stakes
from tableside.games.poker.history.phh.codes import CODES, game_fields
from tableside.games.poker.history.phh.export_actions import (
    Record,
    Viewer,
    was_decided_by_host,
    written_actions,
)
from tableside.games.poker.history.phh.short_blind import complete_short_blind
from tableside.games.poker.table.records import recorded_game
from tableside.games.poker.variants.catalogue import VARIANTS


def export_hand(
    record: Record, number: int, viewer: Viewer = None, names: Sequence[str] | None = None
) -> str:
    """One table of a `.phhs` file; join several as they are. `viewer` and `names` go by seat."""
    import tomli_w

    fields = phh_fields(record, viewer) | {"hand": number}
    if names is not None:
        fields["players"] = list(names)
    return tomli_w.dumps({str(number): fields}) + "\n"


def phh_fields(record: Record, viewer: Viewer = None) -> dict[str, Any]:
    """The hand with no cards but the viewer's own and those that everyone saw."""
    game, stakes = recorded_game(record), Stakes(**record["stakes"])
    antes = _antes(stakes, record["posts"])
    # Under a limit, a smaller bet or blind would change the size of every raise.
    if game in CODES and game.limit == "no_limit":
        completed = complete_short_blind(record["starting_stacks"], stakes, record["log"])
        if completed:
            stakes, record = completed.stakes, record | {"log": completed.log}
    return {
        **game_fields(game),
        **antes,
        **_bet_sizes(stakes, game.limit),
        "starting_stacks": record["starting_stacks"],
        "actions": written_actions(record, viewer),
        "finishing_stacks": record["finishing_stacks"],
        **dict(_extras(record, stakes)),
    }


def _bet_sizes(stakes: Stakes, limit: str) -> dict[str, Any]:
    forced: dict[str, Any] = {"bring_in": stakes.bring_in}
    if not stakes.bring_in:
        forced = {"blinds_or_straddles": _in_phh_order(_blinds(stakes))}
    if limit == "fixed_limit":
        big_bet = stakes.big_bet or 2 * stakes.min_bet
        return forced | {"small_bet": stakes.min_bet, "big_bet": big_bet}
    return forced | {"min_bet": stakes.min_bet}


def _in_phh_order(amounts: list[int]) -> list[int]:
    """Heads-up, PHH lists the forced bets in reverse."""
    return amounts[::-1] if len(amounts) == 2 else amounts


def _antes(stakes: Stakes, paid: list[list[int]]) -> dict[str, Any]:
    """PHH has no dead blind, and readers differ on whether a big-blind ante precedes the blind.

    So dead money is written as antes, in the amounts that were really paid.
    """
    if not any(dead for _, _, dead in paid):
        return {"ante_trimming_status": stakes.antes_matched, "antes": _in_phh_order(stakes.antes)}
    fields = {
        "ante_trimming_status": False,
        "antes": _in_phh_order([ante + dead for ante, _, dead in paid]),
    }
    if stakes.antes_matched and [ante for ante, _, _ in paid] != stakes.antes:
        fields["_matched_ante"] = max(stakes.antes)
    return fields


def _blinds(stakes: Stakes) -> list[int]:
    """A negative amount is a post: it is live, but has no say in who acts first."""
    last_blind = stakes.big_blind_seat if stakes.straddle_seat is None else stakes.straddle_seat
    signed = [-chips for chips in stakes.live]
    for seat in (stakes.small_blind_seat, stakes.big_blind_seat, last_blind):
        if seat is not None:
            signed[seat] = stakes.live[seat]
    small = stakes.small_blind_seat
    # Of two equal blinds, a reader takes the later seat's for the big one.
    if small == len(signed) - 1 and signed[small] == signed[0]:
        signed[small] = -signed[small]
    return signed


def _extras(record: Record, stakes: Stakes) -> Iterator[tuple[str, Any]]:
    """What bears on the hand, but has no field in PHH."""
    if recorded_game(record).limit == "pot_limit" and (dead := stakes.dead_blinds):
        yield "_dead_blinds", dead
    if any(kind == "bounty" for kind, _, _ in record["log"]):
        yield "_seven_deuce_bounty", stakes.seven_deuce
    if not was_decided_by_host(record):
        return
    pots = record["pots"]
    if not any("parts" in pot for pot in pots):
        yield "_winners", [_players(pot["winners"]) for pot in pots]
        return
    halves = VARIANTS[recorded_game(record).variant].halves
    parts = product(range(2 if "second_board" in record else 1), halves)
    yield "_part_winners", [[_part_winners(pot, *part) for pot in pots] for part in parts]


def _part_winners(pot: Record, board: int, half: str) -> list[str]:
    paid = {(part["board"], part["half"]): part["winners"] for part in pot["parts"]}
    return _players(paid.get((board, half), []))


def _players(seats: list[Seat]) -> list[str]:
    return [f"p{seat + 1}" for seat in seats]
