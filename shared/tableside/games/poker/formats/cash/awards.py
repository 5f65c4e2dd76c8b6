"""What `undo_award` does in a cash game. Purchases and departures since are made again."""

from copy import deepcopy

from tableside.games.poker.formats.cash import seating
from tableside.games.poker.formats.cash.state import CashAward, CashState, ForcedBets
from tableside.games.poker.table import chairs
from tableside.money.ledger import Account
from tableside.step import PlayerId, Step


def save(game: CashState) -> CashAward:
    table, forced_bets, accounts = deepcopy((game.table, game.forced_bets, game.accounts))
    ever = game.purchases.ever
    return CashAward(table=table, purchases_ever=ever, forced_bets=forced_bets, accounts=accounts)


def return_to(game: CashState, saved: CashAward, step: Step) -> None:
    now, staying = game.table, seating.staying(game)
    table = game.table = saved.table_again(now)
    game.forced_bets, game.left_at_the_end = deepcopy(saved.forced_bets), []
    for player, account in game.accounts.items():
        then = saved.accounts.get(player, Account(account.name))
        account.paid_in, account.cashed_out = then.paid_in, then.cashed_out

    returned = _cancel_returns(game, saved, step)
    staying = [player for player in staying if player not in returned]

    newcomers = []
    for purchase in game.purchases.since(saved.purchases_ever):
        account = game.accounts[purchase.player]
        if occupant := table.find(purchase.player):
            account.paid_in += purchase.price
            table.add_chips(occupant, purchase.chips)
        elif purchase.player in staying:
            newcomers.append(purchase)
        else:  # They came and went, and every hand that they played is cancelled.
            account.paid_in += purchase.price
            account.cashed_out += purchase.price

    for occupant in list(table.occupants):
        occupant.leaving = False
        game.departures.pop(occupant.player, None)
        if occupant.player not in staying:
            seating.leave(game, occupant, step)

    for player in staying:
        if table.find(player) is None:
            chairs.sit(table, player, step.rng, preferred=now.occupant(player).chair)
            game.forced_bets[player] = ForcedBets(owes_big_blind=True)
    for purchase in newcomers:
        game.accounts[purchase.player].paid_in += purchase.price
        table.add_chips(table.occupant(purchase.player), purchase.chips)


def _cancel_returns(game: CashState, saved: CashAward, step: Step) -> set[PlayerId]:
    """Whoever left and sat down again is cashed out again, and must then choose what to buy."""
    returned = set()
    for purchase in game.purchases.since(saved.purchases_ever):
        player = purchase.player
        if player in returned or (purchase.kind == "buy_in" and saved.table.find(player)):
            returned.add(player)
            game.purchases.listed.remove(purchase)
            step.announce("{name}'s purchase is cancelled and not charged.", name=step.name(player))
    return returned
