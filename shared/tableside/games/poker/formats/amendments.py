"""The host's amendments to the ledger."""

from tableside.errors import Illegal
from tableside.games.poker.actions import Id, Ruling, one_of
from tableside.games.poker.formats.evening import Evening
from tableside.money.cents import Cents
from tableside.money.ledger import Account, mark_paid
from tableside.step import Json, PlayerId, Step


class VoidBuyIn(Ruling):
    name = "void_buy_in"
    player_id: Id
    amount: Cents | None = None

    @classmethod
    def terms(cls, game: Evening) -> Json | None:
        accounts = game.accounts if game.has_money else {}
        players = [each for each in accounts if not game.why_no_void(each, _one_buy_in(game, each))]
        terms = one_of(players)
        return terms and {**terms, "amount": None}

    def make(self, game: Evening, step: Step) -> None:
        _account(game, self.player_id)
        amount = _one_buy_in(game, self.player_id) if self.amount is None else self.amount
        if reason := game.why_no_void(self.player_id, amount):
            raise Illegal.of("cannot_void", reason)
        game.void(self.player_id, amount, step)


class MarkPaid(Ruling):
    name = "mark_paid"
    player_id: Id
    amount: Cents | None = None

    @classmethod
    def terms(cls, game: Evening) -> Json | None:
        terms = one_of(list(game.accounts)) if game.has_money else None
        return terms and {**terms, "amount": None}

    def make(self, game: Evening, step: Step) -> None:
        mark_paid(_account(game, self.player_id), self.amount, step)


AMENDMENTS = (VoidBuyIn, MarkPaid)


def _account(game: Evening, player: PlayerId) -> Account:
    if not game.has_money:
        raise Illegal("no_money", "This game has no money in it.")
    if player not in game.accounts:
        raise Illegal("no_such_player", "That player is not in this game.")
    return game.accounts[player]


def _one_buy_in(game: Evening, player: PlayerId) -> int:
    paid_in = game.accounts[player].paid_in
    return min(game.settings.buy_in, paid_in) or paid_in
