"""Taking back the last award of real cards, with every hand begun since."""

from abc import abstractmethod
from dataclasses import dataclass

from tableside.errors import Illegal
from tableside.games.poker.actions import Ruling
from tableside.games.poker.formats.saved_award import SavedAward
from tableside.games.poker.table.game import TableGame
from tableside.games.poker.table.records import HANDS
from tableside.step import Json, Step

MAX_UNDONE = 200
"""Each leaves a number in the stored game."""


@dataclass(kw_only=True)
class UndoesAwards(TableGame):
    """A format that keeps its last award of real cards."""

    saved_award: SavedAward | None = None
    awards_undone: int = 0

    @abstractmethod
    def why_award_stands(self) -> Illegal | None:
        """The format's own reason not to go back to `saved_award`."""

    @abstractmethod
    def return_to_award(self, step: Step) -> None:
        """Go back to `saved_award`."""


class UndoAward(Ruling):
    name = "undo_award"
    resumes_play = True

    @classmethod
    def terms(cls, game: UndoesAwards) -> Json | None:
        if game.saved_award is None or _why_not(game):
            return None
        number = game.saved_award.table.hand_number
        return {"hand_number": number, "hands_since": game.table.hand_number - number}

    def make(self, game: UndoesAwards, step: Step) -> None:
        if refusal := _why_not(game):
            raise refusal
        assert game.saved_award is not None
        number, latest = game.saved_award.table.hand_number, game.table.hand_number
        step.announce("The host took back the award of hand {hand}.", hand=number)
        if latest > number:
            step.announce("Every hand since, up to hand {hand}, is cancelled.", hand=latest)
        step.retract(HANDS, number)
        game.finished, game.saved_award.stands = False, False
        game.awards_undone += 1
        game.turn += 1
        game.return_to_award(step)


def _why_not(game: UndoesAwards) -> Illegal | None:
    saved = game.saved_award
    if not game.settings.real_cards:
        return Illegal("no_award", "Only with real cards does the host award a pot.")
    if saved is None or not saved.stands:
        return Illegal("no_award", "There is no award to take back. Correct the stacks instead.")
    return too_much_since() if game.awards_undone >= MAX_UNDONE else game.why_award_stands()


def too_much_since() -> Illegal:
    return Illegal("no_award", "Too much has happened since. Correct the stacks instead.")
