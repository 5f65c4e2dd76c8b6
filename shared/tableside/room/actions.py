"""Judging an action: the host's controls of every game, and the checks before a game's own."""

from tableside.errors import Forbidden, Illegal, Invalid
from tableside.game import Action, Game, HostAction, Json, PlayerId, Step
from tableside.room.model import Host, Member, Room
from tableside.validation import parse


class Start(HostAction):
    pass


class Pause(HostAction):
    pass


class Resume(HostAction):
    pass


class End(HostAction):
    pass


class SetSeating(HostAction):
    order: list[PlayerId]


class RemovePlayer(HostAction):
    player_id: PlayerId


CONTROLS: dict[str, type[Action]] = {
    "start": Start,
    "pause": Pause,
    "resume": Resume,
    "end": End,
    "set_seating": SetSeating,
    "remove_player": RemovePlayer,
}
_STATUS_REFUSALS = {
    "waiting": ("not_started", "The game has not started yet."),
    "playing": ("in_play", "The game is in play."),
    "paused": ("paused", "The game is paused."),
    "finished": ("game_over", "The game is over."),
}


def parse_action(game: Game, raw: Json) -> Action:
    named = raw.get("type")
    name = named.strip().lower() if isinstance(named, str) else ""
    model = game.actions.get(name) or CONTROLS.get(name)
    if model is None:
        known = ", ".join([*game.actions, *CONTROLS])
        raise Invalid("unknown_action", "action.type must be one of: {known}.", known=known)
    return parse(model, raw, "action")


def legal(room: Room, member: Member | None) -> list[Json]:
    if member is None:
        return []
    game = room.game
    is_host = isinstance(member, Host)
    entries = game.host_legal() if is_host else game.legal(member.id)
    if room.pause_reason:
        entries = [entry for entry in entries if game.actions[entry["type"]].while_paused]
    if is_host:
        return _controls(room) + entries
    return [{"type": "resume"}, *entries] if _paused_itself(room) else entries


def _controls(room: Room) -> list[Json]:
    game, status = room.game, room.status
    entries: list[Json] = []
    if status == "waiting" and len(game.players) >= game.min_players:
        entries += [{"type": "start"}, {"type": "set_seating", "order": list(game.players)}]
    if status in ("playing", "paused"):
        entries.append({"type": "pause" if status == "playing" else "resume"})
    if status != "finished":
        entries.append({"type": "end"})
    if choices := game.removable():
        entries.append({"type": "remove_player", "player_id": choices[-1], "choices": choices})
    return entries


def _paused_itself(room: Room) -> bool:
    return room.pause_reason in ("idle", "late")


def check_role(room: Room, member: Member, action: Action) -> None:
    if isinstance(member, Host):
        if not action.by_host:
            raise Forbidden(
                "players_only", "The host's token holds no seat. Join the game to play."
            )
    elif action.by_host and not (isinstance(action, Resume) and _paused_itself(room)):
        raise host_only()


def host_only() -> Forbidden:
    return Forbidden("host_only", "Only the host can do that.")


def apply_action(room: Room, member: Member, action: Action, step: Step, now_ms: int) -> None:
    """Apply an action that has passed `check_role`."""
    game = room.game
    match action:
        case Start():
            _require(room, "waiting")
            if len(game.players) < game.min_players:
                raise Illegal(
                    "too_few_players", "It takes {least} players to start.", least=game.min_players
                )
            step.announce("The host started the game.")
            room.start(step)
        case Pause():
            _require(room, "playing")
            room.pause_reason = "host"
            room.clock.stop(now_ms)
            step.announce("The host paused the game.")
        case Resume():
            _require(room, "paused")
            room.pause_reason = None
            room.clock.restart(now_ms)
            step.announce("{get} resumed the game.", get=step.names.get(member.id, "The host"))
        case End():
            _require(room, "waiting", "playing", "paused")
            step.announce("The host ended the game.")
            game.end(step)
        case SetSeating(order=order):
            _require(room, "waiting")
            if sorted(order) != sorted(game.players):
                raise Illegal("bad_seating", "The seating must list every player exactly once.")
            game.players, game.seating_chosen = list(order), True
            step.announce("The host set the seating.")
        case RemovePlayer(player_id=player):
            if player not in game.removable():
                raise Illegal("not_removable", "That player cannot be removed now.")
            step.announce("The host removed {name}.", name=step.name(player))
            game.remove(player, step)
        case _:
            _apply_in_game(room, member, action, step)


def _apply_in_game(room: Room, member: Member, action: Action, step: Step) -> None:
    if action.is_move:
        _require(room, "playing")
    elif not action.while_paused:
        _require(room, "waiting", "playing", "finished")
    if action.by_host:
        room.game.apply_host(action, step)
    else:
        room.game.apply(member.id, action, step)


def _require(room: Room, *statuses: str) -> None:
    if room.status not in statuses:
        raise Illegal(*_STATUS_REFUSALS[room.status])
