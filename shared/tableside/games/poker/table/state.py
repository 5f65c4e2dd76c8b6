"""What a table remembers. These fields are stored; the modules beside this one are its rules."""

from dataclasses import dataclass, field
from typing import NamedTuple, Self

from tableside.cards import Card
from tableside.errors import Illegal
from tableside.games.poker.hand import Event, Hand, Pot, Seat, Stakes
from tableside.games.poker.settings import Blinds
from tableside.games.poker.table.button import Chair, Positions
from tableside.games.poker.variants.catalogue import VARIANTS
from tableside.games.poker.variants.games import NO_LIMIT_HOLDEM, PokerGame
from tableside.games.poker.variants.variant import Variant
from tableside.step import PlayerId


@dataclass(slots=True)
class Occupant:
    """A player in a chair."""

    player: PlayerId
    stack: int = 0
    """During a hand, what the player had before it: the hand keeps the rest."""
    bot: bool = False
    chair: Chair = 0
    seat: Seat | None = None
    """In the hand being played, if they were dealt in."""
    incoming: int = 0
    """Chips bought during that hand."""
    sitting_out: bool = False
    timeouts: int = 0
    leaving: bool = False
    """They fold when their turn comes, and stand up when the hand ends."""

    @property
    def chips(self) -> int:
        return self.stack + self.incoming

    @property
    def absent(self) -> bool:
        return self.sitting_out or self.leaving


@dataclass(slots=True)
class Betting:
    stakes: Stakes
    log: list[Event]


@dataclass(slots=True, kw_only=True)
class PlayedHand:
    """How a hand ended. The fields that a `Hand` also has mean the same as there."""

    number: int
    players: list[PlayerId]
    starting_stacks: list[int]
    stacks: list[int]
    cards: list[list[Card]]
    board: list[Card]
    live: list[Seat]
    shown: list[Seat]
    mucked: list[Seat]
    pots: list[Pot]
    uncalled: tuple[Seat, int] | None
    chances: list[list[int]]
    """For each street of a run-out, the chance of each of `live`, in thousandths."""
    shown_late: list[Seat] = field(default_factory=list)
    """Who showed after the hand was recorded. The next hand's record carries this."""
    betting: Betting | None = None
    """Kept until the next deal, so that the screens can show how the hand ended."""
    game: PokerGame = NO_LIMIT_HOLDEM
    second_board: list[Card] | None = None
    rabbit: list[list[Card]] = field(default_factory=list)
    bounty: list[tuple[Seat, int]] = field(default_factory=list)
    """Who paid the 7-2 bounty to the winner of the main pot, and how much."""

    @property
    def variant(self) -> Variant:
        return VARIANTS[self.game.variant]

    @property
    def boards(self) -> list[list[Card]]:
        return [self.board] if self.second_board is None else [self.board, self.second_board]

    @classmethod
    def of(cls, hand: Hand, number: int, players: list[PlayerId], chances: list[list[int]]) -> Self:
        return cls(
            number=number,
            players=players,
            starting_stacks=hand.starting_stacks,
            stacks=hand.stacks,
            cards=hand.cards,
            board=hand.board,
            live=hand.live,
            shown=hand.shown,
            mucked=hand.mucked,
            pots=hand.awards,
            uncalled=hand.uncalled,
            chances=chances,
            betting=Betting(hand.stakes, hand.log),
            game=PokerGame(hand.rules.variant, hand.rules.limit),
            second_board=hand.second_board,
            bounty=[(seat, chips) for kind, seat, chips in hand.log if kind == "bounty"],
        )


@dataclass(slots=True, kw_only=True)
class Mix:
    """The present orbit, where the game changes."""

    game: PokerGame
    hands_left: int
    index: int = -1
    """In the rotation."""
    marker: Chair = -1
    """In dealer's choice, who chose it."""


class BombPot(NamedTuple):
    ante: int
    boards: int


@dataclass(slots=True)
class Correction:
    player: PlayerId
    chips: int
    borne_by: PlayerId | None


