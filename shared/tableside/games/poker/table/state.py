"""What a table remembers. These fields are stored; the modules beside this one are its rules."""

from dataclasses import dataclass, field

from tableside.errors import Illegal
from tableside.game import Game, PlayerId
from tableside.games.poker.formats.tournament.blind_clock import BlindClock
from tableside.games.poker.formats.tournament.eliminations import Bust
from tableside.games.poker.hand import Hand
from tableside.games.poker.settings import HoldemSettings
from tableside.games.poker.table.button import Chair, Positions


@dataclass(slots=True)
class Seat:
    player: PlayerId
    stack: int
    """During a hand, what the player had before it: the hand keeps the rest."""
    chair: Chair = 0
    in_hand: int | None = None
    """This player's seat in the hand being played."""
    incoming: int = 0
    """Chips bought during that hand."""
    sitting_out: bool = False
    timeouts: int = 0

    bust: Bust | None = None
    rebuy_by_ms: int | None = None

    leaving: bool = False
    straddle: bool = False
    owes_big_blind: bool = False
    owes_small_blind: bool = False
    posting: bool = False

    @property
    def chips(self) -> int:
        return self.stack + self.incoming

    @property
    def absent(self) -> bool:
        return self.sitting_out or self.leaving

    @property
    def owes_blinds(self) -> bool:
        return self.owes_big_blind or self.owes_small_blind


@dataclass(slots=True)
class Account:
    """One player's evening, which outlasts their seat. Money is in cents."""

    name: str
    bot: bool = False
    paid_in: int = 0
    paid_in_cash: int = 0
    cashed_out: int = 0
    chips_bought: int = 0
    """Less those cashed out."""
    rebuys: int = 0
    added_on: bool = False
    first_own_hand: int = 0
    """A row taken up by name alone may be in other hands, so earlier cards are not shown to it."""


@dataclass(slots=True)
class PlayedHand:
    number: int
    players: list[PlayerId]
    hand: Hand
    chances: list[list[int]] = field(default_factory=list)
    """For each street of a run-out, the chance of each of `hand.live`, in thousandths."""
    shown_late: list[int] = field(default_factory=list)
    """Who showed after the hand was recorded. The next hand's record carries this."""


@dataclass(slots=True)
class Correction:
    player: PlayerId
    chips: int
    borne_by: PlayerId | None


@dataclass(slots=True)
class DealOffer:
    method: str
    shares: dict[PlayerId, int]
    accepted: list[PlayerId] = field(default_factory=list)


@dataclass(slots=True, kw_only=True)
class Table(Game):
    settings: HoldemSettings
    seats: list[Seat] = field(default_factory=list)
    """Clockwise, once started."""
    accounts: dict[PlayerId, Account] = field(default_factory=dict)
    blind_clock: BlindClock = field(default_factory=BlindClock)

    hand_number: int = 0
    hand_level: int = 0
    """The index of the level at which the latest hand was dealt."""
    positions: Positions | None = None
    hand: Hand | None = None
    """Unfinished."""
    dealt: list[PlayerId] = field(default_factory=list)
    """The player in each of the hand's seats."""
    last_hand: PlayedHand | None = None
    next_hand_ms: int | None = None

    corrections: list[Correction] = field(default_factory=list)
    """Those that wait for the hand to end."""
    offer: DealOffer | None = None
    cut_short: bool = False
    settlement: str | None = None
    """How the prize pool was divided, once that is decided."""
    for_battle: bool = False
    """One hand only, with no prizes and no chances worked out for a run-out."""

    @property
    def in_play(self) -> bool:
        return self.started and not self.finished

    @property
    def has_money(self) -> bool:
        settings = self.settings
        priced = settings.buy_in or (
            settings.add_on_price and settings.add_on_level and not settings.is_cash
        )
        return bool(priced) and not any(account.bot for account in self.accounts.values())

    def find_seat(self, player: PlayerId | None) -> Seat | None:
        for seat in self.seats:
            if seat.player == player:
                return seat
        return None

    def seat(self, player: PlayerId) -> Seat:
        if seat := self.find_seat(player):
            return seat
        raise Illegal("not_seated", "That player has no seat at this table.")

    def account(self, player: PlayerId) -> Account:
        if account := self.accounts.get(player):
            return account
        raise Illegal("no_such_player", "That player is not in this game.")

    def witness(self, viewer: PlayerId | None, hand_number: int) -> PlayerId | None:
        """As whom a viewer sees a finished hand."""
        is_own = viewer is not None and hand_number >= self.accounts[viewer].first_own_hand
        return viewer if is_own else None

    def sell(self, seat: Seat, chips: int, price: int) -> None:
        """Nobody can add to a stack that is in a hand, so those chips wait."""
        account = self.accounts[seat.player]
        account.paid_in += price
        account.chips_bought += chips
        if seat.in_hand is None:
            seat.stack += chips
        else:
            seat.incoming += chips
