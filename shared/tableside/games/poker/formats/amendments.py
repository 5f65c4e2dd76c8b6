"""The host's amendments to the ledger."""

from tableside.errors import Illegal
from tableside.games.poker.actions import Id, Ruling, one_of
from tableside.games.poker.formats.books import Books
from tableside.money.cents import Cents
from tableside.money.ledger import mark_paid, merge, row_holders
from tableside.money.purchases import Purchase
from tableside.step import Json, PlayerId, Step
from tableside.words import chip_count, money


class VoidBuyIn(Ruling):
    name = "void_buy_in"
    player_id: Id
    amount: Cents | None = None

    @classmethod
    def terms(cls, game: Books) -> Json | None:
        accounts = game.accounts if game.has_money else {}
        usual = {player: _one_buy_in(game, player) for player in accounts}
        amounts = {
            each: cents for each, cents in usual.items() if not game.why_no_void(each, cents)
        }
        terms = one_of(list(amounts))
        return terms and {**terms, "amount": None, "usual_amounts": amounts}

    def make(self, game: Books, step: Step) -> None:
        _check_account(game, self.player_id)
        amount = _one_buy_in(game, self.player_id) if self.amount is None else self.amount
        if reason := game.why_no_void(self.player_id, amount):
            raise Illegal.of("cannot_void", reason)
        game.void(self.player_id, amount, step)


class MarkPaid(Ruling):
    name = "mark_paid"
    player_id: Id
    amount: Cents | None = None

    @classmethod
    def terms(cls, game: Books) -> Json | None:
        terms = one_of(row_holders(game.accounts)) if game.has_money else None
        return terms and {**terms, "amount": None}

    def make(self, game: Books, step: Step) -> None:
        _check_account(game, self.player_id)
        mark_paid(game.accounts, self.player_id, self.amount, step)


class StrikePurchase(Ruling):
    """Takes back one purchase: its price, and the chips that it bought."""

    name = "strike_purchase"
    purchase: int

    @classmethod
    def terms(cls, game: Books) -> Json | None:
        is_open = game.in_play or (game.started and game.has_money)
        listed = [_listing(game, each) for each in game.purchases.listed] if is_open else []
        allowed = [each["purchase"] for each in listed if each["why_not"] is None]
        return {"purchase": allowed[-1], "purchases": listed} if allowed else None

    def make(self, game: Books, step: Step) -> None:
        purchase = game.purchases.numbered(self.purchase)
        if not game.started:
            raise Illegal("cannot_strike", "Before the start, remove the player instead.")
        if reason := game.why_no_strike(purchase):
            raise Illegal.of("cannot_strike", reason)
        _announce_strike(game, purchase, step)
        game.before_strike(purchase)
        game.accounts[purchase.player].paid_in -= purchase.price
        game.strike(purchase, step)
        game.purchases.listed = [each for each in game.purchases.listed if each != purchase]


class MergeRows(Ruling):
    """Two rows of the ledger are one person's. A null `into` parts them again."""

    name = "merge_rows"
    player_id: Id
    into: Id | None = None

    @classmethod
    def terms(cls, game: Books) -> Json | None:
        if not (game.has_money and game.started and len(game.accounts) > 1):
            return None
        holders = row_holders(game.accounts)
        merged = {player: account.merged_into for player, account in game.accounts.items()}
        return {
            "player_id": holders[-1],
            "into": holders[0] if len(holders) > 1 else None,
            "players": holders,
            "merged": {player: holder for player, holder in merged.items() if holder},
        }

    def make(self, game: Books, step: Step) -> None:
        if not game.started:
            raise Illegal("not_started", "Before the start, remove the second entry instead.")
        for player in (self.player_id, self.into or self.player_id):
            _check_account(game, player)
        merge(game.accounts, self.player_id, self.into, step)


AMENDMENTS = (VoidBuyIn, MarkPaid, StrikePurchase)


def _check_account(game: Books, player: PlayerId) -> None:
    if not game.has_money:
        raise Illegal("no_money", "This game has no money in it.")
    if player not in game.accounts:
        raise Illegal("no_such_player", "That player is not in this game.")


def _one_buy_in(game: Books, player: PlayerId) -> int:
    paid_in = game.accounts[player].paid_in
    return min(game.settings.buy_in, paid_in) or paid_in


def _listing(game: Books, purchase: Purchase) -> Json:
    reason = game.why_no_strike(purchase)
    return {
        "purchase": purchase.number,
        "player_id": purchase.player,
        "kind": purchase.kind,
        "chips": purchase.chips,
        "price": game.price_shown(purchase.price),
        "why_not": reason and reason.as_json(),
    }


def _announce_strike(game: Books, purchase: Purchase, step: Step) -> None:
    name = game.accounts[purchase.player].name
    amount = money(purchase.price) if game.has_money else chip_count(purchase.chips)
    match purchase.kind:
        case "entry":
            step.announce(
                "The host struck out {name}'s entry of {amount}.", name=name, amount=amount
            )
        case "rebuy":
            step.announce(
                "The host struck out {name}'s rebuy of {amount}.", name=name, amount=amount
            )
        case "add_on":
            step.announce(
                "The host struck out {name}'s add-on of {amount}.", name=name, amount=amount
            )
        case "buy_in":
            step.announce(
                "The host struck out {name}'s buy-in of {amount}.", name=name, amount=amount
            )
        case "top_up":
            step.announce(
                "The host struck out {name}'s top-up of {amount}.", name=name, amount=amount
            )
