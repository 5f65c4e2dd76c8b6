"""Reading an action, and the checks of who sent it and when, which come before its own rule."""

from collections.abc import Mapping

from tableside.actions import Action, Actions, Buying
from tableside.branching import Branch, Head
from tableside.errors import Forbidden, Illegal, Invalid
from tableside.game import Game, also_legal, legal
from tableside.room import absence, controls, door
from tableside.room.adjusting import SetSettings
from tableside.room.call_link import SetCallLink
from tableside.room.controls import Resume, RoomAction, require
from tableside.room.crowds import abridged
from tableside.room.forwarding import at_branch
from tableside.room.members import Host, Member, Outsider, Player
from tableside.room.model import Room
from tableside.room.roster import AddPlayers
from tableside.step import Json, Step
from tableside.validation import parse
from tableside.words import listed

CONTROLS = Actions(
    controls.Start,
    controls.SetSeating,
    controls.Pause,
    Resume,
    controls.End,
    door.RemovePlayer,
    door.Reinstate,
    door.Lock,
    door.Unlock,
    door.RequireApproval,
    door.Approve,
    door.TurnDown,
    door.WithdrawRequest,
    absence.ReplaceWithBot,
    absence.TakeBackSeat,
    absence.MoveOn,
    SetSettings,
    AddPlayers,
    SetCallLink,
)
"""The actions that every game has."""


def action_name(raw: Json) -> str:
    named = raw.get("type")
    return named.strip().lower() if isinstance(named, str) else ""


def parse_action(game: Game, raw: Json) -> Action:
    name = action_name(raw)
    sent_on: Mapping[str, type[Action]] = game.branch_actions if isinstance(game, Head) else {}
    model = game.actions.get(name) or CONTROLS.get(name) or sent_on.get(name)
    if model is None:
        known = listed([*{**sent_on, **game.actions, **CONTROLS}])
        raise Invalid("unknown_action", "action.type must be one of: {choices}.", choices=known)
    return parse(model, raw, "action")


def legal_for(room: Room, member: Member | None) -> list[Json]:
    game = room.game
    if isinstance(member, Host):
        entries = _allowed_now(room, game.actions.open_to_host(game, member.id))
        entries = CONTROLS.open_to_host(room, member.id) + entries
        return (
            at_branch(room, game, entries) if isinstance(game, Branch) else abridged(room, entries)
        )
    if not isinstance(member, Player) or member.removed:
        return []
    entries = _allowed_now(room, legal(game, member.id))
    return [{"type": Resume.name}, *entries] if room.paused_itself else entries


def also_legal_for(room: Room, member: Member | None) -> list[Json]:
    if isinstance(member, Outsider) and member.standing == "asking":
        return [{"type": door.WithdrawRequest.name}]
    if not isinstance(member, Player) or member.removed or member.bot:
        return []
    entries = _allowed_now(room, also_legal(room.game, member.id))
    return entries + CONTROLS.also_open_to_player(room, member.id, on_turn=False)


def check_role(room: Room, member: Member, action: Action) -> None:
    if isinstance(member, Host):
        if not action.by_host:
            raise Forbidden(
                "players_only", "The host's token holds no seat. Join the game to play."
            )
    elif isinstance(member, Player) and not member.removed:
        if action.by_host and not (isinstance(action, Resume) and room.paused_itself):
            raise host_only()
    elif not isinstance(action, door.WithdrawRequest):
        raise Forbidden("not_in_game", "You are not in this game, so you can only watch.")


def host_only() -> Forbidden:
    return Forbidden("host_only", "Only the host can do that.")


def apply_action(room: Room, member: Member, action: Action, step: Step) -> None:
    """Apply an action that has passed `check_role`."""
    if action.is_move:
        require(room, "playing")
    elif not action.while_paused:
        require(room, "waiting", "playing", "finished")
    if isinstance(room.game, Head) and type(action) is room.game.branch_actions.get(action.name):
        require(room, "playing", "paused")
        raise Illegal("not_playing", "That is only for a player who is at a table.")
    if action.resumes_play:
        controls.check_not_replaced(room)
    player = member if isinstance(member, Player) else None
    if (
        player
        and isinstance(action, Buying)
        and room.needs_approval
        and player.id != room.host_seat
    ):
        door.ask_to_buy(room, player, action, step)
    else:
        action.apply(room if isinstance(action, RoomAction) else room.game, member.id, step)
    if player and action.is_move:
        player.timed_out_turn = None
    if player:
        absence.welcome_back(room, player, step)
        if room.notices:
            room.notices.note_present(player.id)
    elif isinstance(member, Host) and room.pause_reason:
        room.vote = None


def _allowed_now(room: Room, entries: list[Json]) -> list[Json]:
    actions = room.game.actions
    if room.pause_reason:
        entries = [entry for entry in entries if actions[entry["type"]].while_paused]
    if room.next_game_id:
        entries = [entry for entry in entries if not actions[entry["type"]].resumes_play]
    return entries
