"""What one viewer may see of a room."""

from collections.abc import Mapping
from typing import Any, Literal

from msgspec import to_builtins
from typing_extensions import TypedDict

from tableside.branching import Branch, head_id
from tableside.parts import Crowded
from tableside.room.absence import votes_needed
from tableside.room.actions import also_legal_for, legal_for
from tableside.room.bot_offers import BotOffer, bot_offers
from tableside.room.call_link import call_link_for
from tableside.room.crowds import listed_players
from tableside.room.deadlines import deadlines, shot_clock_ms
from tableside.room.forwarding import counter_offset
from tableside.room.members import Host, Member, Outsider, PauseReason, Player, Standing
from tableside.room.model import Room, Status
from tableside.room.time_bank import bank_left_ms, has_time_banks
from tableside.step import Json, PlayerId
from tableside.words import MessageJson, in_english


class PauseView(TypedDict):
    reason: PauseReason
    turn_left_ms: int | None


class PlayerView(TypedDict):
    player_id: PlayerId
    name: str
    bot: str | None
    bot_level: str | None
    place: int | None
    stand_in: str | None
    left: bool
    removed: bool


class RequestView(TypedDict):
    player_id: PlayerId
    name: str
    type: str
    chips: int | None
    price: int | None


class VoteView(TypedDict):
    voters: list[PlayerId]
    needed: int
    ends_ms: int | None


class OwnLinkView(TypedDict):
    link_id: str | None
    devices: int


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
    time_banks_ms: dict[PlayerId, int] | None
    timed_out: dict[PlayerId, int]
    next_change_ms: int | None
    players: list[PlayerView]
    min_players: int
    max_players: int
    can_join: bool
    bots: list[BotOffer]
    log: list[LogEntry]
    next_game_id: str | None
    previous_game_id: str | None
    club_id: str | None
    standing: Standing | None
    host_seat: PlayerId | None
    locked: bool
    needs_approval: bool
    requests: list[RequestView]
    vote: VoteView | None
    also_legal: list[Json]
    over_days: bool
    call_link: str | None
    own_link: OwnLinkView | None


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
    timeout_ms = shot_clock_ms(room)
    return {
        "game_id": head_id(room.game_id) if isinstance(game, Branch) else room.game_id,
        "kind": game.kind,
        "name": room.name,
        "settings": to_builtins(game.settings),
        "status": room.status,
        "pause": room.pause_reason
        and {"reason": room.pause_reason, "turn_left_ms": clock.frozen_ms(timeout_ms)},
        "role": "host" if is_host else "player" if isinstance(viewer, Player) else "public",
        "deadline_ms": clock.wall_ms(timeout_ms),
        "time_banks_ms": _time_banks(room),
        "timed_out": {
            player.id: player.timed_out_turn + counter_offset(viewer)
            for player in room.players
            if player.timed_out_turn is not None
        },
        "next_change_ms": next(iter(deadlines(room)), None),
        "players": _players(room, viewer),
        "min_players": game.min_players,
        "max_players": game.seat_limit(),
        "can_join": not room.locked and game.why_closed() is None,
        "bots": _bots_on_offer(room) if is_host else [],
        "log": [log_entry(stored) for stored in room.recent_log],
        "next_game_id": room.next_game_id,
        "previous_game_id": room.previous_game_id,
        "club_id": room.club_id,
        "standing": _standing(viewer),
        "host_seat": room.host_seat if room.player(room.host_seat) else None,
        "locked": room.locked,
        "needs_approval": room.needs_approval,
        "requests": _requests(room, viewer),
        "vote": _vote(room),
        "also_legal": also_legal_for(room, viewer),
        "over_days": game.settings.is_over_days,
        "call_link": call_link_for(room, viewer),
        "own_link": _own_link(viewer),
    }


def play(room: Room, viewer: Member | None, now_ms: int) -> Play:
    game, you = room.game, viewer.id if isinstance(viewer, Player) else None
    offset = counter_offset(viewer)
    return {
        "version": room.shown_version + offset,
        "turn": game.turn + offset,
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


def _players(room: Room, viewer: Member | None) -> list[PlayerView]:
    places, gone = room.game.places(), room.gone()
    return [
        {
            "player_id": player.id,
            "name": player.name,
            "bot": player.bot,
            "bot_level": player.bot_level,
            "place": places.get(player.id),
            "stand_in": player.stand_in,
            "left": player.id in gone,
            "removed": player.removed,
        }
        for player in listed_players(room, viewer)
    ]


def _vote(room: Room) -> VoteView | None:
    if room.vote:
        vote, needed = room.vote, votes_needed(room)
    elif room.post and room.post.from_head.vote:
        vote, needed = room.post.from_head.vote, room.post.from_head.votes_needed
    else:
        return None
    return {"voters": list(vote.voters), "needed": needed, "ends_ms": vote.ends_ms}


def _own_link(viewer: Member | None) -> OwnLinkView | None:
    if not (isinstance(viewer, Player) and viewer.own_link):
        return None
    return {"link_id": viewer.own_link.link_id, "devices": len(viewer.linked_hashes())}


def _time_banks(room: Room) -> dict[PlayerId, int] | None:
    settings = room.game.settings
    if not has_time_banks(settings) or isinstance(room.game, Crowded):
        return None
    return {player.id: bank_left_ms(settings, player) for player in room.players if not player.bot}


def _standing(viewer: Member | None) -> Standing | None:
    if isinstance(viewer, Outsider):
        return viewer.standing
    return "removed" if isinstance(viewer, Player) and viewer.removed else None


def _requests(room: Room, viewer: Member | None) -> list[RequestView]:
    """The host sees them all, and anyone else their own."""
    return [
        {
            "player_id": asker.id,
            "name": asker.name,
            "type": asking.type,
            "chips": asking.chips,
            "price": asking.price,
        }
        for asking in room.askings
        if (asker := room.player(asking.player_id) or room.outsider(asking.player_id))
        and (viewer is asker or isinstance(viewer, Host))
    ]


def _bots_on_offer(room: Room) -> list[BotOffer]:
    return [] if room.game.why_closed(bot=True) else bot_offers(room.game)
