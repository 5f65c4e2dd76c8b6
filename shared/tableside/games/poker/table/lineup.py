"""Who plays the next hand, and what each must post."""

from tableside.game import Step
from tableside.games.poker.formats.cash.game import note_missed_blinds
from tableside.games.poker.hand import Stakes, blinds
from tableside.games.poker.table.button import Positions, first_positions, next_positions
from tableside.games.poker.table.state import Seat, Table


def ready_seats(table: Table) -> list[Seat]:
    """A tournament deals to the absent too."""
    is_cash = table.settings.is_cash
    return [seat for seat in table.seats if seat.stack and not (is_cash and seat.sitting_out)]


def line_up(table: Table, step: Step) -> tuple[list[Seat], Stakes]:
    """Move the button. Returns those dealt in, from its left, and their forced bets."""
    ready = {seat.chair: seat for seat in ready_seats(table)}
    chairs = list(ready)
    owing = [chair for chair, seat in ready.items() if seat.owes_blinds]
    if table.positions is None:
        positions, dealt = first_positions(step.rng.choice(chairs), chairs), chairs
    else:
        posting = [chair for chair in owing if ready[chair].posting]
        positions, dealt = next_positions(table.positions, chairs, owing, posting)
        if table.settings.is_cash:
            note_missed_blinds(table, table.positions, positions.big_blind, chairs)
    table.positions = positions

    seats = [ready[chair] for chair in positions.in_order(dealt)]
    is_fresh_start = len(chairs) - len(owing) < 2
    stakes = _stakes(table, positions, seats, posts_waived=is_fresh_start)
    for chair in owing:
        if chair in dealt:
            seat = ready[chair]
            seat.owes_big_blind = seat.owes_small_blind = seat.posting = False
    if stakes.straddle_seat is not None:
        seats[stakes.straddle_seat].straddle = False
    return seats, stakes


def _stakes(table: Table, positions: Positions, seats: list[Seat], *, posts_waived: bool) -> Stakes:
    level = table.settings.levels[table.hand_level]
    chairs = [seat.chair for seat in seats]
    big_blind_seat = chairs.index(positions.big_blind)
    in_blinds = (positions.small_blind, positions.big_blind)
    posters = [
        (index, seat)
        for index, seat in enumerate(seats)
        if seat.posting and not posts_waived and seat.chair not in in_blinds
    ]
    next_up = seats[(big_blind_seat + 1) % len(seats)]
    return blinds(
        len(seats),
        level.small_blind,
        level.big_blind,
        ante=level.ante,
        big_blind_ante=table.settings.big_blind_ante,
        dead_small_blind=positions.small_blind not in chairs,
        big_blind_seat=big_blind_seat,
        straddle=next_up.straddle and next_up.stack > 2 * level.big_blind + level.ante,
        live_posts=[index for index, seat in posters if seat.owes_big_blind],
        dead_posts=[index for index, seat in posters if seat.owes_small_blind],
    )
