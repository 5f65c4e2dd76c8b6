"""A finished hand as the players see it: who showed what, and who won each pot with what."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from tableside.cards import Card, card_names
from tableside.errors import Illegal
from tableside.game import Json, PlayerId
from tableside.games.poker.hand import RIVER, Hand, Seat, can_show, show, winnings
from tableside.games.poker.table.state import PlayedHand, Table
from tableside.games.poker.variants.equity import equities
from tableside.games.poker.variants.hand_names import HandName, name_five, name_two
from tableside.games.poker.variants.strength import best_five

BOARD_SIZES = (0, 3, 4, 5)
RUN_OUT_SAMPLES = 1000
"""Enough to be exact after the flop, where at most 990 run-outs remain."""


def run_out_chances(hand: Hand) -> list[list[int]]:
    """For each street that was dealt with the hands face up, the chances before it."""
    kinds = [kind for kind, _, _ in hand.log]
    streets = kinds[kinds.index("show") :].count("deal") if hand.shown else 0
    if not streets:
        return []
    tabled = [hand.cards[seat] for seat in hand.live]
    # Not the game's own randomness: an estimate must not draw on the source of its shuffles.
    rng = Random(0)
    return [
        [
            round(1000 * share)
            for share in equities(tabled, hand.board[:size], rng=rng, samples=RUN_OUT_SAMPLES)
        ]
        for size in BOARD_SIZES[RIVER - streets : RIVER]
    ]


def may_show(table: Table, player: PlayerId) -> bool:
    played = _own_last_hand(table, player)
    return played is not None and can_show(played.hand, played.players.index(player))


def show_cards(table: Table, player: PlayerId) -> None:
    played = _own_last_hand(table, player)
    if played is None:
        raise Illegal("no_cards", "You can show your cards once a hand that you played is over.")
    seat = played.players.index(player)
    show(played.hand, seat)
    played.shown_late.append(seat)


def holding(cards: Sequence[Card], board: Sequence[Card]) -> Json:
    """The `name` and `best_five` of a player's cards."""
    if not board:
        name, five = name_two(cards), None
    else:
        name, five = _best_hand((*cards, *board))
    return {"name": str(name.full), "best_five": five and card_names(five)}


def result_view(played: PlayedHand, viewer: PlayerId | None) -> Json:
    hand, players = played.hand, played.players
    showdown = len(hand.live) > 1
    shown = {seat: _cards_view(hand, seat) for seat in hand.shown}
    names = {seat: cards["hand_name"] for seat, cards in shown.items() if showdown}
    own = players.index(viewer) if viewer in players else None
    return {
        "hand_number": played.number,
        "board": card_names(hand.board),
        "showdown": showdown,
        "shown": [{"player_id": players[seat], **cards} for seat, cards in shown.items()],
        "mucked": [players[seat] for seat in hand.mucked if seat not in shown],
        "yours": _cards_view(hand, own) if own is not None and hand.cards[own] else None,
        "winnings": [
            {"player_id": players[seat], "amount": chips, "hand_name": names.get(seat)}
            for seat, chips in enumerate(winnings(hand))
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
                "hand_name": names.get(pot.winners[0]),
            }
            for pot in hand.awards
        ],
        "returned": hand.uncalled
        and {"player_id": players[hand.uncalled[0]], "amount": hand.uncalled[1]},
        "net": {
            player: after - before
            for player, before, after in zip(
                players, hand.starting_stacks, hand.stacks, strict=True
            )
        },
        "run_out": _run_out_view(played),
    }


def _own_last_hand(table: Table, player: PlayerId) -> PlayedHand | None:
    played = table.last_hand
    return played if played and table.witness(player, played.number) in played.players else None


@lru_cache(maxsize=256)
def _best_hand(cards: tuple[Card, ...]) -> tuple[HandName, Sequence[Card]]:
    """Cached, since every watcher's view of every change asks again."""
    five = best_five(cards)
    return name_five(five), five


def _cards_view(hand: Hand, seat: Seat) -> Json:
    held = holding(hand.cards[seat], hand.board)
    return {
        "cards": card_names(hand.cards[seat]),
        "hand_name": held["name"] if hand.board else None,
        "best_five": held["best_five"],
    }


def _run_out_view(played: PlayedHand) -> list[Json] | None:
    if not played.chances:
        return None
    tabled = [played.players[seat] for seat in played.hand.live]
    sizes = BOARD_SIZES[RIVER - len(played.chances) : RIVER]
    return [
        {
            "board_size": size,
            "chances": {player: each / 1000 for player, each in zip(tabled, chances, strict=True)},
        }
        for size, chances in zip(sizes, played.chances, strict=True)
    ]
