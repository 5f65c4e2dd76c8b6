"""The host's controls of every game. They act on the room, where other actions act on its game."""

from tableside.actions import Actions, HostAction
from tableside.errors import Illegal
from tableside.room.model import Room, Status
from tableside.step import Json, PlayerId, Step
from tableside.words import Message

_STATUS_REFUSALS = {
    "waiting": ("not_started", Message("The game has not started yet.")),
    "playing": ("in_play", Message("The game is in play.")),
    "paused": ("paused", Message("The game is paused.")),
    "finished": ("game_over", Message("The game is over.")),
}


def require(room: Room, *statuses: Status) -> None:
    if room.status not in statuses:
        raise Illegal.of(*_STATUS_REFUSALS[room.status])


class Control(HostAction):
    pass


class Start(Control):
    name = "start"

    @classmethod
    def offer(cls, room: Room, actor: str) -> Json | None:
        return {} if _can_start(room) else None

    def apply(self, room: Room, actor: str, step: Step) -> None:
        require(room, "waiting")
        if not _can_start(room):
            least = room.game.min_players
            raise Illegal("too_few_players", "It takes {least} players to start.", least=least)
        step.announce("The host started the game.")
        room.start(step)


class SetSeating(Control):
    name = "set_seating"
    order: list[PlayerId]

    @classmethod
    def offer(cls, room: Room, actor: str) -> Json | None:
        return {"order": list(room.game.players)} if _can_start(room) else None

    def apply(self, room: Room, actor: str, step: Step) -> None:
        require(room, "waiting")
        if sorted(self.order) != sorted(room.game.players):
            raise Illegal("bad_seating", "The seating must list every player exactly once.")
        room.game.players, room.game.seating_chosen = list(self.order), True
        step.announce("The host set the seating.")


class Pause(Control):
    name = "pause"

    @classmethod
    def offer(cls, room: Room, actor: str) -> Json | None:
        return {} if room.status == "playing" else None

    def apply(self, room: Room, actor: str, step: Step) -> None:
        require(room, "playing")
        room.pause_reason = "host"
        room.clock.stop(step.wall_ms)
        step.announce("The host paused the game.")


class Resume(Control):
    """A player may send this too, if the game paused itself."""

    name = "resume"

    @classmethod
    def offer(cls, room: Room, actor: str) -> Json | None:
        return {} if room.status == "paused" else None

    def apply(self, room: Room, actor: str, step: Step) -> None:
        require(room, "paused")
        room.pause_reason = None
        room.clock.restart(step.wall_ms)
        if player := room.player(actor):
            step.announce("{name} resumed the game.", name=player.name)
        else:
            step.announce("The host resumed the game.")


class End(Control):
    name = "end"

    @classmethod
    def offer(cls, room: Room, actor: str) -> Json | None:
        return None if room.status == "finished" else {}

    def apply(self, room: Room, actor: str, step: Step) -> None:
        require(room, "waiting", "playing", "paused")
        step.announce("The host ended the game.")
        room.game.end(step)


class RemovePlayer(Control):
    name = "remove_player"
    player_id: PlayerId

    @classmethod
    def offer(cls, room: Room, actor: str) -> Json | None:
        choices = room.game.removable()
        return {"player_id": choices[-1], "choices": choices} if choices else None

    def apply(self, room: Room, actor: str, step: Step) -> None:
        if self.player_id not in room.game.removable():
            raise Illegal("not_removable", "That player cannot be removed now.")
        step.announce("The host removed {name}.", name=step.name(self.player_id))
        room.game.remove(self.player_id, step)


CONTROLS = Actions(Start, SetSeating, Pause, Resume, End, RemovePlayer)


def _can_start(room: Room) -> bool:
    return room.status == "waiting" and len(room.game.players) >= room.game.min_players
