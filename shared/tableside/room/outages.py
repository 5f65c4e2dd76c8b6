"""Time in which the server could take no move counts on none of a game's clocks."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from tableside.parts import RunsThroughOutages
from tableside.ports import Outage
from tableside.room import over_days, timing
from tableside.room.deadlines import deadlines, shot_clock_ms
from tableside.room.model import Room

TIME_TO_RECONNECT_MS = 15_000
"""A page that could not reach the server sends its move again within this time."""
SHORTEST_COUNTED_MS = 100
SHORTEST_ANNOUNCED_MS = 5000


def uncounted(room: Room, outages: Sequence[Outage], now_ms: int) -> list[Outage]:
    """The parts of these outages that the game's clocks have still to be put back by.

    Every change first does that, so they are the parts since the last change.
    """
    if (
        not outages
        or isinstance(room.game, RunsThroughOutages)
        or not timing.deadlines_to_arm(room)
    ):
        return []
    parts = [
        replace(
            outage,
            began_ms=max(outage.began_ms, room.updated_ms),
            ended_ms=min(outage.ended_ms, now_ms),
        )
        for outage in outages
    ]
    parts = [part for part in parts if part.began_ms < part.ended_ms]
    return parts if _total_ms(parts) >= SHORTEST_COUNTED_MS else []


def give_time_back(room: Room, outages: Sequence[Outage], now_ms: int, rng: Random) -> None:
    """Go on from where the clocks stood. After a long absence the players may be gone, so pause."""
    is_long = _missed_a_deadline_by_ms(room, outages) > over_days.patience(room).late_ms
    hold_clocks(room, outages)
    _leave_time_to_reconnect(room, now_ms)
    if is_long and not room.pause_reason:
        timing.pause_as_late(room, now_ms, now_ms, rng)
    else:
        with room.changing(now_ms, rng) as step:
            if is_long:
                room.vote = None  # It would end the host's pause with nobody there.
            elif outages[-1].cause == "disk_full":
                step.announce("The clocks waited while the server's disk was full.")
            elif _total_ms(outages) >= SHORTEST_ANNOUNCED_MS:
                step.announce("The clocks waited while the server was away.")


def hold_clocks(room: Room, outages: Sequence[Outage]) -> None:
    """Move every deadline on by the length of the outages."""
    lost_ms = _total_ms(outages)
    if outages and (due_ms := timing.due_ms(room, outages[0].began_ms)) is not None:
        # The server had not come to this step yet, so for the game it was away from then.
        lost_ms += outages[0].began_ms - max(due_ms, room.updated_ms)
    room.clock.behind_ms += lost_ms
    room.updated_ms += lost_ms
    if room.vote and room.vote.ends_ms:
        room.vote.ends_ms += lost_ms


def _leave_time_to_reconnect(room: Room, now_ms: int) -> None:
    """Whoever answered with a second to spare is still trying, and must not be too late."""
    if room.vote and room.vote.ends_ms:
        room.vote.ends_ms = max(room.vote.ends_ms, now_ms + TIME_TO_RECONNECT_MS)
    if room.pause_reason:
        return
    game_ms = room.clock.read(now_ms)
    if (timeout_ms := shot_clock_ms(room)) is not None:
        short_ms = max(0, game_ms + TIME_TO_RECONNECT_MS - timeout_ms)
        room.asked_ms = min(room.asked_ms + short_ms, game_ms)
    elif room.game.to_act() is None:
        # The rules may be waiting for an answer, as to a rebuy. Their deadlines cannot be moved
        # one by one, so the clock goes back, though never to before the last change.
        short_ms = max(0, now_ms + TIME_TO_RECONNECT_MS - deadlines(room)[0])
        back_ms = min(short_ms, now_ms - room.updated_ms)
        room.clock.behind_ms += back_ms
        room.updated_ms += back_ms


def _missed_a_deadline_by_ms(room: Room, outages: Sequence[Outage]) -> int:
    """The longest that the server stayed away past the next deadline. A full disk is not away."""
    deadline_ms, missed_ms = deadlines(room)[0], 0
    for outage in outages:
        if outage.cause == "away":
            missed_ms = max(missed_ms, outage.ended_ms - deadline_ms)
        deadline_ms += outage.ended_ms - outage.began_ms
    return missed_ms


def _total_ms(outages: Sequence[Outage]) -> int:
    return sum(outage.ended_ms - outage.began_ms for outage in outages)
