"""The rules of the gRPC and REST protocol: one deal, with its events kept as records."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Annotated, TypedDict

from pydantic import Field

from tableside.actions import Actions, Move
from tableside.cards import Card, parse_card
from tableside.clock import Clock
from tableside.errors import Illegal, Invalid
from tableside.game import CANNOT_PAUSE, Game
from tableside.games.rummy.cards import PACK, names, spoken
from tableside.games.rummy.deal import Deal
from tableside.games.rummy.game import HAND_SIZE, Rummy
from tableside.games.rummy.melds import Meld, Seat, arrange
from tableside.games.rummy.moves import CardName, Discard, Draw, LayMeld, LayOff, RummyMove, Take
from tableside.games.rummy.options import CLASSIC, Options
from tableside.games.rummy.state import PastMove
from tableside.games.rummy.views import RummySeat, RummyStateView
from tableside.step import Json, PlayerId, Step

EVENTS = "events"
_EVENT_TYPES = {
    "draw": "PICK_UP_STOCK",
    "take": "PICK_UP_DISCARD",
    "meld": "PLAY_CARDS",
    "lay_off": "PLAY_CARDS",
    "discard": "DISCARD",
}

AnyCards = Annotated[list[CardName], Field(min_length=1, max_length=len(PACK))]


class EventRecord(TypedDict):
    """What a stored event is checked against."""

    player_id: Seat
    type: str
    cards: list[str]
    score: int


class PlayCards(RummyMove):
    """A new meld if the cards make one; otherwise each is laid off."""

    name = "play_cards"
    cards: AnyCards

    def make(self, deal: Deal, seat: Seat, rng: Random) -> PastMove:
        return _play_cards(deal, seat, self.cards)


class PlainMeld(LayMeld):
    """Bots play from `legal`, so the standard moves are offered, but are made as `play_cards`."""

    def make(self, deal: Deal, seat: Seat, rng: Random) -> PastMove:
        return _play_cards(deal, seat, self.cards)


class PlainLayOff(LayOff):
    def make(self, deal: Deal, seat: Seat, rng: Random) -> PastMove:
        return _play_cards(deal, seat, self.cards)


class CallCards(Move):
    """The protocol's call of rummy, which names cards anywhere in the pile."""

    name = "call_cards"
    cards: AnyCards

    def apply(self, game: "ClassicRummy", actor: PlayerId, step: Step) -> None:
        deal, seat, cards = game.deal_in_play(), game.players.index(actor), _distinct(self.cards)
        for card in cards:
            if card not in deal.pile:
                raise Illegal("not_in_pile", "The {card} is not in the pile.", card=spoken(card))
        if arrange(cards):
            melds = deal.melds_with(Meld.new(cards, seat))
        else:
            melds = deal.melds_with_each(cards, seat)
        if len(cards) == len(deal.pile) and not deal.stock:
            raise Illegal("nothing_to_draw", "That would leave both the stock and the pile empty.")
        deal.melds, deal.pile = melds, [card for card in deal.pile if card not in cards]
        game.played[seat].rummies += cards


class ClassicSeat(RummySeat):
    melds: list[list[str]]
    rummies: list[str]


class ClassicView(RummyStateView):
    turn_state: str
    event_count: int
    last_pick_up: list[str]


@dataclass(slots=True)
class Played:
    """One seat's cards on the table, as first laid."""

    melds: list[list[Card]] = field(default_factory=list)
    rummies: list[Card] = field(default_factory=list)


@dataclass(kw_only=True)
class ClassicRummy(Rummy):
    kind = "rummy-classic"
    actions = Actions(Draw, Take, PlainMeld, PlainLayOff, Discard, PlayCards, CallCards)
    min_players = 1
    max_players = 7
    patience = CANNOT_PAUSE

    played: list[Played] = field(default_factory=list)
    last_pick_up: list[Card] = field(default_factory=list)
    turn_state: str = "TURN_START"
    event_count: int = 0

    @property
    def options(self) -> Options:
        return CLASSIC

    @classmethod
    def create(cls, settings: Json) -> Game:
        fixed = {"max_deals": 1, "hand_size": HAND_SIZE, "jokers": False, "take_backs": False}
        return super().create(settings | fixed)

    def start(self, step: Step) -> None:
        self.played = [Played() for _ in self.players]
        self._deal_from(step.rng.randrange(len(self.players)), step)
        self._emit(step, "TURN_START", self.deal_in_play().on_turn)

    def after_move(self, move: PastMove, step: Step) -> None:
        deal = self.deal_in_play()
        super().after_move(move, step)
        score = sum(map(CLASSIC.value, move.pieces)) if move.kind in ("meld", "lay_off") else 0
        self._emit(step, _EVENT_TYPES[move.kind], move.seat, move.pieces, score)
        self._follow(deal, move)
        if self.finished:
            self._emit(step, "GAME_OVER", 0)
        elif move.kind == "discard":
            self._emit(step, "TURN_START", deal.on_turn)

    def view(self, viewer: PlayerId | None, clock: Clock) -> ClassicView:
        state = super().view(viewer, clock)
        for number, played in enumerate(self.played):
            seat: ClassicSeat = {
                **state["seats"][number],
                "melds": list(map(names, played.melds)),
                "rummies": names(played.rummies),
            }
            state["seats"][number] = seat
        return {
            **state,
            "turn_state": self.turn_state,
            "event_count": self.event_count,
            "last_pick_up": names(self.last_pick_up) if viewer and viewer == self.to_act() else [],
        }

    def places(self) -> Mapping[PlayerId, int]:
        """A tie goes to the lowest seat."""
        shared = super().places()
        ranked = sorted(shared, key=shared.__getitem__)
        return {player: place for place, player in enumerate(ranked, start=1)}

    def _packs_needed(self) -> int:
        return 1

    def _turns_are_limited(self) -> bool:
        return len(self.bot_players) == len(self.players)

    def _follow(self, deal: Deal, move: PastMove) -> None:
        """Keep what the protocol reports beyond the deal itself."""
        if move.kind in ("draw", "take"):
            self.last_pick_up = move.pieces.copy() or deal.holdings[move.seat].cards[-1:]
            self.turn_state = "PICKED_UP_CARDS"
        elif move.kind == "meld":
            self.played[move.seat].melds.append(move.pieces.copy())
            self.turn_state = "PLAYED_CARDS"
        elif move.kind == "lay_off":
            self.played[move.seat].rummies += move.pieces
            self.turn_state = "PLAYED_CARDS"
        elif deal.went_out is None:
            self.last_pick_up, self.turn_state = [], "TURN_START"

    def _emit(
        self, step: Step, kind: str, seat: Seat, cards: list[Card] | None = None, score: int = 0
    ) -> None:
        event = {"player_id": seat, "type": kind, "cards": names(cards or []), "score": score}
        step.record(EVENTS, event)
        self.event_count += 1


def _play_cards(deal: Deal, seat: Seat, card_names: list[str]) -> PastMove:
    cards = _distinct(card_names)
    if arrange(cards):
        return PastMove(seat, "meld", list(deal.meld(seat, cards)))
    deal.lay_off_plainly(seat, cards)
    return PastMove(seat, "lay_off", cards)


def _distinct(card_names: list[str]) -> list[Card]:
    cards = [parse_card(name) for name in card_names]
    if len(set(cards)) < len(cards):
        raise Invalid("repeated_card", "The same card is named twice.")
    return cards
