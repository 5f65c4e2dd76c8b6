"""When a game that is played over days comes to rest. Silence alone says nothing about it."""

from dataclasses import replace

from tableside.branching import Branch, Head
from tableside.clock import to_ms
from tableside.game import NEVER_MS, Patience
from tableside.parts import SkipsPlayers
from tableside.room.absence import people_playing
from tableside.room.deadlines import awaited_player, shot_clock_ms
from tableside.room.model import Room

MAX_UNATTENDED_STEPS = 1000
"""Bots and dealers move in seconds, and would otherwise go on for as long as a turn may take."""
IDLE_TURNS_OF_A_FIELD = 2.5
"""A head sees no turns, so it goes by time. The half leaves whoever is on turn time to return."""


def patience(room: Room) -> Patience:
    """Nobody is at the table to be surprised by a late deadline, or to resume after one."""
    game, settings = room.game, room.game.settings
    if not settings.is_over_days:
        return game.patience
    turn_seconds = (settings.turn_seconds or 0) + settings.time_bank_seconds
    idle_ms = to_ms(IDLE_TURNS_OF_A_FIELD * turn_seconds) if isinstance(game, Head) else NEVER_MS
    return replace(game.patience, idle_ms=idle_ms, late_ms=NEVER_MS)


def is_abandoned(room: Room, deadline_ms: int) -> bool:
    """Whether to pause instead of taking this deadline. One table cannot say so for a field."""
    game = room.game
    if not (game.settings.is_over_days and room.lasting) or isinstance(game, Head | Branch):
        return False
    if room.pause_reason:
        return False
    if room.lasting.unattended_steps >= MAX_UNATTENDED_STEPS:
        return True
    if deadline_ms != room.clock.wall_ms(shot_clock_ms(room)) or room.acted_ms >= room.asked_ms:
        return False
    missed = {player.id for player in room.players if player.timed_out_turn is not None}
    # Whoever is given no turns can miss none, and must not keep the clock playing for the rest.
    skipped = game.skipped() if isinstance(game, SkipsPlayers) else ()
    return missed.union(skipped).issuperset(people_playing(room))


def come_to_rest(room: Room) -> None:
    """Once the clock has stopped. Whoever resumes finds a whole turn."""
    room.asked_ms = room.clock.read(room.updated_ms)
    if room.lasting:
        room.lasting.unattended_steps = 0


def count_step(room: Room) -> None:
    """After a deadline has been taken."""
    if room.lasting:
        player = awaited_player(room)
        is_attended = (player and not player.strategy) or not room.game.settings.is_over_days
        room.lasting.unattended_steps = 0 if is_attended else room.lasting.unattended_steps + 1
