"""A cash game: buying chips, cashing them out, and the blinds that a player owes."""

from tableside.errors import Illegal
from tableside.game import PlayerId, Step, places_by
from tableside.games.poker.settings import SEATS
from tableside.games.poker.table.button import Chair, Positions, is_between
from tableside.games.poker.table.seating import check_range, take_seat
from tableside.games.poker.table.state import Seat, Table
from tableside.money.cents import apportion


def top_up_range(table: Table, seat: Seat | None) -> tuple[int, int, int] | None:
    """The least, the usual and the most chips that a player can buy now; None if none."""
    if (seat and seat.leaving) or (seat is None and len(table.seats) >= SEATS):
        return None
    settings = table.settings
    held = seat.chips if seat else 0
    floor, ceiling = settings.buy_in_range
    most = ceiling - held
    if most <= 0:
        return None
    least = min(settings.levels[0].big_blind, most) if held else floor
    usual = settings.starting_stack - held
    return least, max(least, usual) if usual > 0 else most, most


def top_up(table: Table, player: PlayerId, chips: int | None, step: Step) -> None:
    """Buy more chips or, having left, sit down again."""
    seat = table.find_seat(player)
    allowed = top_up_range(table, seat)
    if allowed is None:
        raise _no_top_up(table, seat)
    least, usual, most = allowed
    chips = chips or usual
    check_range(chips, least, most)
    table.sell(seat or take_seat(table, player, step), chips, table.settings.price(chips))


def leave(table: Table, player: PlayerId) -> None:
    seat = table.seat(player)
    if seat.in_hand is None:
        _cash_out(table, seat)
    else:
        seat.leaving = True


def after_hand(table: Table) -> None:
    for seat in list(table.seats):
        if seat.leaving:
            _cash_out(table, seat)
        elif not seat.stack and table.accounts[seat.player].bot:
            table.sell(seat, table.settings.starting_stack, table.settings.buy_in)


def bank(table: Table) -> int:
    """The money not yet cashed out."""
    return sum(account.paid_in - account.cashed_out for account in table.accounts.values())


def stack_values(table: Table) -> dict[PlayerId, int]:
    """The bank, divided by chips. So rounding can never lose a cent."""
    held = dict.fromkeys(table.accounts, 0) | {seat.player: seat.chips for seat in table.seats}
    return dict(zip(held, apportion(bank(table), list(held.values())), strict=True))


def chips_won(table: Table) -> dict[PlayerId, int]:
    won = {player: -account.chips_bought for player, account in table.accounts.items()}
    for seat in table.seats:
        won[seat.player] += seat.chips
    return won


def places(table: Table) -> dict[PlayerId, int]:
    if not table.finished:
        return {}
    return places_by(chips_won(table))


def note_missed_blinds(table: Table, last: Positions, big_blind: Chair, ready: list[Chair]) -> None:
    for seat in table.seats:
        if seat.chair in ready:
            continue
        if is_between(last.big_blind, seat.chair, big_blind):
            seat.owes_big_blind = seat.owes_small_blind = True
        elif seat.chair == last.big_blind:
            seat.owes_small_blind = True


def blinds_owed(table: Table, seat: Seat) -> dict[str, int]:
    level = table.settings.levels[0]
    return {
        "live": level.big_blind if seat.owes_big_blind else 0,
        "dead": level.small_blind if seat.owes_small_blind else 0,
    }


def post_blind(table: Table, player: PlayerId) -> None:
    seat = table.seat(player)
    if not seat.owes_blinds:
        raise Illegal("no_blind_owed", "You owe no blind.")
    seat.posting = True
    seat.sitting_out = False


def choose_straddle(table: Table, player: PlayerId, on: bool) -> None:
    if not (table.settings.is_cash and table.settings.straddle):
        raise Illegal("no_straddle", "This game has no straddle.")
    table.seat(player).straddle = on


def _cash_out(table: Table, seat: Seat) -> None:
    account = table.accounts[seat.player]
    account.cashed_out += stack_values(table)[seat.player]
    account.chips_bought -= seat.chips
    table.seats.remove(seat)


def _no_top_up(table: Table, seat: Seat | None) -> Illegal:
    if seat is None:
        return Illegal("table_full", "All {seats} seats are taken.", seats=SEATS)
    if seat.leaving:
        return Illegal("leaving", "You are leaving. You can sit down again after this hand.")
    ceiling = table.settings.buy_in_range[1]
    return Illegal(
        "outside_buy_in_range", "You can top up only to {ceiling} chips.", ceiling=ceiling
    )
