"""A format-1 record of a hand has its moves and each pot's winners, but not the pots.

This works them out by the rules that the hand was played under.
"""

from typing import Any

Json = dict[str, Any]


def upgrade_hand_record(record: Json) -> Json:
    hand = dict(record["hand"])
    winners = hand.pop("winners")
    posts = _posts(hand["stakes"], hand["starting_stacks"])
    paid, dead = _paid_and_dead(hand, posts)
    behind = [
        stack - sum(put) for stack, *put in zip(hand["starting_stacks"], paid, dead, strict=True)
    ]

    *_, matched, most = sorted(paid)
    uncalled = None
    if most > matched:
        seat = paid.index(most)
        uncalled = [seat, most - matched]
        paid[seat], behind[seat] = matched, behind[seat] + most - matched

    folded = {seat for kind, seat, _ in hand["log"] if kind == "fold"}
    live = {seat: chips for seat, chips in enumerate(behind) if seat not in folded}
    pots = [
        {"amount": amount, "seats": seats, "winners": won, "shares": _shares(amount, len(won))}
        for (amount, seats), won in zip(_pots(paid, sum(dead), live), winners, strict=True)
    ]
    return record | {
        "hand": hand | {"posts": posts, "pots": pots, "uncalled": uncalled},
        # Format 1 did not keep these.
        **dict.fromkeys(("dealt_ms", "ended_ms", "chairs", "button_chair")),
    }


def _posts(stakes: Json, stacks: list[int]) -> list[list[int]]:
    posts = []
    for seat, stack in enumerate(stacks):
        ante = min(stakes["antes"][seat], stack)
        live = min(stakes["live"][seat], stack - ante)
        posts.append([ante, live, min(stakes["dead"][seat], stack - ante - live)])
    return posts


def _paid_and_dead(hand: Json, posts: list[list[int]]) -> tuple[list[int], list[int]]:
    """A table always matched its antes, so they count as paid."""
    paid = [ante + live for ante, live, _ in posts]
    bets = [live for _, live, _ in posts]
    for kind, seat, amount in hand["log"]:
        if kind == "deal":
            bets = [0] * len(bets)
        elif kind in ("call", "raise"):
            added = amount - bets[seat] if kind == "raise" else amount
            bets[seat] += added
            paid[seat] += added
    return paid, [dead for _, _, dead in posts]


def _pots(paid: list[int], dead: int, live: dict[int, int]) -> list[tuple[int, list[int]]]:
    """Each pot's amount and who could win it. `live` has the chips left to those still in."""
    pots, taken = [], 0
    for cap in sorted({paid[seat] for seat, behind in live.items() if not behind}):
        reached = dead + sum(min(chips, cap) for chips in paid)
        if reached > taken:
            seats = [seat for seat, behind in live.items() if behind or paid[seat] >= cap]
            pots.append((reached - taken, seats))
            taken = reached
    if rest := dead + sum(paid) - taken:
        if seats := [seat for seat, behind in live.items() if behind]:
            pots.append((rest, seats))
        else:
            pots[-1] = (pots[-1][0] + rest, pots[-1][1])
    return pots


def _shares(amount: int, winners: int) -> list[int]:
    share, odd_chips = divmod(amount, winners)
    return [share + 1] * odd_chips + [share] * (winners - odd_chips)
