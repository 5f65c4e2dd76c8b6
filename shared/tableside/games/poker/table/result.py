"""A finished hand as the players see it: who showed what, and who won each pot with what."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from tableside.cards import Card, card_names
from tableside.games.poker.hand import Seat
from tableside.games.poker.shapes import (
    HandResult,
    HeldCards,
    NamedHand,
    Outcome,
    OwnHand,
    RunOutStreet,
)
from tableside.games.poker.table.run_out import board_sizes
from tableside.games.poker.table.state import PlayedHand
from tableside.games.poker.variants.hand_names import HandName, name_five, name_two
from tableside.games.poker.variants.strength import best_five
from tableside.step import PlayerId

_UNNAMED: NamedHand = {"hand_name": None, "hand_message": None, "short_hand_message": None}


class _Holding(NamedTuple):
    name: HandName
    english: str
    five: Sequence[Card] | None


def own_hand(cards: Sequence[Card], board: Sequence[Card]) -> OwnHand:
    held = _holding((*cards, *board))
    return {
        "name": held.english,
        "message": held.name.full.as_json(),
        "best_five": card_names(held.five) if held.five else None,
    }


def result_view(played: PlayedHand, viewer: PlayerId | None) -> HandResult:
    players, showdown = played.players, len(played.live) > 1
    names = {seat: _named(played, seat) for seat in played.shown if showdown}
    own = players.index(viewer) if viewer in players else None
    won: Counter[Seat] = Counter()
    for pot in played.pots:
        won.update(dict(zip(pot.winners, pot.shares, strict=True)))
    return {
        "hand_number": played.number,
        "board": card_names(played.board),
        "showdown": showdown,
        "shown": [{"player_id": players[seat], **_held(played, seat)} for seat in played.shown],
        "mucked": [players[seat] for seat in played.mucked if seat not in played.shown],
        "yours": _held(played, own) if own is not None and played.cards[own] else None,
        "your_outcome": None if own is None else _outcome(played, own, names),
        "winning_cards": _winning_cards(played) if showdown else [],
        "winnings": [
            {"player_id": players[seat], "amount": chips, **names.get(seat, _UNNAMED)}
            for seat, chips in sorted(won.items())
            if chips
        ],
        "pots": [
            {
                "amount": pot.amount,
                "eligible": [players[seat] for seat in pot.seats],
                "winners": [
                    {"player_id": players[seat], "amount": chips}
                    for seat, chips in zip(pot.winners, pot.shares, strict=True)
                ],
                **names.get(pot.winners[0], _UNNAMED),
            }
            for pot in played.pots
        ],
        "returned": played.uncalled
        and {"player_id": players[played.uncalled[0]], "amount": played.uncalled[1]},
        "net": {
            player: after - before
            for player, before, after in zip(
                players, played.starting_stacks, played.stacks, strict=True
            )
        },
        "run_out": _run_out_view(played, won),
    }


@lru_cache(maxsize=4096)
def _holding(cards: tuple[Card, ...]) -> _Holding:
    """Cached, since every watcher's view of every change asks again."""
    five = best_five(cards) if len(cards) >= 5 else None
    name = name_five(five) if five else name_two(cards)
    return _Holding(name, str(name.full), five)


def _named(played: PlayedHand, seat: Seat) -> NamedHand:
    if not played.board:
        return _UNNAMED
    held = _holding((*played.cards[seat], *played.board))
    return {
        "hand_name": held.english,
        "hand_message": held.name.full.as_json(),
        "short_hand_message": held.name.short.as_json(),
    }


def _held(played: PlayedHand, seat: Seat) -> HeldCards:
    five = _holding((*played.cards[seat], *played.board)).five
    return {
        "cards": card_names(played.cards[seat]),
        "best_five": card_names(five) if five else None,
        **_named(played, seat),
    }


def _outcome(played: PlayedHand, seat: Seat, names: Mapping[Seat, NamedHand]) -> Outcome:
    """`names` has the hands that were shown down."""
    pots = played.pots
    contested = [index for index, pot in enumerate(pots) if seat in pot.seats]
    if not contested:
        return {"type": "folded", "lost_pot": None}
    if len(played.live) == 1:
        return {"type": "uncontested", "lost_pot": None}
    for index in contested:
        if seat not in pots[index].winners:
            theirs = names.get(pots[index].winners[0])
            same_name = theirs is not None and theirs == _named(played, seat)
            return {"type": "lost_on_kicker" if same_name else "lost", "lost_pot": index}
    if len(pots[contested[0]].winners) > 1:
        return {"type": "split", "lost_pot": None}
    in_every_pot = len(contested) == len(pots)
    return {"type": "won" if in_every_pot else "won_without_side_pot", "lost_pot": None}


def _winning_cards(played: PlayedHand) -> list[str]:
    """The best five of each winner of the main pot. With real cards none are known."""
    fives = [
        _holding((*played.cards[seat], *played.board)).five or ()
        for seat in played.pots[0].winners
        if seat in played.shown
    ]
    return card_names(dict.fromkeys(card for five in fives for card in five))


def _run_out_view(played: PlayedHand, won: Counter[Seat]) -> list[RunOutStreet] | None:
    if not played.chances:
        return None
    tabled = [played.players[seat] for seat in played.live]
    unpaid = {played.players[seat]: played.stacks[seat] - won[seat] for seat in played.live}
    return [
        {
            "board_size": size,
            "chances": {player: each / 1000 for player, each in zip(tabled, chances, strict=True)},
            "stacks": unpaid,
        }
        for size, chances in zip(board_sizes(len(played.chances)), played.chances, strict=True)
    ]
