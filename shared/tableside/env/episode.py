"""One game from its start to its rewards, played through its ordinary views and moves."""

import pickle
from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import ClassVar, Self, TypeVar

from tableside.clock import Clock
from tableside.env.encoding import Encoding, Menu
from tableside.env.layout import Floats
from tableside.game import Game, Strategy, legal
from tableside.step import Json, PlayerId, Step
from tableside.validation import parse

T = TypeVar("T")


class Episode(ABC):
    """A refused move raises a `Refusal`, and changes nothing."""

    rules: ClassVar[type[Game]]
    encoding_class: ClassVar[type[Encoding]]

    def __init__(self, game: Game, players: Sequence[PlayerId], encoding: Encoding, rng: Random):
        """`game` is new."""
        self.game, self.encoding, self.rng = game, encoding, rng
        self.begun: int | None = None
        step = Step(0, rng)
        for player in players:
            game.join(player, step, bot=True, options={})
        game.seating_chosen = game.started = True
        game.start(step)

    def to_act(self) -> PlayerId | None:
        return self.game.to_act()

    def view(self, player: PlayerId) -> Json:
        """As much of the API's view as an encoding reads."""
        game = self.game
        return {"you": player, "to_act": game.to_act(), "state": game.view(player, Clock())}

    def features(self, player: PlayerId) -> Floats:
        begun = self.begun if player == self.to_act() else None
        return self.encoding.features(self.view(player), begun)

    def menu(self, player: PlayerId) -> Menu:
        """For the player who is to act."""
        view = {**self.view(player), "legal": legal(self.game, player)}
        return self.encoding.menu(view, self.begun)

    def choose(self, player: PlayerId, action: int, move: Json | None) -> None:
        """Take an entry of the menu."""
        if move is None:
            self.begun = action
        else:
            self.play(player, move)

    def play(self, player: PlayerId, move: Json) -> None:
        """Make a move that is shaped as in the API."""
        moves = {name: action for name, action in self.game.actions.items() if action.is_move}
        if (action := moves.get(str(move.get("type")))) is None:
            raise ValueError(f"A move's type is one of {', '.join(moves)}.")
        parse(action, move, "action").apply(self.game, player, Step(0, self.rng))
        self.begun = None

    @staticmethod
    def as_opponent(bot: Strategy) -> Strategy:
        """The bot, able to answer all that an episode asks."""
        return bot

    def rewards(self) -> dict[PlayerId, float]:
        """A win is worth 1, and the losers share its cost."""
        places = self.game.places()
        winners = [player for player, place in places.items() if place == 1]
        shares = {player: (player in winners) / len(winners) for player in places}
        return {player: (len(shares) * s - 1) / (len(shares) - 1) for player, s in shares.items()}

    def copy(self, rng: Random) -> Self:
        twin = shallow_copy(self)
        twin.game, twin.rng = self._copy_game(), rng
        return twin

    def _copy_game(self) -> Game:
        # Several times faster than `deepcopy`.
        game: Game = pickle.loads(pickle.dumps(self.game))
        return game

    @abstractmethod
    def redeal(self, player: PlayerId) -> None:
        """Deal again, by `rng`, every card that this player has not seen."""

    @abstractmethod
    def text(self) -> str:
        """The game as it stands, with all hands showing."""


def shallow_copy(original: T) -> T:
    """`copy.copy` takes several times as long, and a search makes many copies."""
    twin = object.__new__(type(original))
    twin.__dict__.update(original.__dict__)
    return twin
