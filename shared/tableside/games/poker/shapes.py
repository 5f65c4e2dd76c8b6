"""The `state` of a poker game's view. OpenAPI and the pages' types are made from this."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from tableside.games.poker.result_shapes import HandResult, NamedGame, OwnHand, PotView
from tableside.games.poker.variants.variant import Family
from tableside.money.ledger import Ledger
from tableside.step import PlayerId
from tableside.words import MessageJson

Waiting = Literal[
    "award",
    "deal",
    "break",
    "players",
    "rebuy",
    "ready",
    "tables",
    "hand_for_hand",
    "final_table",
    "arrivals",
    "confirmation",
]
MoveReason = Literal["start", "entry", "balance", "table_broken", "final_table", "host"]
SeatStatus = Literal["playing", "all_in", "folded", "waiting", "deciding", "busted"]


class BlindsOwed(TypedDict):
    live: int
    dead: int


class SeatExtras(TypedDict):
    incoming: int
    leaving: bool
    straddle: bool
    owes: BlindsOwed | None
    posting: bool
    rebuy_ends_ms: int | None
    rebuy_left_ms: int | None


class SeatView(TypedDict):
    player_id: PlayerId
    stack: int
    bet: int
    cards: list[str] | None
    up_cards: list[str]
    down_cards: int
    """How many it holds face down; 0 with real cards."""
    status: SeatStatus
    sitting_out: bool
    extras: SeatExtras | None


class PostView(TypedDict):
    player_id: PlayerId
    type: str
    amount: int


class MoveView(TypedDict):
    player_id: PlayerId
    street: str
    type: str
    amount: int
    to: int
    discarded: NotRequired[int]


class LastHand(HandResult):
    actions: list[MoveView] | None


class CorrectionView(TypedDict):
    player_id: PlayerId
    chips: int
    borne_by: PlayerId | None


class BlindsView(TypedDict):
    small_blind: int
    big_blind: int
    ante: int


class BombPotView(TypedDict):
    ante: int
    boards: int


class MixView(TypedDict):
    hands_left: int
    """Of this game, counting any hand in play."""
    next: NamedGame | None
    """Null in dealer's choice."""


class StakesView(BlindsView):
    """What a level's blinds come to in one game."""

    bring_in: int
    bets: list[int] | None
    """In fixed limit, the small one and the big one."""


class GameStakes(TypedDict):
    hand: StakesView
    """Of the hand in play, or else of the last."""
    level: StakesView
    next_level: StakesView | None


class GameView(NamedGame):
    plain: bool
    """No-limit Hold'em and nothing else: no mix or house rule, now, just ended or called."""
    family: Family
    split: bool
    draws: int
    """How many a hand has."""
    asking: Literal["bet", "bring_in", "discard", "run_twice", "variant"] | None
    """What `to_act` is to decide."""
    bet_size: int | None
    """In fixed limit, on this street."""
    bring_in: int
    second_board: list[str] | None
    bomb_pot: bool
    next_bomb_pot: BombPotView | None
    mix: MixView | None
    stakes: GameStakes | None
    """Null if `plain`."""
    to_deal: MessageJson | None
    """With real cards, what the dealer does on this street. Null if `plain`."""


class TableView(BlindsView):
    format: Literal["tournament", "cash"]
    variant: str
    limit: str
    game: GameView
    real_cards: bool
    hand_number: int
    street: str | None
    button: int | None
    board: list[str]
    pot: int
    pots: list[PotView]
    high_bet: int
    chips_in_play: int
    seats: list[SeatView]
    posts: list[PostView]
    actions: list[MoveView]
    your_hand: OwnHand | None
    you_will_act: bool
    last_hand: LastHand | None
    next_hand_ms: int | None
    run_out_street_ms: int
    waiting_for: Waiting | None
    corrections: list[CorrectionView]


class LevelView(TypedDict):
    level: int
    level_blinds: BlindsView
    next_blinds: BlindsView | None
    level_ends_ms: int | None
    level_left_ms: int | None
    on_break: bool
    break_next_seconds: float | None


class EntryTerms(TypedDict):
    chips: int
    min: int
    max: int
    price: int


class Payout(TypedDict):
    place: int
    percent: float
    amount: int


class ChopView(TypedDict):
    method: str
    shares: dict[PlayerId, int]
    accepted: list[PlayerId]


class MoneyView(TypedDict):
    has_money: bool
    entry: EntryTerms | None
    prize_pool: int | None
    payouts: list[Payout] | None
    deal: ChopView | None
    ledger: Ledger | None


class TableSummary(TypedDict):
    number: int
    players: int
    paused: bool
    breaking: bool


class SeatChange(TypedDict):
    player_id: PlayerId
    name: str
    table: int
    seat: int


class FieldSummary(TypedDict):
    """The last two are null at a table."""

    entrants: int
    remaining: int
    paid_places: int
    chips_in_play: int
    hand_for_hand: bool
    tables: list[TableSummary] | None
    seat_changes: list[SeatChange] | None


class FormerPlayer(TypedDict):
    player_id: PlayerId
    name: str
    seat: int
    stack: int


class SeatNotice(TypedDict):
    seat: int
    reason: MoveReason
    arrive_by_ms: int | None
    last_net: int | None


class SeatingView(TypedDict):
    seats: list[int]
    arriving: list[PlayerId]
    former_players: list[FormerPlayer]
    your_move: SeatNotice | None
    final_table: bool
    broken: bool


class PokerStateView(TableView, LevelView, MoneyView):
    """These three are null in a game that has one table."""

    table: int | None
    tournament: FieldSummary | None
    seating: SeatingView | None


class StandingRow(TypedDict):
    player_id: PlayerId
    name: str
    table: int | None
    seat: int | None
    stack: int | None
    place: int | None
    prize: int
    knockouts: int
    bounties: int
