"""The shapes of replies, for the OpenAPI document alone. Tests hold the routes to them."""

from typing import Any, Literal

from pydantic import BaseModel

from tableside.room.model import PauseReason, Status
from tableside.words import MessageJson


class Problem(BaseModel):
    status: int
    title: str
    code: str
    detail: str
    message: MessageJson


class NewGame(BaseModel):
    game_id: str
    host_token: str
    recovery_ticket: str


class NextGame(BaseModel):
    game_id: str


class Joined(BaseModel):
    player_id: str
    token: str | None = None


class Ticket(BaseModel):
    ticket: str


class Token(BaseModel):
    token: str
    player_id: str | None
    recovery_ticket: str | None


class Config(BaseModel):
    websocket_url: str | None
    public_url: str | None
    loopback_only: bool
    create_key_required: bool


class QrCode(BaseModel):
    rows: list[str]


class LogEntry(BaseModel):
    number: int
    at_ms: int
    text: str
    message: MessageJson


class Log(BaseModel):
    entries: list[LogEntry]


class Pause(BaseModel):
    reason: PauseReason
    turn_left_ms: int | None


class LegalAction(BaseModel, extra="allow"):
    type: str


class Player(BaseModel):
    player_id: str
    name: str
    bot: str | None
    place: int | None


class BotOffer(BaseModel):
    strategy: str
    label: str


class View(BaseModel):
    game_id: str
    kind: str
    name: str
    settings: dict[str, Any]
    version: int
    status: Status
    pause: Pause | None
    turn: int
    to_act: str | None
    you: str | None
    role: Literal["host", "player", "public"]
    legal: list[LegalAction]
    now_ms: int
    deadline_ms: int | None
    next_change_ms: int | None
    players: list[Player]
    min_players: int
    max_players: int
    can_join: bool
    bots: list[BotOffer]
    log: list[LogEntry]
    next_game_id: str | None
    state: dict[str, Any]
