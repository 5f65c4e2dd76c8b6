"""Each purchase of chips, so that the host can take back any one."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from tableside.errors import Illegal
from tableside.step import PlayerId

MAX_LISTED = 300
"""They are in the stored game, so the oldest are forgotten. Their money stays in the ledger."""

Kind = Literal["entry", "rebuy", "add_on", "buy_in", "top_up"]


class Purchase(NamedTuple):
    number: int
    player: PlayerId
    kind: Kind
    chips: int
    price: int


@dataclass(slots=True)
class Purchases:
    listed: list[Purchase] = field(default_factory=list)
    ever: int = 0

    def add(self, player: PlayerId, kind: Kind, chips: int, price: int) -> None:
        self.ever += 1
        self.listed = [*self.listed, Purchase(self.ever, player, kind, chips, price)][-MAX_LISTED:]

    def numbered(self, number: int) -> Purchase:
        for purchase in self.listed:
            if purchase.number == number:
                return purchase
        raise Illegal(
            "no_such_purchase", "There is no such purchase. It may be struck out already."
        )

    def since(self, number: int) -> list[Purchase]:
        return [purchase for purchase in self.listed if purchase.number > number]

    def forget(self, player: PlayerId) -> None:
        self.listed = [purchase for purchase in self.listed if purchase.player != player]

    def void(self, player: PlayerId, cents: int, chips: int = 0) -> None:
        """Lower the player's purchases by what was voided, so that it is not returned twice.

        The latest that cost exactly this much goes first, then the rest from the latest back.
        """
        own = [at for at, purchase in enumerate(self.listed) if purchase.player == player]
        for at in sorted(own, key=lambda at: (self.listed[at].price != cents, -at)):
            was = self.listed[at]
            now = was._replace(price=max(0, was.price - cents), chips=max(0, was.chips - chips))
            cents, chips = cents - (was.price - now.price), chips - (was.chips - now.chips)
            self.listed[at] = now
        self.listed = [purchase for purchase in self.listed if purchase.chips]