@dataclass(slots=True, kw_only=True)
class Table:
    """The chairs, the button, and the hand in play."""

    occupants: list[Occupant] = field(default_factory=list)
    """Clockwise, once the chairs are drawn."""
    brought: dict[PlayerId, int] = field(default_factory=dict)
    """The chips that each player has brought to the table, less those they took away."""
    first_own_hand: dict[PlayerId, int] = field(default_factory=dict)
    """A seat's new token may be someone else's, so it is not shown the cards from before this."""

    hand_number: int = 0
    blinds: Blinds | None = None
    """Those of the latest hand."""
    positions: Positions | None = None
    previous_positions: Positions | None = None
    hand: Hand | None = None
    """Unfinished."""
    dealt: list[PlayerId] = field(default_factory=list)
    """The player in each of the hand's seats."""
    dealt_ms: int | None = None
    """By the wall clock."""
    last_hand: PlayedHand | None = None
    next_hand_ms: int | None = None
    corrections: list[Correction] = field(default_factory=list)
    """Those that wait for the hand to end."""

    mix: Mix | None = None
    chooser: PlayerId | None = None
    """Who is being asked for the next game."""
    bomb_pot: BombPot | None = None
    """Called, and not yet dealt."""
    parked_button: Chair | None = None
    """Where the button waits while a mix is in stud."""

    def find(self, player: PlayerId | None) -> Occupant | None:
        for occupant in self.occupants:
            if occupant.player == player:
                return occupant
        return None

    def occupant(self, player: PlayerId) -> Occupant:
        if occupant := self.find(player):
            return occupant
        raise Illegal("not_seated", "That player has no seat at this table.")

    def in_seat(self, seat: Seat) -> Occupant:
        return self.occupant(self.dealt[seat])

    def hand_in_play(self) -> Hand:
        if self.hand is None:
            raise Illegal("no_hand", "No hand is being played.")
        return self.hand

    def witness(self, viewer: PlayerId | None, hand_number: int) -> PlayerId | None:
        """The viewer, if they may see their own cards in this hand."""
        is_own = viewer is not None and hand_number >= self.first_own_hand.get(viewer, 0)
        return viewer if is_own else None

    def add_chips(self, occupant: Occupant, chips: int) -> None:
        """Nobody can add to a stack that is in a hand, so those chips wait."""
        self.brought[occupant.player] += chips
        if occupant.seat is None:
            occupant.stack += chips
        else:
            occupant.incoming += chips

    def can_take_chips(self, occupant: Occupant, chips: int) -> bool:
        """From a hand, only chips that have played no part in it: the rest must cover every bet."""
        from_stack = chips - occupant.incoming
        if self.hand is None or occupant.seat is None or from_stack <= 0:
            return chips <= occupant.chips
        behind = self.hand.stacks[occupant.seat] - from_stack
        if self.hand.uncalled and self.hand.uncalled[0] == occupant.seat:
            behind -= self.hand.uncalled[1]  # It was bet, though it has come back.
        return behind > 0 and behind + self.hand.bets[occupant.seat] > self.hand.high_bet

    def take_chips(self, occupant: Occupant, chips: int) -> None:
        from_stack = max(0, chips - occupant.incoming)
        self.brought[occupant.player] -= chips
        occupant.incoming -= chips - from_stack
        occupant.stack -= from_stack
        if self.hand and occupant.seat is not None:
            self.hand.starting_stacks[occupant.seat] -= from_stack
            self.hand.stacks[occupant.seat] -= from_stack

    def hide_past_cards(self, player: PlayerId) -> None:
        """Cards that are still live must be shown, to be played."""
        self.first_own_hand[player] = self.hand_number + (not self._is_live(player))

    def show_live_cards(self) -> None:
        """After an undo or a new deal, cards that were hidden as folded may have to be played."""
        for player, first in self.first_own_hand.items():
            if self._is_live(player):
                self.first_own_hand[player] = min(first, self.hand_number)

    def _is_live(self, player: PlayerId) -> bool:
        hand = self.hand
        return hand is not None and player in self.dealt and self.dealt.index(player) in hand.live

    def chips_won(self) -> dict[PlayerId, int]:
        won = {player: -chips for player, chips in self.brought.items()}
        for occupant in self.occupants:
            won[occupant.player] += occupant.chips
        return won
