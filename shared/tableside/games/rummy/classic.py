"""The rules of the gRPC and REST protocol: one deal, with its events kept as records."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, ClassVar, Self

from pydantic import Field

from tableside.cards import Card, parse_card
from tableside.clock import Clock
from tableside.errors import Illegal, Invalid
from tableside.game import Action, Json, Move, PlayerId, Step
from tableside.games.rummy.actions import CardName, LayMeld, LayOff
from tableside.games.rummy.cards import PACK, names, spoken
from tableside.games.rummy.deal import Deal
from tableside.games.rummy.game import HAND_SIZE, PastMove, Rummy
from tableside.games.rummy.melds import Meld, Seat, arrange
from tableside.games.rummy.options import CLASSIC, Options

EVENTS = "events"
_EVENT_TYPES = {
    "draw": "PICK_UP_STOCK",
    "take": "PICK_UP_DISCARD",
    "meld": "PLAY_CARDS",
    "lay_off": "PLAY_CARDS",
    "discard": "DISCARD",
}

AnyCards = Annotated[list[CardName], Field(min_length=1, max_length=len(PACK))]


class PlayCards(Move):
    """A new meld if the cards make one; otherwise each is laid off."""

    cards: AnyCards


class CallCards(Move):
    """The protocol's call of rummy, which names cards anywhere in the pile."""

    cards: AnyCards


@dataclass(slots=True)
class Played:
    """One seat's cards on the table, as first laid."""

    melds: list[list[Card]] = field(default_factory=list)
    rummies: list[Card] = field(default_factory=list)


@dataclass(slots=True, kw_only=True)
class ClassicRummy(Rummy):
    kind: ClassVar[str] = "rummy-classic"
    actions: ClassVar[Mapping[str, type[Action]]] = {
        **{name: Rummy.actions[name] for name in ("draw", "take", "meld", "lay_off", "discard")},
        "play_cards": PlayCards,
        "call_cards": CallCards,
    }
    min_players: ClassVar[int] = 1
    max_players: ClassVar[int] = 7
    legacy: ClassVar[bool] = True
    options: ClassVar[Options] = CLASSIC

    played: list[Played] = field(default_factory=list)
    last_pick_up: list[Card] = field(default_factory=list)
    turn_state: str = "TURN_START"
    event_count: int = 0

    @classmethod
    def create(cls, settings: Json) -> Self:
        fixed = {"max_deals": 1, "hand_size": HAND_SIZE, "jokers": False}
        return super(ClassicRummy, cls).create(settings | fixed)

    def start(self, step: Step) -> None:
        self.played = [Played() for _ in self.players]
        self._deal_from(step.rng.randrange(len(self.players)), step)
        self._emit(step, "TURN_START", self._deal_in_play().on_turn)

    def apply(self, player: PlayerId, action: Action, step: Step) -> None:
        deal, seat = self._deal_in_play(), self.players.index(player)
        if isinstance(action, CallCards):
            self._call(deal, seat, _distinct(action.cards))
            return
        Rummy.apply(self, player, action, step)
        move = self.moves[-1]
        score = sum(map(CLASSIC.value, move.pieces)) if move.kind in ("meld", "lay_off") else 0
        self._emit(step, _EVENT_TYPES[move.kind], seat, move.pieces, score)
        self._follow(deal, move)
        if self.finished:
            self._emit(step, "GAME_OVER", 0)
        elif move.kind == "discard":
            self._emit(step, "TURN_START", deal.on_turn)

    def view(self, viewer: PlayerId | None, clock: Clock) -> Json:
        state = Rummy.view(self, viewer, clock)
        for seat, played in zip(state["seats"], self.played, strict=False):
            seat |= {"melds": list(map(names, played.melds)), "rummies": names(played.rummies)}
        picked_up = names(self.last_pick_up) if viewer and viewer == self.to_act() else []
        return state | {
            "turn_state": self.turn_state,
            "event_count": self.event_count,
            "last_pick_up": picked_up,
        }

    def places(self) -> Mapping[PlayerId, int]:
        """A tie goes to the lowest seat."""
        shared = Rummy.places(self)
        ranked = sorted(shared, key=shared.__getitem__)
        return {player: place for place, player in enumerate(ranked, start=1)}

    def _turns_are_limited(self) -> bool:
        return len(self.bot_players) == len(self.players)

    def _move(self, deal: Deal, seat: Seat, action: Action, step: Step) -> PastMove:
        if not isinstance(action, PlayCards | LayMeld | LayOff):
            return Rummy._move(self, deal, seat, action, step)
        cards = _distinct(action.cards)
        if arrange(cards):
            return PastMove(seat, "meld", list(deal.meld(seat, cards)))
        deal.lay_off_plainly(seat, cards)
        return PastMove(seat, "lay_off", cards)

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

    def _call(self, deal: Deal, seat: Seat, cards: list[Card]) -> None:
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
        self.played[seat].rummies += cards

    def _emit(
        self, step: Step, kind: str, seat: Seat, cards: list[Card] | None = None, score: int = 0
    ) -> None:
        event = {"player_id": seat, "type": kind, "cards": names(cards or []), "score": score}
        step.record(EVENTS, event)
        self.event_count += 1


def _distinct(card_names: list[str]) -> list[Card]:
    cards = [parse_card(name) for name in card_names]
    if len(set(cards)) < len(cards):
        raise Invalid("repeated_card", "The same card is named twice.")
    return cards
