"""What one viewer may see of a room."""

from collections.abc import Mapping
from typing import Any, Literal

from msgspec import to_builtins
from typing_extensions import TypedDict

from tableside.room.actions import legal_for
from tableside.room.deadlines import deadlines, shot_clock_ms
from tableside.room.model import Host, Member, PauseReason, Player, Room, Status
from tableside.step import Json, PlayerId
from tableside.words import MessageJson, in_english


class PauseView(TypedDict):
    reason: PauseReason
    turn_left_ms: int | None


class PlayerView(TypedDict):
    player_id: PlayerId
    name: str
    bot: str | None
    place: int | None


class BotOffer(TypedDict):
    strategy: str
    label: str


class LogEntry(TypedDict):
    number: int
    at_ms: int
    text: str
    message: MessageJson


class Surroundings(TypedDict):
    """The part of a view that is the room's."""

    game_id: str
    kind: str
    name: str
    settings: Json
    status: Status
    pause: PauseView | None
    role: Literal["host", "player", "public"]
    deadline_ms: int | None
    next_change_ms: int | None
    players: list[PlayerView]
    min_players: int
    max_players: int
    can_join: bool
    bots: list[BotOffer]
    log: list[LogEntry]
    next_game_id: str | None


class Play(TypedDict):
    """The part that every move changes."""

    version: int
    turn: int
    to_act: PlayerId | None
    you: PlayerId | None
    legal: list[Json]
    now_ms: int
    state: Mapping[str, Any]


class RoomView(Surroundings, Play):
    """Each kind of game narrows `settings` and `state`."""


def view(room: Room, viewer: Member | None, now_ms: int) -> RoomView:
    return {**surroundings(room, viewer), **play(room, viewer, now_ms)}


def surroundings(room: Room, viewer: Member | None) -> Surroundings:
    game, clock, is_host = room.game, room.clock, isinstance(viewer, Host)
    places, timeout_ms = game.places(), shot_clock_ms(room)
    return {
        "game_id": room.game_id,
        "kind": game.kind,
        "name": room.name,
        "settings": to_builtins(game.settings),
        "status": room.status,
        "pause": room.pause_reason
        and {"reason": room.pause_reason, "turn_left_ms": clock.frozen_ms(timeout_ms)},
        "role": "host" if is_host else "player" if viewer else "public",
        "deadline_ms": clock.wall_ms(timeout_ms),
        "next_change_ms": next(iter(deadlines(room)), None),
        "players": [
            {"player_id": p.id, "name": p.name, "bot": p.bot, "place": places.get(p.id)}
            for p in room.players
        ],
        "min_players": game.min_players,
        "max_players": game.seat_limit(),
        "can_join": game.why_closed() is None,
        "bots": _bots_on_offer(room) if is_host else [],
        "log": [log_entry(stored) for stored in room.recent_log],
        "next_game_id": room.next_game_id,
    }


def play(room: Room, viewer: Member | None, now_ms: int) -> Play:
    game, you = room.game, viewer.id if isinstance(viewer, Player) else None
    return {
        "version": room.shown_version,
        "turn": game.turn,
        "to_act": game.to_act(),
        "you": you,
        "legal": legal_for(room, viewer),
        "now_ms": now_ms,
        "state": game.view(you, room.clock),
    }


def log_entry(stored: Json) -> LogEntry:
    return {
        "number": stored["number"],
        "at_ms": stored["at_ms"],
        "text": in_english(stored["message"]),
        "message": stored["message"],
    }


def _bots_on_offer(room: Room) -> list[BotOffer]:
    bots = {} if room.game.why_closed(bot=True) else room.game.bots()
    return [{"strategy": name, "label": bot.label} for name, bot in bots.items() if bot.label]
