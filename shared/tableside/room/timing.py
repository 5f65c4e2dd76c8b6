"""Applying a deadline that has passed, or pausing a game that nobody is playing."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from random import Random

from tableside.actions import Action
from tableside.errors import Refusal
from tableside.game import NEVER_MS
from tableside.parts import Timed
from tableside.room import over_days
from tableside.room.absence import carry_out_vote
from tableside.room.actions import parse_action
from tableside.room.deadlines import awaited_player, deadlines, decision_ms
from tableside.room.members import PauseReason, Player
from tableside.room.model import Room
from tableside.room.view import view
from tableside.step import Step

logger = logging.getLogger("tableside.timing")


def deadlines_to_arm(room: Room) -> list[int]:
    is_awake = room.updated_ms < _acted_wall_ms(room) + room.game.patience.awake_ms
    return deadlines(room) if is_awake else []


def notice_times(room: Room) -> set[int]:
    """When notifications fall due. They are no deadlines: nothing in the game waits for them."""
    if not room.notices:
        return set()
    from tableside.notifications.planning import wake_ups

    return wake_ups(room, room.notices)


def due_ms(room: Room, now_ms: int) -> int | None:
    """When the step that `take_due_step` would take fell due; None if there is none."""
    pending = deadlines(room)
    if not pending:
        return None
    at_ms = min(pending[0], _idle_at_ms(room))
    return at_ms if at_ms <= now_ms else None


def take_due_step(room: Room, now_ms: int, rng: Random) -> None:
    first_ms, patience = deadlines(room)[0], over_days.patience(room)
    is_late = now_ms - max(first_ms, room.updated_ms) > patience.late_ms
    if is_late and not room.pause_reason:
        # The server may have slept ever since the last change, so the clocks go back to then.
        pause_as_late(room, room.updated_ms, now_ms, rng)
    elif _idle_at_ms(room) <= first_ms:
        with _pausing(room, "idle", max(_idle_at_ms(room), room.updated_ms), now_ms, rng) as step:
            _announce_idleness(room, step)
    elif over_days.is_abandoned(room, first_ms):
        with _pausing(room, "idle", now_ms, now_ms, rng) as step:
            over_days.come_to_rest(room)
            _announce_idleness(room, step)
    else:
        with room.changing(now_ms, rng) as step:
            if room.vote and room.vote.ends_ms == first_ms:
                carry_out_vote(room, step)
            else:
                _apply_first_deadline(room, step)
            over_days.count_step(room)
    # Forget the wake-ups that have fired, so that a new deadline at the same time gets its own.
    # The mail's is still good. Armed again at every step, its copies would multiply.
    kept = room.mail.wake_ups() if room.mail else ()
    room.armed = {at: version for at, version in room.armed.items() if at > now_ms or at in kept}


def pause_as_late(room: Room, stop_ms: int, now_ms: int, rng: Random) -> None:
    with _pausing(room, "late", stop_ms, now_ms, rng) as step:
        step.announce("The game paused itself, because the server was away.")


def _announce_idleness(room: Room, step: Step) -> None:
    if room.game.settings.is_over_days:
        step.announce("The game paused itself, because nobody was taking their turns.")
    else:
        step.announce(
            "The game paused itself, because nobody had acted for {minutes} minutes.",
            minutes=room.game.patience.idle_ms // 60_000,
        )


def _acted_wall_ms(room: Room) -> int:
    return room.acted_ms + room.clock.behind_ms


def _idle_at_ms(room: Room) -> int:
    is_resting = room.on_break or room.pause_reason
    return NEVER_MS if is_resting else _acted_wall_ms(room) + over_days.patience(room).idle_ms


@contextmanager
def _pausing(
    room: Room, reason: PauseReason, stop_ms: int, now_ms: int, rng: Random
) -> Iterator[Step]:
    room.pause_reason = reason
    room.clock.stop(stop_ms)
    with room.changing(now_ms, rng) as step:
        yield step


def _apply_first_deadline(room: Room, step: Step) -> None:
    game, player, at_ms = room.game, awaited_player(room), decision_ms(room)
    if isinstance(game, Timed) and (at_ms is None or any(t <= at_ms for t in game.deadlines())):
        game.on_deadline(step)
        return
    if player and player.strategy:
        _move_for_bot(room, player, player.strategy, step)
    else:
        if player:
            player.timed_out_turn = game.turn
        game.time_out(step)
    room.asked_ms = step.now_ms


def _move_for_bot(room: Room, player: Player, strategy: str, step: Step) -> None:
    """A bot's bug must not stall the people at the table, so it costs the bot a time-out.

    A bug in the rules is not caught here: it may have left the game half changed.
    """
    try:
        move = _decide(room, player, strategy, step)
    except Exception:
        logger.exception("A bot failed to decide", extra={"strategy": strategy})
        room.game.time_out(step)
        return
    try:
        move.apply(
            room.game, player.id, replace(step, by_stand_in=True) if player.stand_in else step
        )
    except Refusal:
        logger.exception("A bot failed to move", extra={"strategy": strategy})
        room.game.time_out(step)


def _decide(room: Room, player: Player, strategy: str, step: Step) -> Action:
    choose = room.game.bots()[strategy].make(step.rng)
    action = parse_action(room.game, choose(dict(view(room, player, step.wall_ms))))
    if not action.is_move:
        raise TypeError(f"{action.name} is not a move")
    return action
