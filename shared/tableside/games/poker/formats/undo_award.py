"""Taking back the last award of real cards, with every hand begun since."""

from tableside.errors import Illegal
from tableside.games.poker.actions import Ruling
from tableside.games.poker.formats.evening import Evening
from tableside.games.poker.settings import SEATS
from tableside.games.poker.table.records import HANDS
from tableside.money.purchases import MAX_LISTED
from tableside.step import Json, Step

MAX_UNDONE = 200
"""Each leaves a number in the stored game."""


class UndoAward(Ruling):
    name = "undo_award"
    resumes_play = True

    @classmethod
    def terms(cls, game: Evening) -> Json | None:
        if game.saved_award is None or _why_not(game):
            return None
        number = game.saved_award.table.hand_number
        return {"hand_number": number, "hands_since": game.table.hand_number - number}

    def make(self, game: Evening, step: Step) -> None:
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


def _why_not(game: Evening) -> Illegal | None:
    saved = game.saved_award
    if not game.settings.real_cards:
        return Illegal("no_award", "Only with real cards does the host award a pot.")
    if saved is None or not saved.stands:
        return Illegal("no_award", "There is no award to take back. Correct the stacks instead.")
    made_since = game.purchases.ever - saved.purchases_ever
    if game.awards_undone >= MAX_UNDONE or made_since > MAX_LISTED:
        return Illegal("no_award", "Too much has happened since. Correct the stacks instead.")
    if len({*saved.table.dealt, *game.keeping_chairs()}) > SEATS:
        return Illegal("table_full", "Someone in that hand has left, and their seat is taken.")
    return None
