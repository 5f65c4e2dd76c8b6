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
from typing import Any

from tableside.games.poker.hand import Seat, Stakes
from tableside.games.poker.history.phh.short_blind import complete_short_blind

Record = dict[str, Any]

_STREET_CARDS = {1: slice(0, 6), 2: slice(6, 8), 3: slice(8, 10)}
_UNKNOWN_CARDS = "????"
_UNKNOWN_BOARD = "??" * 5


def export_hand(
    record: Record, number: int, viewer: Seat | None = None, names: Sequence[str] | None = None
) -> str:
    """One table of a `.phhs` file; join several as they are. `viewer` and `names` go by seat."""
    import tomli_w

    fields = phh_fields(record, viewer) | {"hand": number}
    if names is not None:
        fields["players"] = list(names)
    return tomli_w.dumps({str(number): fields}) + "\n"


def phh_fields(record: Record, viewer: Seat | None = None) -> dict[str, Any]:
    """The hand with no cards but the viewer's own and those that were shown."""
    stakes = Stakes(**record["stakes"])
    antes = _antes(stakes, record["posts"])
    if completed := complete_short_blind(record["starting_stacks"], stakes, record["log"]):
        stakes, record = completed.stakes, record | {"log": completed.log}
    fields = {
        "variant": "NT",
        **antes,
        "blinds_or_straddles": _in_phh_order(_blinds(stakes)),
        "min_bet": stakes.min_bet,
        "starting_stacks": record["starting_stacks"],
        "actions": [*_hole_cards(record, viewer), *_play(record)],
        "finishing_stacks": record["finishing_stacks"],
    }
    if _was_decided_by_host(record):
        fields["_winners"] = [[f"p{seat + 1}" for seat in pot["winners"]] for pot in record["pots"]]
    return fields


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


def _hole_cards(record: Record, viewer: Seat | None) -> Iterator[str]:
    seen = {viewer, *(seat for kind, seat, _ in record["log"] if kind == "show")}
    for seat, cards in enumerate(record["cards"]):
        yield f"d dh p{seat + 1} {cards if cards and seat in seen else _UNKNOWN_CARDS}"


def _play(record: Record) -> Iterator[str]:
    board = record["board"] or _UNKNOWN_BOARD
    gave_up = set()
    for kind, seat, amount in record["log"]:
        player = f"p{seat + 1}"
        if kind == "deal":
            yield f"d db {board[_STREET_CARDS[amount]]}"
        elif kind == "raise":
            yield f"{player} cbr {amount}"
        elif kind == "complete":
            yield f"{player} cbr {amount} # a call: the big blind is short"
        elif kind in ("check", "call"):
            yield f"{player} cc"
        elif kind in ("fold", "muck"):
            gave_up.add(seat)
            yield f"{player} f" if kind == "fold" else f"{player} sm"
        elif seat in gave_up:
            # PHH has no action for a show by a player who is out of the hand.
            yield f"# {player} showed {record['cards'][seat]}"
        else:
            yield f"{player} sm {record['cards'][seat]}"
    if _was_decided_by_host(record):
        winners = {seat for pot in record["pots"] for seat in pot["winners"]}
        for seat in range(len(record["cards"])):
            if seat not in gave_up and seat not in winners:
                yield f"p{seat + 1} sm"


def _was_decided_by_host(record: Record) -> bool:
    folds = sum(kind == "fold" for kind, _, _ in record["log"])
    return not any(record["cards"]) and len(record["cards"]) - folds > 1
