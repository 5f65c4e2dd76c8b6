"""Ending a tournament by agreement, and settling one that the host cut short."""

from tableside.errors import Illegal
from tableside.game import PlayerId, Step
from tableside.games.poker.formats.tournament.entries import anyone_deciding, survivors
from tableside.games.poker.table.state import DealOffer, Table
from tableside.money.prizes import divide

METHOD_NAMES = {"icm": "a deal by ICM", "chips": "a deal by chips", "refund": "a refund"}


def why_no_deal(table: Table) -> str | None:
    if table.settings.is_cash or not table.has_money:
        return "This game has no prize pool to divide."
    return "Wait until the rebuys have been decided." if anyone_deciding(table) else None


def shares(table: Table, method: str) -> dict[PlayerId, int]:
    """What each player who is still in would get."""
    amounts = divide(table, method)
    return {seat.player: amounts[seat.player] for seat in survivors(table)}


def offer(table: Table, method: str, step: Step) -> None:
    table.check_in_play()
    if reason := why_no_deal(table):
        raise Illegal("no_deal", reason)
    table.offer = DealOffer(method, shares(table, method))
    step.announce("The host offered {method}.", method=METHOD_NAMES[method])


def refresh(table: Table) -> None:
    """Nobody is held to figures that they did not accept."""
    if table.offer is None:
        return
    if why_no_deal(table):
        table.offer = None
    elif (now := shares(table, table.offer.method)) != table.offer.shares:
        table.offer = DealOffer(table.offer.method, now)


def accept(table: Table, player: PlayerId, step: Step) -> bool:
    """Whether everyone has now agreed, so that the game must stop."""
    open_offer = _offer_to(table, player)
    if player not in open_offer.accepted:
        open_offer.accepted.append(player)
    if len(open_offer.accepted) < len(open_offer.shares):
        return False
    table.settlement = open_offer.method
    # They agreed to the stacks as they stand.
    table.corrections.clear()
    step.announce("The players agreed {method}.", method=METHOD_NAMES[open_offer.method])
    return True


def decline(table: Table, player: PlayerId, step: Step) -> None:
    _offer_to(table, player)
    table.offer = None
    step.announce("{name} declined the deal.", name=step.name(player))


def withdraw(table: Table, step: Step) -> None:
    if table.offer is None:
        raise Illegal("no_deal", "No deal is on offer.")
    table.offer = None
    step.announce("The host withdrew the deal.")


def can_settle(table: Table) -> bool:
    return table.cut_short and table.has_money and not table.settings.is_cash


def settle(table: Table, method: str, step: Step) -> None:
    if not can_settle(table):
        raise Illegal("nothing_to_settle", "Only a prize pool left by an early end is settled so.")
    table.settlement = method
    step.announce("The host settled the tournament with {method}.", method=METHOD_NAMES[method])


def _offer_to(table: Table, player: PlayerId) -> DealOffer:
    if table.offer is None or player not in table.offer.shares:
        raise Illegal("no_deal", "No deal is on offer to you.")
    return table.offer
