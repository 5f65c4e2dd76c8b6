"""What a strategy that can remember is told beyond its game's own view: the hands before."""

from collections.abc import Callable, Iterator

from tableside.parts import TellsHands
from tableside.room import view
from tableside.room.members import Player
from tableside.room.model import Room
from tableside.step import Json
from tableside_cli.strategies.hand_endings import as_told


class Past:
    """One player's, over one leg. It holds only what that player was shown."""

    def __init__(self) -> None:
        self._earlier_hands = 0
        """Counted where each game is one hand, which would otherwise always be the first."""
        self._last_hand: Json | None = None

    def added_to(self, seen: Json) -> Json:
        state = seen["state"]
        if "last_hand" not in state:
            return seen
        number = state["hand_number"] + self._earlier_hands
        return seen | {"state": {**state, "hand_number": number, "last_hand": self._last_hand}}

    def endings(self, room: Room, player: Player, now_ms: int) -> Iterator[Callable[[], Json]]:
        """For each hand that the latest move ended, a function that builds the view to tell of it.

        Any other game is told of once.
        """
        game = room.game

        def ending() -> Json:
            seen = {**view.view(room, player, now_ms), "next_change_ms": None}
            return self.added_to(as_told(seen))

        if not isinstance(game, TellsHands):
            yield ending
            return
        for result in game.hands_just_ended(player.id):
            self._last_hand = result | {"hand_number": result["hand_number"] + self._earlier_hands}
            yield ending
            if game.is_one_hand:
                self._earlier_hands += 1

    def begin_game(self, room: Room) -> None:
        if isinstance(room.game, TellsHands) and not room.game.is_one_hand:
            self._last_hand = None
