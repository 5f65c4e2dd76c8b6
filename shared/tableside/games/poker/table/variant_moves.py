"""The moves that Hold'em lacks: the bring-in, discarding, running it twice, and choosing a game."""

from typing import Annotated, ClassVar

from pydantic import Field

from tableside.actions import Move
from tableside.cards import parse_cards
from tableside.errors import Illegal
from tableside.game import not_your_turn
from tableside.games.poker.hand import move_terms
from tableside.games.poker.menu import games_played, seats_for
from tableside.games.poker.moves import Call, Check, Fold, Raise
from tableside.games.poker.settings import LimitName, VariantName
from tableside.games.poker.table import dealer, rotation
from tableside.games.poker.table.game import TableGame
from tableside.games.poker.variants.catalogue import VARIANTS
from tableside.games.poker.variants.games import PokerGame
from tableside.step import Json, PlayerId, Step

MAX_CARDS_NAMED = 10


class Answer(Move):
    """A move that is open only while the hand is asking for it."""

    answers: ClassVar[str]

    @classmethod
    def offer(cls, game: TableGame, actor: PlayerId) -> Json | None:
        hand = game.table.hand
        if hand and hand.asking == cls.answers and game.hand_awaiting(actor):
            return move_terms(hand, cls.name)
        return None

    def apply(self, game: TableGame, actor: PlayerId, step: Step) -> None:
        game.make_move(actor, self.name, 0, step)


class BringIn(Answer):
    name = answers = "bring_in"


class RunOnce(Answer):
    name, answers = "run_once", "run_twice"


class RunTwice(Answer):
    name = answers = "run_twice"


class Discard(Answer):
    name = answers = "discard"
    cards: list[Annotated[str, Field(max_length=16)]] = Field(max_length=MAX_CARDS_NAMED)

    def apply(self, game: TableGame, actor: PlayerId, step: Step) -> None:
        dealer.throw_cards(game, actor, parse_cards(" ".join(self.cards)), step)


class ChooseVariant(Move):
    name = "choose_variant"
    variant: VariantName
    limit: LimitName | None = None
    """Needed only where the list has the variant at several limits."""

    @classmethod
    def offer(cls, game: TableGame, actor: PlayerId) -> Json | None:
        if game.table.chooser != actor:
            return None
        settings, players = game.settings, len(game.ready())
        # With no limit named, a client can change the variant and send the entry back.
        return {
            "variant": rotation.usual_choice(settings, game.table, players).variant,
            "choices": [_described(each) for each in rotation.choices(settings, players)],
        }

    def apply(self, game: TableGame, actor: PlayerId, step: Step) -> None:
        if game.table.chooser != actor:
            raise not_your_turn() if game.table.chooser else _nothing_to_choose()
        chosen, players = self._listed(game), len(game.ready())
        if (seats := seats_for(game.settings, chosen)) < players:
            raise Illegal(
                "too_many_players",
                "{game} seats at most {seats} players, and there are {players}.",
                game=VARIANTS[chosen.variant].title,
                seats=seats,
                players=players,
            )
        step.announce("{name} chose {game}.", name=step.name(actor), game=chosen.title)
        dealer.deal_chosen_game(game, chosen, step)

    def _listed(self, game: TableGame) -> PokerGame:
        for listed in games_played(game.settings):
            if listed.variant == self.variant and self.limit in (None, listed.limit):
                return listed
        raise Illegal(
            "not_on_the_list",
            "{game} is not among this table's games.",
            game=PokerGame.of(self.variant, self.limit).title,
        )


TABLE_MOVES = (
    Fold,
    Check,
    Call,
    BringIn,
    Raise,
    Discard,
    RunOnce,
    RunTwice,
    ChooseVariant,
)


def _described(game: PokerGame) -> Json:
    return {**game._asdict(), "name": str(game.title), "message": game.title.as_json()}


def _nothing_to_choose() -> Illegal:
    return Illegal("no_choice", "Nobody is being asked to choose a game.")
