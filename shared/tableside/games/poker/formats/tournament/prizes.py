"""A tournament's prize pool, who is paid from it, and its ledger."""

from tableside.games.poker.formats.tournament.contest import Venue
from tableside.games.poker.formats.tournament.entries import standings, survivors
from tableside.games.poker.shapes import Payout
from tableside.money.cents import apportion
from tableside.money.ledger import Ledger, ledger_rows, payments
from tableside.money.prizes import by_chips, by_chips_uncapped, by_icm, by_place, usual_percents
from tableside.step import PlayerId


def prize_pool(venue: Venue) -> int:
    return sum(account.paid_in for account in venue.accounts.values()) if venue.has_money else 0


def payouts(venue: Venue) -> list[Payout]:
    weights = _paid_places(venue)
    amounts = apportion(prize_pool(venue), weights)
    return [
        {"place": place, "percent": round(100 * weight / sum(weights), 2), "amount": amount}
        for place, (weight, amount) in enumerate(zip(weights, amounts, strict=True), 1)
    ]


def divide(venue: Venue, method: str) -> dict[PlayerId, int]:
    """What everyone gets if play stops now. Those who are out keep the prize for their place."""
    if method == "refund" or not venue.started:
        return {player: account.paid_in for player, account in venue.accounts.items()}
    prizes = apportion(prize_pool(venue), _paid_places(venue))
    prizes += [0] * (len(venue.contest.entries) - len(prizes))
    left = survivors(venue)
    in_proportion = by_chips_uncapped if venue.contest.chips_uncapped else by_chips
    share_out = by_icm if method == "icm" else in_proportion
    amounts = share_out(tuple(left.values()), tuple(prizes[: len(left)]))
    out = {player: place for player, place in standings(venue).items() if player not in left}
    return dict(zip(left, amounts, strict=True)) | by_place(out, prizes)


def ledger(venue: Venue) -> Ledger:
    """During play it values stacks by chips. A game cut short is refunded until it is settled."""
    settlement = venue.contest.settlement
    method = settlement or ("refund" if venue.finished else "chips")
    rows = ledger_rows(venue.accounts, divide(venue, method))
    return {
        "rows": rows,
        "final": venue.finished and settlement is not None,
        "settlement": method if venue.finished else None,
        "payments": payments(rows) if venue.finished else None,
    }


def _paid_places(venue: Venue) -> list[int]:
    """Each paid place's weight, in hundredths of a percent."""
    entrants = len(venue.contest.entries)
    percents = venue.settings.payouts or usual_percents(entrants)
    # The lobby shows the payouts as set: more players may yet come.
    reached = percents[:entrants] if venue.started else percents
    return [round(percent * 100) for percent in reached]
