"""Seating those whom the director sends to a table, and waiting until they are there."""

from random import Random

from tableside.clock import to_ms
from tableside.errors import Illegal
from tableside.games.poker.actions import Choice
from tableside.games.poker.formats.tournament.several_tables import releasing
from tableside.games.poker.formats.tournament.several_tables.letters import Mover
from tableside.games.poker.formats.tournament.several_tables.table_state import Stay, TableState
from tableside.games.poker.settings import SEATS
from tableside.games.poker.shapes import MoveReason
from tableside.games.poker.table.button import Chair, Positions
from tableside.games.poker.table.lineup import by_seat, place_button
from tableside.games.poker.table.state import Occupant
from tableside.step import Json, PlayerId, Step

_NOT_MOVES = ("start", "entry")


class Arrive(Choice):
    """A moved player is in their new seat."""

    name = "arrive"

    @classmethod
    def terms(cls, game: TableState, player: PlayerId) -> Json | None:
        return {} if game.stays[player].came_for else None

    def make(self, game: TableState, player: PlayerId, step: Step) -> None:
        stay = game.stays[player]
        if stay.came_for is None:
            raise Illegal("not_moved", "The table knows that you are here.")
        stay.came_for = stay.arrive_by_ms = stay.last_net = None


def seat(game: TableState, mover: Mover, step: Step) -> None:
    table = game.table
    if not table.occupants:
        table.positions = table.previous_positions = None
    free, last = _free_chairs(game, step), table.positions
    if mover.reason == "balance" and last:
        # The worst seat is the one that the big blind reaches first.
        chair = min(free, key=lambda each: (each - last.big_blind - 1) % SEATS)
    else:
        chair = step.rng.choice(free)
    occupant = Occupant(
        mover.player,
        bot=mover.bot,
        chair=chair,
        sitting_out=mover.sitting_out,
        timeouts=mover.timeouts,
    )
    table.occupants = sorted([*table.occupants, occupant], key=lambda each: each.chair)
    table.brought[mover.player] = 0
    table.add_chips(occupant, mover.stack)
    game.players.append(mover.player)
    game.stays[mover.player] = Stay(
        received=mover.received,
        last_net=mover.last_net,
        placed_by_host=mover.reason == "host",
        skips_small_blind=mover.reason == "balance",
    )
    if table.last_hand and mover.player in table.last_hand.players:
        # The seat may have changed hands while they were away.
        table.hide_past_cards(mover.player)
        game.former_players = [p for p in game.former_players if p["player_id"] != mover.player]
    _show_to_seat(game, occupant, mover.reason, step)


def place_blinds(
    game: TableState, ready: list[Occupant], rng: Random
) -> tuple[Positions, list[Occupant]]:
    """As at any table, but someone who was moved to balance it never begins as the small blind."""
    last = game.table.positions
    moved = [each.chair for each in ready if game.stays[each.player].skips_small_blind]
    waiting = [chair for chair in moved if last and chair == last.big_blind]
    positions, players = place_button(game.table, ready, rng, waiting, waiting)
    by_chair = {each.chair: each for each in players}
    others = [chair for chair in by_chair if chair not in moved]
    if positions.small_blind in moved and positions.small_blind in by_chair and others:
        # The table is too short for them to wait a hand, so the blinds go back.
        chairs = sorted(by_chair)
        small = max(others, key=lambda chair: (chair - positions.small_blind) % SEATS)
        at = chairs.index(small)
        button = small if len(chairs) == 2 else chairs[at - 1]
        positions = Positions(button, small, chairs[(at + 1) % len(chairs)])
    return positions, by_seat(positions, players)


def is_draw_due(game: TableState) -> bool:
    return game.draws_done < game.orders.draws


def draw_again(game: TableState, step: Step) -> None:
    """For the final table: new seats, and a new draw for the button."""
    table = game.table
    chairs = list(_all_chairs(game))
    step.rng.shuffle(chairs)
    for occupant, chair in zip(table.occupants, chairs, strict=False):
        occupant.chair, game.stays[occupant.player].skips_small_blind = chair, False
        if occupant.player not in game.orders.dismissed:
            _show_to_seat(game, occupant, "final_table", step)
    table.occupants.sort(key=lambda occupant: occupant.chair)
    table.positions = table.previous_positions = None
    game.draws_done = game.orders.draws
    game.settle_award()
    game.tell()


def is_final_table_gathering(game: TableState) -> bool:
    """Everyone has changed seats, so the first two to sit down must not play on alone."""
    return any(
        stay.came_for == "final_table" and stay.arrive_by_ms is not None
        for stay in game.stays.values()
    )


def stop_waiting(game: TableState, now_ms: int) -> None:
    for stay in game.stays.values():
        if stay.arrive_by_ms is not None and stay.arrive_by_ms <= now_ms:
            stay.arrive_by_ms = None


def _show_to_seat(game: TableState, occupant: Occupant, reason: MoveReason, step: Step) -> None:
    stay, seconds = game.stays[occupant.player], game.settings.arrival_seconds
    if occupant.bot:
        return
    stay.came_for = reason
    if reason != "start":
        game.tell().new_seats[occupant.player] = occupant.chair + 1
    if seconds and reason not in _NOT_MOVES:
        stay.arrive_by_ms = step.now_ms + to_ms(seconds)


def _all_chairs(game: TableState) -> range:
    return range(game.seat_limit())


def _free_chairs(game: TableState, step: Step) -> list[Chair]:
    """The director counts no chair for someone who is out, so they may have to go early."""
    occupants = game.table.occupants
    if len(occupants) == game.seat_limit():
        releasing.release(game, releasing.dismissed(game)[0], "entry", step)
    taken = {occupant.chair for occupant in occupants}
    return [chair for chair in _all_chairs(game) if chair not in taken]
