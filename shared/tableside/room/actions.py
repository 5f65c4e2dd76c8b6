"""Reading an action, and the checks of who sent it and when, which come before its own rule."""

from tableside.actions import Action
from tableside.errors import Forbidden, Invalid
from tableside.game import Game, legal
from tableside.room.controls import CONTROLS, Control, Resume, require
from tableside.room.model import Host, Member, Room
from tableside.step import Json, Step
from tableside.validation import parse
from tableside.words import listed


def parse_action(game: Game, raw: Json) -> Action:
    named = raw.get("type")
    name = named.strip().lower() if isinstance(named, str) else ""
    model = game.actions.get(name) or CONTROLS.get(name)
    if model is None:
        known = listed([*game.actions, *CONTROLS])
        raise Invalid("unknown_action", "action.type must be one of: {choices}.", choices=known)
    return parse(model, raw, "action")


def legal_for(room: Room, member: Member | None) -> list[Json]:
    if member is None:
        return []
    game = room.game
    is_host = isinstance(member, Host)
    entries = game.actions.open_to_host(game, member.id) if is_host else legal(game, member.id)
    if room.pause_reason:
        entries = [entry for entry in entries if game.actions[entry["type"]].while_paused]
    if is_host:
        return CONTROLS.open_to_host(room, member.id) + entries
    return [{"type": Resume.name}, *entries] if room.paused_itself else entries


def check_role(room: Room, member: Member, action: Action) -> None:
    if isinstance(member, Host):
        if not action.by_host:
            raise Forbidden(
                "players_only", "The host's token holds no seat. Join the game to play."
            )
    elif action.by_host and not (isinstance(action, Resume) and room.paused_itself):
        raise host_only()


def host_only() -> Forbidden:
    return Forbidden("host_only", "Only the host can do that.")


def apply_action(room: Room, member: Member, action: Action, step: Step) -> None:
    """Apply an action that has passed `check_role`."""
    if action.is_move:
        require(room, "playing")
    elif not action.while_paused:
        require(room, "waiting", "playing", "finished")
    action.apply(room if isinstance(action, Control) else room.game, member.id, step)
