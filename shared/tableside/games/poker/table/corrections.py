"""The host's corrections to a stack. One that touches a stack in a hand waits for its end."""

from dataclasses import dataclass

from tableside.errors import Illegal
from tableside.games.poker.settings import MAX_CHIPS
from tableside.games.poker.table import correction_news
from tableside.games.poker.table.state import Correction, Occupant, Table
from tableside.step import PlayerId, Step
from tableside.words import chip_count

MAX_WAITING = 10
MAX_CORRECTED_STACK = 1000 * MAX_CHIPS


@dataclass
class CorrectionRules:
    """What a format says about corrections. These defaults treat chips as worth nothing."""

    table: Table

    def allows_after_the_end(self) -> bool:
        return False

    def correctable(self) -> list[PlayerId]:
        return [occupant.player for occupant in self.table.occupants]

    def bearers(self) -> list[PlayerId]:
        """Who can bear a correction, by losing the chips that another gains."""
        return self.correctable()

    def needs_bearer(self) -> bool:
        return False

    def spare(self, giver: Occupant, *, to_another: bool) -> int:
        """The most that can be taken from this stack."""
        return giver.stack

    def check_size(self, chips: int) -> None:
        pass

    def after_change(self, changed: list[Occupant], step: Step) -> None:
        pass

    def charge(self, bearer: PlayerId, chips: int) -> None:
        """These chips were made or, if negative, destroyed, since no other stack bore them."""


def correct(rules: CorrectionRules, correction: Correction, step: Step) -> None:
    _check(rules, correction, step)
    table = rules.table
    touched = (table.find(correction.player), table.find(correction.borne_by))
    if any(occupant and occupant.seat is not None for occupant in touched):
        table.corrections.append(correction)
        correction_news.deferred(correction, step)
    else:
        _apply(rules, correction, step)
        correction_news.made(correction, step)


def withdraw(table: Table, correction: Correction, step: Step) -> None:
    if correction not in table.corrections:
        raise Illegal("no_correction", "That correction is not waiting. It may have been applied.")
    table.corrections.remove(correction)
    correction_news.withdrawn(correction, step)


def apply_waiting(rules: CorrectionRules, step: Step) -> None:
    """The hand may have left the giver with less than was asked for."""
    for asked in rules.table.corrections:
        apply_as_far_as_possible(rules, asked, step)
    rules.table.corrections.clear()


def apply_as_far_as_possible(rules: CorrectionRules, asked: Correction, step: Step) -> None:
    size = min(abs(asked.chips), _most_movable(rules, asked))
    made = Correction(asked.player, size if asked.chips > 0 else -size, asked.borne_by)
    if size:
        _apply(rules, made, step)
    if made != asked:
        correction_news.cut_short(made, step)


def _check(rules: CorrectionRules, correction: Correction, step: Step) -> None:
    table = rules.table
    if len(table.corrections) >= MAX_WAITING:
        raise Illegal("too_many_corrections", "Let this hand end before correcting any more.")
    if correction.player not in rules.correctable():
        raise Illegal("not_playing", "Only the stack of a player at the table can be corrected.")
    if correction.borne_by is None:
        if rules.needs_bearer():
            raise Illegal("bearer_required", "Say who bears this correction, in borne_by.")
    elif correction.borne_by not in rules.bearers():
        raise Illegal("not_playing", "That player cannot bear a correction.")
    giver = _giver(table, correction)
    if giver and abs(correction.chips) > (most := _most_movable(rules, correction)):
        raise Illegal(
            "not_enough_chips",
            "At most {most} can be taken from {name}.",
            most=chip_count(most),
            name=step.name(giver.player),
        )
    if table.occupant(correction.player).stack + correction.chips > MAX_CORRECTED_STACK:
        raise Illegal(
            "too_many_chips", "A stack can be at most {most} chips.", most=MAX_CORRECTED_STACK
        )
    rules.check_size(abs(correction.chips))


def _other_stack(table: Table, correction: Correction) -> Occupant | None:
    return None if correction.borne_by == correction.player else table.find(correction.borne_by)


def _giver(table: Table, correction: Correction) -> Occupant | None:
    if correction.chips < 0:
        return table.find(correction.player)
    return _other_stack(table, correction)


def _most_movable(rules: CorrectionRules, correction: Correction) -> int:
    if rules.table.find(correction.player) is None:
        return 0
    giver = _giver(rules.table, correction)
    to_another = _other_stack(rules.table, correction) is not None
    return MAX_CHIPS if giver is None else rules.spare(giver, to_another=to_another)


def _apply(rules: CorrectionRules, correction: Correction, step: Step) -> None:
    table, chips = rules.table, correction.chips
    occupant = table.occupant(correction.player)
    occupant.stack += chips
    if other := _other_stack(table, correction):
        other.stack -= chips
    else:
        bearer = correction.borne_by or correction.player
        table.brought[bearer] += chips
        rules.charge(bearer, chips)
    rules.after_change([occupant, other] if other else [occupant], step)
