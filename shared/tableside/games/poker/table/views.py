"""The table as one viewer may see it. The only hidden cards read here are the viewer's own."""

from collections.abc import Sequence

from tableside.cards import card_names
from tableside.clock import Clock
from tableside.game import Json, PlayerId
from tableside.games.poker.formats.cash.game import blinds_owed
from tableside.games.poker.hand import STREETS, Hand, posts, pots
from tableside.games.poker.settings import Level
from tableside.games.poker.table.dealer import waiting_for
from tableside.games.poker.table.moves import moves_view
from tableside.games.poker.table.result import holding, result_view
from tableside.games.poker.table.seating import entry_range, why_closed
from tableside.games.poker.table.state import Seat, Table
from tableside.money.cents import apportion
from tableside.money.ledger import ledger
from tableside.money.prizes import paid_places, prize_pool

Posts = Sequence[tuple[int, int, int]]
"""What `posts` gives."""


def table_view(table: Table, viewer: PlayerId | None, clock: Clock) -> Json:
    settings, hand, offer = table.settings, table.hand, table.offer
    levels, blind_clock = settings.structure, table.blind_clock
    dealt_at, index = levels[table.hand_level], blind_clock.index
    has_next = index + 1 < len(levels)
    break_is_next = has_next and not blind_clock.on_break
    seats = table.seats if table.started else [table.seat(player) for player in table.players]
    has_prizes = settings.format == "tournament" and not table.for_battle
    paid = posts(hand.stakes, hand.starting_stacks) if hand else []
    return {
        "format": settings.format,
        "real_cards": settings.real_cards,
        "hand_number": table.hand_number,
        "street": hand and (STREETS[hand.street] if hand.queue else "showdown"),
        "button": _button_index(table),
        "small_blind": dealt_at.small_blind,
        "big_blind": dealt_at.big_blind,
        "ante": dealt_at.ante,
        "board": card_names(hand.board) if hand else [],
        "pot": hand.pot if hand else 0,
        "pots": pots_view(hand, table.dealt) if hand else [],
        "chips_in_play": sum([seat.stack for seat in seats]),
        "seats": [_seat_view(table, seat, viewer, clock) for seat in seats],
        "posts": posts_view(hand, table.dealt, paid) if hand else [],
        "actions": moves_view(hand, table.dealt, [live for _, live, _ in paid]) if hand else [],
        "your_hand": _own_hand(table, viewer),
        "last_hand": table.last_hand
        and result_view(table.last_hand, table.witness(viewer, table.last_hand.number)),
        "next_hand_ms": clock.wall_ms(table.next_hand_ms),
        "waiting_for": None if hand and hand.queue else waiting_for(table),
        "level": index + 1,
        "level_blinds": _blinds(levels[index]),
        "next_blinds": _blinds(levels[index + 1]) if has_next else None,
        "level_ends_ms": clock.wall_ms(blind_clock.ends_ms),
        "level_left_ms": clock.frozen_ms(blind_clock.ends_ms),
        "on_break": blind_clock.on_break,
        "break_next_seconds": (levels[index].break_seconds or None) if break_is_next else None,
        "entry": _entry(table),
        "prize_pool": prize_pool(table) if has_prizes else None,
        "payouts": _payouts(table) if has_prizes else None,
        "deal": offer
        and {"method": offer.method, "shares": dict(offer.shares), "accepted": [*offer.accepted]},
        "ledger": ledger(table),
    }


def pots_view(hand: Hand, players: Sequence[PlayerId]) -> list[Json]:
    if not hand.pot:
        return []
    return [
        {"amount": pot.amount, "eligible": [players[seat] for seat in pot.seats]}
        for pot in pots(hand)
    ]


def posts_view(hand: Hand, players: Sequence[PlayerId], paid: Posts) -> list[Json]:
    stakes = hand.stakes
    roles = {
        stakes.small_blind_seat: "small_blind",
        stakes.big_blind_seat: "big_blind",
        stakes.straddle_seat: "straddle",
    }
    antes, others = [], []
    for seat, (ante, live, dead) in enumerate(paid):
        if ante:
            antes.append({"player_id": players[seat], "type": "ante", "amount": ante})
        if live:
            kind = roles.get(seat, "post")
            others.append({"player_id": players[seat], "type": kind, "amount": live})
        if dead:
            kind = "ante" if seat == stakes.big_blind_seat else "dead_blind"
            others.append({"player_id": players[seat], "type": kind, "amount": dead})
    return antes + others


def price_shown(table: Table, cents: int) -> int:
    return cents if table.has_money else 0


def _seat_view(table: Table, seat: Seat, viewer: PlayerId | None, clock: Clock) -> Json:
    hand, index = table.hand, seat.in_hand
    cards = None
    if hand and index is not None:
        stack, bet = hand.stacks[index], hand.bets[index]
        status = "folded" if index not in hand.live else "playing" if stack else "all_in"
        if seat.player == viewer:
            cards = card_names(hand.cards[index]) or None
    else:
        stack, bet = seat.stack, 0
        status = "waiting" if stack else "busted" if seat.rebuy_by_ms is None else "deciding"
    has_extras = (
        seat.incoming
        or seat.leaving
        or seat.straddle
        or seat.owes_big_blind
        or seat.owes_small_blind
        or seat.rebuy_by_ms is not None
    )
    return {
        "player_id": seat.player,
        "stack": stack,
        "bet": bet,
        "cards": cards,
        "status": status,
        "sitting_out": seat.sitting_out,
        "extras": _extras(table, seat, clock) if has_extras else None,
    }


def _extras(table: Table, seat: Seat, clock: Clock) -> Json:
    return {
        "incoming": seat.incoming,
        "leaving": seat.leaving,
        "straddle": seat.straddle,
        "owes": blinds_owed(table, seat) if seat.owes_blinds else None,
        "posting": seat.posting,
        "rebuy_ends_ms": clock.wall_ms(seat.rebuy_by_ms),
        "rebuy_left_ms": clock.frozen_ms(seat.rebuy_by_ms),
    }


def _button_index(table: Table) -> int | None:
    """A button at an empty chair is shown at the seat before it, which then acts last."""
    if table.positions is None or not table.seats:
        return None
    button = table.positions.button
    return (len([seat for seat in table.seats if seat.chair <= button]) - 1) % len(table.seats)


def _own_hand(table: Table, viewer: PlayerId | None) -> Json | None:
    if table.hand is None or viewer not in table.dealt:
        return None
    cards = table.hand.cards[table.dealt.index(viewer)]
    return holding(cards, table.hand.board) if cards else None


def _blinds(level: Level) -> Json:
    return {"small_blind": level.small_blind, "big_blind": level.big_blind, "ante": level.ante}


def _entry(table: Table) -> Json | None:
    if why_closed(table):
        return None
    settings = table.settings
    least, most = entry_range(settings)
    price = price_shown(table, settings.buy_in)
    return {"chips": settings.starting_stack, "min": least, "max": most, "price": price}


def _payouts(table: Table) -> list[Json]:
    weights = paid_places(table)
    amounts = apportion(prize_pool(table), weights)
    return [
        {"place": place, "percent": round(100 * weight / sum(weights), 2), "amount": amount}
        for place, (weight, amount) in enumerate(zip(weights, amounts, strict=True), 1)
    ]
