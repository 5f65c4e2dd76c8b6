"""A turn to bet in Hold'em as a bot would be shown it, for a hand that is at no table."""

from collections.abc import Iterator, Mapping, Sequence

from tableside.cards import card_names, parse_cards
from tableside.games.poker.hand import (
    BETS,
    UNKNOWN,
    Hand,
    Rules,
    Seat,
    Stakes,
    act,
    legal_moves,
    posts,
    start_hand,
)
from tableside.games.poker.moves import moves_view
from tableside.games.poker.shapes import Payout
from tableside.games.poker.table.next_hand import LONGEST_BETTING
from tableside.games.poker.table.views import posts_view
from tableside.step import Json, PlayerId


def turns_of(recorded: Json, own: Seat) -> Iterator[tuple[Hand, str, int]]:
    """A recorded hand as it stood at each of one seat's turns to bet, and the move then made.

    It is dealt again without the other seats' cards, so it stops short of any showdown.
    """
    stacks = recorded["starting_stacks"]
    moves = [event for event in recorded["log"] if event[0] in BETS]
    while moves and moves[-1][1] != own:
        moves.pop()
    if not moves:
        return
    pack = [UNKNOWN] * 2 * len(stacks) + parse_cards(recorded["board"])
    pack[2 * own : 2 * own + 2] = parse_cards(recorded["cards"][own])
    rules = Rules(all_in_only_after=LONGEST_BETTING)
    hand = start_hand(stacks, Stakes(**recorded["stakes"]), pack, rules)
    for number, (kind, seat, amount) in enumerate(moves, 1):
        if seat == own:
            yield hand, kind, amount
        if number < len(moves):
            act(hand, seat, kind, amount)


def turn_view(
    hand: Hand,
    players: Sequence[PlayerId],
    waiting: Mapping[PlayerId, int] | None = None,
    payouts: Sequence[Payout] | None = None,
) -> Json:
    """The fields that the built-in bots read, for the seat to act. It has no other seat's cards.

    `waiting` has the stacks of those who were not dealt in, which bear on a tournament's prizes.
    """
    paid, own = posts(hand.stakes, hand.starting_stacks), hand.queue[0]
    seats = [
        {
            "player_id": player,
            "stack": hand.stacks[seat],
            "bet": hand.bets[seat],
            "cards": card_names(hand.cards[seat]) if seat == own else None,
            "status": "playing"
            if seat in hand.able
            else "all_in"
            if seat in hand.live
            else "folded",
        }
        for seat, player in enumerate(players)
    ]
    seats += [
        {"player_id": player, "stack": stack, "bet": 0, "cards": None, "status": "waiting"}
        for player, stack in (waiting or {}).items()
    ]
    state = {
        "game": {"variant": "holdem", "limit": "no_limit", "asking": "bet", "bomb_pot": False},
        "street": hand.variant.streets[hand.street].name,
        "button": len(players) - 1,
        "big_blind": hand.stakes.min_bet,
        "board": card_names(hand.board),
        "seats": seats,
        "payouts": payouts,
        "posts": posts_view(hand.stakes, players, paid),
        "actions": moves_view(hand.log, players, [live for _, live, _ in paid], hand.variant),
    }
    return {"you": players[own], "legal": legal_moves(hand), "state": state}
