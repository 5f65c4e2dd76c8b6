"""The moves of Rummy. `Deal` holds the rules that they call."""

from abc import abstractmethod
from collections.abc import Sequence
from random import Random
from typing import Annotated, ClassVar

from pydantic import Field

from tableside.actions import Action, Move
from tableside.errors import Illegal
from tableside.games.rummy.cards import JOKER, NAMES, Piece, held_as, names, parse_piece
from tableside.games.rummy.choices import allowed_lay_offs, allowed_melds
from tableside.games.rummy.deal import Deal, Phase
from tableside.games.rummy.melds import MAX_MELD, Seat
from tableside.games.rummy.plays import Play
from tableside.games.rummy.state import PastMove, RummyState
from tableside.games.rummy.take_backs import Before, Undo, changed_meld
from tableside.step import Json, PlayerId, Step

CardName = Annotated[str, Field(max_length=20)]
CardNames = Annotated[list[CardName], Field(min_length=1, max_length=MAX_MELD)]


class RummyMove(Move):
    stands: ClassVar[bool] = False
    """It shows its player a hidden card, so it cannot be taken back."""

    @classmethod
    def offer(cls, game: RummyState, actor: PlayerId) -> Json | None:
        if game.deal is None or game.finished:
            return None
        return cls.terms(game.deal, game.players.index(actor))

    def apply(self, game: RummyState, actor: PlayerId, step: Step) -> None:
        deal, seat = game.deal_in_play(), game.players.index(actor)
        is_own = actor not in game.bot_players and not step.by_stand_in
        can_undo = game.settings.take_backs and is_own and not self.stands and deal.includes(seat)
        before, melds = Before.of(deal, seat) if can_undo else None, deal.melds
        move = self.make(deal, seat, step.rng)
        if before:
            meld = changed_meld(melds, deal.melds)
            game.trail.add(Undo(seat, move.kind, move.pieces, meld, before))
        else:
            game.trail.undos.clear()
        game.after_move(move, step)

    @classmethod
    def terms(cls, deal: Deal, seat: Seat) -> Json | None:
        """The fields of its entry in `legal`; None for no entry."""
        return None

    @abstractmethod
    def make(self, deal: Deal, seat: Seat, rng: Random) -> PastMove: ...


class Draw(RummyMove):
    """Pick up the top card of the stock."""

    name = "draw"
    stands = True

    @classmethod
    def terms(cls, deal: Deal, seat: Seat) -> Json | None:
        return {} if _is_to("draw", deal, seat) and deal.can_draw() else None

    def make(self, deal: Deal, seat: Seat, rng: Random) -> PastMove:
        had_stock = bool(deal.stock)
        deal.draw(seat, rng)
        return PastMove(seat, self.name, [], note="" if had_stock else "reshuffled")


class Pass(RummyMove):
    """Decline the pile when the stock is empty, which ends the deal."""

    name = "pass"
    stands = True

    @classmethod
    def terms(cls, deal: Deal, seat: Seat) -> Json | None:
        return {} if _is_to("draw", deal, seat) and not deal.can_draw() else None

    def make(self, deal: Deal, seat: Seat, rng: Random) -> PastMove:
        deal.pass_turn(seat)
        return PastMove(seat, self.name, [])


class Take(RummyMove):
    name = "take"
    count: int = Field(default=1, ge=1)

    @classmethod
    def terms(cls, deal: Deal, seat: Seat) -> Json | None:
        return _one_of(deal.take_counts(seat)) if _is_to("draw", deal, seat) else None

    def make(self, deal: Deal, seat: Seat, rng: Random) -> PastMove:
        return PastMove(seat, self.name, deal.take(seat, self.count))


class CallRummy(RummyMove):
    name = "call_rummy"
    count: int | None = Field(default=None, ge=1)

    @classmethod
    def terms(cls, deal: Deal, seat: Seat) -> Json | None:
        return _one_of(deal.call_counts(seat))

    def make(self, deal: Deal, seat: Seat, rng: Random) -> PastMove:
        return PastMove(seat, self.name, deal.call_rummy(seat, self.count))


class LayMeld(RummyMove):
    name = "meld"
    cards: CardNames

    @classmethod
    def terms(cls, deal: Deal, seat: Seat) -> Json | None:
        if not _is_to("play", deal, seat):
            return None
        melds = [names(play.pieces) for play in allowed_melds(deal, seat)]
        return {"cards": melds[0].copy(), "choices": melds} if melds else None

    def make(self, deal: Deal, seat: Seat, rng: Random) -> PastMove:
        return PastMove(seat, self.name, list(deal.meld(seat, _pieces(self.cards))))


class LayOff(RummyMove):
    name = "lay_off"
    cards: CardNames
    meld: int = Field(ge=0)

    @classmethod
    def terms(cls, deal: Deal, seat: Seat) -> Json | None:
        plays = allowed_lay_offs(deal, seat) if _is_to("play", deal, seat) else []
        return {**_lay_off(plays[0]), "choices": [*map(_lay_off, plays)]} if plays else None

    def make(self, deal: Deal, seat: Seat, rng: Random) -> PastMove:
        return PastMove(seat, self.name, list(deal.lay_off(seat, _pieces(self.cards), self.meld)))


class Discard(RummyMove):
    name = "discard"
    card: CardName

    @classmethod
    def terms(cls, deal: Deal, seat: Seat) -> Json | None:
        """A time-out throws the first, so a joker comes last."""
        if not _is_to("play", deal, seat):
            return None
        value = deal.options.value
        cards = sorted(set(deal.discards(seat)), key=lambda c: (c == JOKER, -value(c), -c))
        return {"card": NAMES[cards[0]], "choices": names(cards)} if cards else None

    def make(self, deal: Deal, seat: Seat, rng: Random) -> PastMove:
        card = held_as(parse_piece(self.card))
        deal.discard(seat, card)
        return PastMove(seat, self.name, [card])


class TakeBack(Action):
    """Undo your last move. It names its `turn` as a move does, so two taps undo only one."""

    name = "take_back"
    is_move = True

    @classmethod
    def is_aside(cls, game: RummyState, actor: PlayerId) -> bool:
        return True

    @classmethod
    def offer(cls, game: RummyState, actor: PlayerId) -> Json | None:
        trail = game.trail
        if game.finished or not trail.allows(game.players.index(actor)):
            return None
        return {"move": trail.undos[-1].kind, "cards": names(trail.undos[-1].pieces)}

    def apply(self, game: RummyState, actor: PlayerId, step: Step) -> None:
        deal = game.deal_in_play()
        if not game.settings.take_backs:
            raise Illegal("no_take_backs", "In this game a move cannot be taken back.")
        undo = game.trail.take_back(deal, game.players.index(actor))
        game.after_move(PastMove(undo.seat, undo.kind, undo.pieces, note="takes_back"), step)


def _is_to(phase: Phase, deal: Deal, seat: Seat) -> bool:
    return deal.phase == phase and deal.on_turn == seat


def _one_of(counts: list[int]) -> Json | None:
    return {"count": counts[0], "choices": counts} if counts else None


def _lay_off(play: Play) -> Json:
    return {"cards": names(play.pieces), "meld": play.onto}


def _pieces(cards: Sequence[str]) -> list[Piece]:
    return [parse_piece(card) for card in cards]
