"""The host's corrections to a stack. In a cash game chips are money, so someone bears each one."""

from tableside.errors import Illegal
from tableside.game import PlayerId, Step
from tableside.games.poker.formats.cash.game import bank
from tableside.games.poker.formats.tournament.entries import survivors
from tableside.games.poker.settings import MAX_CHIPS, MAX_PRICE
from tableside.games.poker.table.state import Correction, Seat, Table
from tableside.words import money

MAX_WAITING = 10
MAX_CORRECTED_STACK = 1000 * MAX_CHIPS


def correctable(table: Table) -> list[PlayerId]:
    """With real cards that includes the busted, since the host may have named the wrong winner."""
    if not _is_open(table) or len(table.corrections) >= MAX_WAITING:
        return []
    return [seat.player for seat in table.seats if seat.bust is None or table.settings.real_cards]


def bearers(table: Table) -> list[PlayerId]:
    if table.settings.is_cash:
        return list(table.accounts)
    return [seat.player for seat in survivors(table)]


def correct(table: Table, correction: Correction, step: Step) -> None:
    _check(table, correction, step)
    touched = (table.find_seat(correction.player), table.find_seat(correction.borne_by))
    if any(seat and seat.in_hand is not None for seat in touched):
        table.corrections.append(correction)
        step.announce(
            "After this hand the host corrects {correction}.",
            correction=_describe(correction, step),
        )
    else:
        _apply(table, correction)
        step.announce("The host corrected {correction}.", correction=_describe(correction, step))


def apply_waiting(table: Table, step: Step) -> None:
    """The hand may have left the giver with less than was asked for."""
    for asked in table.corrections:
        size = min(abs(asked.chips), _most_movable(table, asked))
        made = Correction(asked.player, size if asked.chips > 0 else -size, asked.borne_by)
        if size:
            _apply(table, made)
        if made != asked:
            step.announce(
                "The chips were not all there: corrected {correction}.",
                correction=_describe(made, step),
            )
    table.corrections.clear()


def _is_open(table: Table) -> bool:
    """After the end too, where a mistake would stay in the ledger. An agreed deal stands."""
    if not table.finished:
        return table.started
    settings = table.settings
    is_unagreed = table.cut_short or table.settlement == "places"
    return is_unagreed and (settings.is_cash or settings.real_cards)


def _check(table: Table, correction: Correction, step: Step) -> None:
    if not _is_open(table):
        table.check_in_play()
    if len(table.corrections) >= MAX_WAITING:
        raise Illegal("too_many_corrections", "Let this hand end before correcting any more.")
    if correction.player not in correctable(table):
        raise Illegal("not_playing", "Only the stack of a player at the table can be corrected.")
    if correction.borne_by is None:
        if table.settings.is_cash:
            raise Illegal("bearer_required", "Say who bears this correction, in borne_by.")
    elif correction.borne_by not in bearers(table):
        raise Illegal("not_playing", "That player cannot bear a correction.")
    giver = _giver(table, correction)
    if giver and abs(correction.chips) > (most := _most_movable(table, correction)):
        name = step.name(giver.player)
        raise Illegal(
            "not_enough_chips",
            "At most {most} chips can be taken from {name}.",
            most=most,
            name=name,
        )
    if table.seat(correction.player).stack + correction.chips > MAX_CORRECTED_STACK:
        raise Illegal(
            "too_many_chips", "A stack can be at most {most} chips.", most=MAX_CORRECTED_STACK
        )
    if table.settings.is_cash and table.settings.price(abs(correction.chips)) > MAX_PRICE:
        raise Illegal(
            "too_many_chips", "A correction can be worth {amount} at most.", amount=money(MAX_PRICE)
        )


def _other_stack(table: Table, correction: Correction) -> Seat | None:
    if correction.borne_by == correction.player:
        return None
    return table.find_seat(correction.borne_by)


def _giver(table: Table, correction: Correction) -> Seat | None:
    if correction.chips < 0:
        return table.find_seat(correction.player)
    return _other_stack(table, correction)


def _most_movable(table: Table, correction: Correction) -> int:
    """A correction never puts a player out of a tournament."""
    if table.find_seat(correction.player) is None:
        return 0
    giver = _giver(table, correction)
    if giver is None:
        return MAX_CHIPS
    return giver.stack if table.settings.is_cash else max(0, giver.stack - 1)


def _apply(table: Table, correction: Correction) -> None:
    chips = correction.chips
    seat = table.seat(correction.player)
    seat.stack += chips
    if seat.bust and seat.stack:
        _bring_back(table, seat)
    if other := _other_stack(table, correction):
        other.stack -= chips
        return
    account = table.accounts[correction.borne_by or correction.player]
    account.chips_bought += chips
    if table.settings.is_cash and chips > 0:
        account.paid_in += table.settings.price(chips)
    elif table.settings.is_cash:
        account.cashed_out += min(-table.settings.price(chips), bank(table))


def _bring_back(table: Table, seat: Seat) -> None:
    """A finished game stays finished, so one that was won in error counts as ended early."""
    seat.bust = seat.rebuy_by_ms = None
    if table.settlement == "places":
        table.cut_short, table.settlement = True, None


def _describe(correction: Correction, step: Step) -> str:
    change = f"{step.name(correction.player)}'s stack by {correction.chips:+,}"
    if correction.borne_by is None:
        return change
    return f"{change}, borne by {step.name(correction.borne_by)}"
