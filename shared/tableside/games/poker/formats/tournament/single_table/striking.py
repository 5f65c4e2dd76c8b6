"""What becomes of the chips when the host strikes out an entry, a rebuy or an add-on."""

from tableside.games.poker.formats.tournament import departures
from tableside.games.poker.formats.tournament.single_table.state import TableVenue
from tableside.games.poker.table import dealer
from tableside.money.purchases import Purchase
from tableside.step import PlayerId, Step
from tableside.words import Message, money


def why_not(game: TableVenue, purchase: Purchase) -> Message | None:
    if purchase.kind != "entry" and game.contest.entries[purchase.player].left:
        return Message("They have left. Let them back in first, or void the money.")
    if purchase.kind == "entry" or _was_their_life(game, purchase):
        if departures.is_last_in(game, purchase.player):
            return Message("They are the last player in. Void the money instead.")
        return None
    return game.why_chips_are_in_play(purchase) if _is_still_held(game, purchase) else None


def strike(game: TableVenue, purchase: Purchase, step: Step) -> None:
    player, entry = purchase.player, game.contest.entries[purchase.player]
    if purchase.kind == "entry":
        strike_entry(game, player, step)
        return
    if _was_their_life(game, purchase):
        former = entry.former_bust if purchase.kind == "rebuy" else None
        departures.put_out(game, player, former or departures.next_place(game))
        _deal_without(game, player, step)
    elif _is_still_held(game, purchase):
        game.table.take_chips(game.table.occupant(player), purchase.chips)
    if purchase.kind == "rebuy":
        entry.rebuys -= 1
    else:
        entry.added_on = False


def strike_entry(game: TableVenue, player: PlayerId, step: Step) -> None:
    """They stay in `players`, so that the hands they were dealt keep their name."""
    if cash := game.accounts[player].paid_in_cash:
        name = step.name(player)
        step.announce("Give {name} back {amount} from the cash box.", name=name, amount=money(cash))
    del game.contest.entries[player], game.accounts[player]
    for account in game.accounts.values():
        if account.merged_into == player:
            account.merged_into = None
    game.purchases.forget(player)
    if game.saved_award and player in game.saved_award.entries:
        game.saved_award = None
    game.send_off(player)
    _deal_without(game, player, step)


def _deal_without(game: TableVenue, player: PlayerId, step: Step) -> None:
    """Until someone chooses to put chips in, the hand is dealt again, which returns the blinds."""
    hand = game.table.hand
    if (
        hand
        and player in game.table.dealt
        and not any(kind in ("call", "raise") for kind, _, _ in hand.log)
    ):
        step.announce(
            "Hand {hand} was cancelled, since they were in it.", hand=game.table.hand_number
        )
        dealer.deal_again(game, step)


def _is_still_held(game: TableVenue, purchase: Purchase) -> bool:
    """Not if the player has busted since, or if a deal was agreed on the stacks as they were."""
    if game.contest.settlement in ("icm", "chips") and not game.contest.cut_short:
        return False
    later = game.purchases.since(purchase.number)
    rebought = any(each.player == purchase.player and each.kind == "rebuy" for each in later)
    return game.still_in(purchase.player) and not rebought


def _was_their_life(game: TableVenue, purchase: Purchase) -> bool:
    """Whether the player would be out without it."""
    is_all_they_have = game.table.occupant(purchase.player).chips <= purchase.chips
    return _is_still_held(game, purchase) and (purchase.kind == "rebuy" or is_all_they_have)
