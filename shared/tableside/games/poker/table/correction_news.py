"""What the log says of a correction to a stack."""

from tableside.games.poker.table.state import Correction
from tableside.step import Step
from tableside.words import Chips, chip_change


def made(correction: Correction, step: Step) -> None:
    name, chips, bearer = _named(correction, step)
    if bearer is None:
        step.announce("The host corrected {name}'s stack by {chips}.", name=name, chips=chips)
    else:
        step.announce(
            "The host corrected {name}'s stack by {chips}, borne by {bearer}.",
            name=name,
            chips=chips,
            bearer=bearer,
        )


def deferred(correction: Correction, step: Step) -> None:
    name, chips, bearer = _named(correction, step)
    if bearer is None:
        step.announce(
            "After this hand the host corrects {name}'s stack by {chips}.", name=name, chips=chips
        )
    else:
        step.announce(
            "After this hand the host corrects {name}'s stack by {chips}, borne by {bearer}.",
            name=name,
            chips=chips,
            bearer=bearer,
        )


def withdrawn(correction: Correction, step: Step) -> None:
    name, chips, bearer = _named(correction, step)
    if bearer is None:
        step.announce(
            "The host will not correct {name}'s stack by {chips}.", name=name, chips=chips
        )
    else:
        step.announce(
            "The host will not correct {name}'s stack by {chips}, borne by {bearer}.",
            name=name,
            chips=chips,
            bearer=bearer,
        )


def cut_short(correction: Correction, step: Step) -> None:
    name, chips, bearer = _named(correction, step)
    if bearer is None:
        step.announce(
            "The chips were not all there: corrected {name}'s stack by {chips}.",
            name=name,
            chips=chips,
        )
    else:
        step.announce(
            "The chips were not all there: corrected {name}'s stack by {chips}, borne by {bearer}.",
            name=name,
            chips=chips,
            bearer=bearer,
        )


def _named(correction: Correction, step: Step) -> tuple[str, Chips, str | None]:
    bearer = None if correction.borne_by is None else step.name(correction.borne_by)
    return step.name(correction.player), chip_change(correction.chips), bearer
