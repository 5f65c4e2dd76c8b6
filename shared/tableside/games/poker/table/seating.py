"""Taking a seat: in the lobby, at the start and once play has begun."""

from tableside.errors import Illegal
from tableside.game import Json, PlayerId, Step
from tableside.games.poker.actions import JoinOptions
from tableside.games.poker.settings import SEATS, HoldemSettings
from tableside.games.poker.table.state import Account, Seat, Table
from tableside.validation import parse

MAX_ACCOUNTS = 16
"""Everyone who plays in a cash game stays in its ledger, and so in the stored game."""


def why_closed(table: Table) -> tuple[str, str] | None:
    """The code and the reason with which a new player would be refused."""
    settings = table.settings
    if table.finished:
        return "already_started", "This game is over, so no more players can join."
    on_time = table.blind_clock.index < settings.late_entry_levels
    if table.started and not on_time and not settings.is_cash:
        if settings.late_entry_levels:
            return "already_started", f"Late entry closed after level {settings.late_entry_levels}."
        return "already_started", "This game has begun, so no more players can join."
    if len(table.seats) >= SEATS:
        return "table_full", f"All {SEATS} seats are taken."
    if len(table.accounts) >= MAX_ACCOUNTS:
        return "table_full", f"A game takes {MAX_ACCOUNTS} different players. Start a new one."
    return None


def join(table: Table, player: PlayerId, step: Step, *, bot: bool, options: Json) -> None:
    """Seat a newcomer or, on their old row of the ledger, one of `departed`."""
    settings, account = table.settings, table.accounts.get(player)
    if account is None or len(table.seats) >= SEATS:
        table.check_join()
    if bot and (reason := why_no_bots(table)):
        raise Illegal("no_bots", reason)
    chips, posting = settings.starting_stack, False
    if settings.is_cash:
        chosen = parse(JoinOptions, options, "join")
        chips, posting = chosen.chips or chips, chosen.post or bot
        check_range(chips, *settings.buy_in_range)

    if account is None:
        table.players.append(player)
        table.accounts[player] = Account(step.name(player), bot)
    else:
        account.first_own_hand = table.hand_number + 1
        step.announce("{name} joined again, on a new device.", name=account.name)
    seat = take_seat(table, player, step)
    seat.posting = posting and table.started
    table.sell(seat, chips, settings.price(chips))


def departed(table: Table) -> list[PlayerId]:
    """The people who have left a cash game."""
    people = [player for player, account in table.accounts.items() if not account.bot]
    return [player for player in people if table.find_seat(player) is None]


def take_seat(table: Table, player: PlayerId, step: Step) -> Seat:
    seat = Seat(player, stack=0)
    if table.started:
        taken = {other.chair for other in table.seats}
        seat.chair = step.rng.choice([chair for chair in range(SEATS) if chair not in taken])
        seat.owes_big_blind = table.settings.is_cash
    table.seats.append(seat)
    if table.started:
        table.seats.sort(key=lambda other: other.chair)
    return seat


def forget(table: Table, player: PlayerId) -> None:
    """Take a player out of the lobby, as if they had never joined."""
    table.seats.remove(table.seat(player))
    table.players.remove(player)
    del table.accounts[player]


def draw_seats(table: Table, step: Step) -> None:
    """Spread the players round the table, so that a latecomer may land anywhere among them."""
    table.seats = [table.seat(player) for player in table.players]
    if not table.seating_chosen:
        step.rng.shuffle(table.seats)
    for index, seat in enumerate(table.seats):
        seat.chair = index * SEATS // len(table.seats)


def entry_range(settings: HoldemSettings) -> tuple[int, int]:
    return settings.buy_in_range if settings.is_cash else (settings.starting_stack,) * 2


def check_range(chips: int, least: int, most: int) -> None:
    if not least <= chips <= most:
        allowed = f"{least:,}" if least == most else f"from {least:,} to {most:,}"
        raise Illegal(
            "outside_buy_in_range",
            "You can buy {allowed} chips, not {chips}.",
            allowed=allowed,
            chips=chips,
        )


def set_sitting_out(table: Table, player: PlayerId, sitting_out: bool) -> None:
    table.check_in_play()
    seat = table.seat(player)
    if not may_sit_out_or_in(seat):
        raise Illegal("not_playing", "Only a player who is still in the game can sit out or in.")
    seat.sitting_out = sitting_out
    seat.timeouts = 0


def may_sit_out_or_in(seat: Seat) -> bool:
    return seat.bust is None and not seat.leaving


def why_no_bots(table: Table) -> str | None:
    if table.settings.real_cards:
        return "A bot cannot play with real cards."
    if table.started and table.has_money:
        return "This game is being played for money, so a bot cannot join it."
    return None
