"""Busting, rebuys, the add-on, the host's hand on the clock, and the finishing order."""

from tableside.clock import to_ms
from tableside.errors import Illegal
from tableside.game import PlayerId, Step, places_by
from tableside.games.poker.formats.tournament.eliminations import bust
from tableside.games.poker.hand import Hand
from tableside.games.poker.settings import MAX_REBUYS
from tableside.games.poker.table.seating import check_range, why_closed
from tableside.games.poker.table.state import Seat, Table


def eliminate(table: Table, hand: Hand, players: list[PlayerId], step: Step) -> None:
    for index, player in enumerate(players):
        seat = table.seat(player)
        if not seat.stack:
            seat.bust = bust(table.hand_number, hand, index)
            seat.sitting_out = False
            if _may_rebuy(table, player):
                seat.rebuy_by_ms = step.now_ms + to_ms(table.settings.rebuy_seconds)


def survivors(table: Table) -> list[Seat]:
    return [seat for seat in table.seats if seat.bust is None]


def anyone_deciding(table: Table) -> bool:
    return any(seat.rebuy_by_ms is not None for seat in table.seats)


def is_won(table: Table) -> bool:
    return len(survivors(table)) == 1 and not anyone_deciding(table)


def standings(table: Table) -> dict[PlayerId, int]:
    """The places if play stopped now: survivors by their chips, then the rest as they went out."""
    return places_by(
        {seat.player: (0, *seat.bust) if seat.bust else (1, seat.chips) for seat in table.seats}
    )


def places(table: Table) -> dict[PlayerId, int]:
    """A place is open while anyone may enter, or come back having gone out no later."""
    if table.finished:
        return standings(table)
    out = {seat.player: seat.bust for seat in table.seats if seat.bust}
    if not out or not why_closed(table):
        return {}
    deciding = [out[seat.player] for seat in table.seats if seat.rebuy_by_ms is not None]
    return {
        player: place
        for player, place in standings(table).items()
        if player in out and all(out[player] < other for other in deciding)
    }


def rebuy(table: Table, player: PlayerId, chips: int | None) -> None:
    settings = table.settings
    seat = table.seat(player)
    if seat.rebuy_by_ms is None:
        raise Illegal("rebuy_closed", _why_no_rebuy(table, seat))
    check_range(chips or settings.starting_stack, settings.starting_stack, settings.starting_stack)
    seat.bust = seat.rebuy_by_ms = None
    seat.timeouts = 0
    table.accounts[player].rebuys += 1
    table.sell(seat, settings.starting_stack, settings.buy_in)


def decline_rebuy(table: Table, player: PlayerId) -> None:
    seat = table.seat(player)
    if seat.rebuy_by_ms is None:
        raise Illegal("cannot_leave", "Chips cannot leave a tournament. Sit out instead.")
    seat.rebuy_by_ms = None


def close_lapsed_rebuys(table: Table, now_ms: int) -> None:
    for seat in table.seats:
        if seat.rebuy_by_ms is not None and seat.rebuy_by_ms <= now_ms:
            seat.rebuy_by_ms = None


def why_no_add_on(table: Table, seat: Seat) -> str | None:
    level = table.settings.add_on_level
    if not level or table.settings.is_cash:
        return "This game has no add-on."
    if table.blind_clock.index + 1 != level:
        return f"The add-on is sold only during level {level} and any break after it."
    if table.accounts[seat.player].added_on:
        return "You have had your add-on."
    return "Only a player with chips can add on." if seat.bust else None


def add_on(table: Table, player: PlayerId) -> None:
    seat = table.seat(player)
    if reason := why_no_add_on(table, seat):
        raise Illegal("add_on_closed", reason)
    table.accounts[player].added_on = True
    table.sell(seat, *table.settings.add_on)


def add_time(table: Table, seconds: float, step: Step) -> None:
    table.check_in_play()
    clock = table.blind_clock
    if clock.ends_ms is None:
        raise Illegal(
            "no_countdown", "These blinds last to the end, so there is no time to change."
        )
    period = "the break" if clock.on_break else f"level {clock.index + 1}"
    length = f"{abs(seconds):g} s" if seconds % 60 else f"{abs(seconds) / 60:g} min"
    change = f"added {length} to" if seconds >= 0 else f"took {length} off"
    step.announce("The host {change} {period}.", change=change, period=period)
    clock.ends_ms = max(step.now_ms, clock.ends_ms + to_ms(seconds))
    clock.catch_up(table.settings.structure, step.now_ms)


def set_level(table: Table, level: int, step: Step) -> None:
    table.check_in_play()
    levels = table.settings.structure
    if level > len(levels):
        raise Illegal("no_such_level", "The last level is {count}.", count=len(levels))
    table.blind_clock.start_level(levels, level - 1, step.now_ms)
    blinds = levels[level - 1]
    step.announce(
        "The host started level {level}: {small_blind}/{big_blind}.",
        level=level,
        small_blind=blinds.small_blind,
        big_blind=blinds.big_blind,
    )


def _may_rebuy(table: Table, player: PlayerId) -> bool:
    account, limit = table.accounts[player], table.settings.max_rebuys
    in_window = table.blind_clock.index < table.settings.rebuy_levels
    return (
        in_window and not account.bot and account.rebuys < (MAX_REBUYS if limit is None else limit)
    )


def _why_no_rebuy(table: Table, seat: Seat) -> str:
    settings = table.settings
    if not settings.rebuy_levels:
        return "This tournament has no rebuys."
    if table.blind_clock.index >= settings.rebuy_levels:
        return f"Rebuys closed after level {settings.rebuy_levels}."
    if not _may_rebuy(table, seat.player):
        return "You have used all your rebuys."
    if seat.bust is None:
        return "You can rebuy only when you have no chips left."
    return "Your chance to rebuy has passed."
