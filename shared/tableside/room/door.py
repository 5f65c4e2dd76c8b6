"""Who is in the game: the host's lock, approval of joins and purchases, and removal."""

from tableside.actions import Buying
from tableside.errors import Illegal
from tableside.parts import LetsPlayersGo, Refunds
from tableside.room.asking import JOIN, Asking
from tableside.room.controls import Control, RoomAction, check_not_replaced, require
from tableside.room.members import Player
from tableside.room.model import Room
from tableside.step import Json, PlayerId, Step


class Lock(Control):
    name = "lock"

    @classmethod
    def offer(cls, room: Room, actor: str) -> Json | None:
        return None if room.locked or room.game.finished else {}

    def apply(self, room: Room, actor: str, step: Step) -> None:
        require(room, "waiting", "playing", "paused")
        room.locked = True
        step.announce("The host locked the game, so nobody new can join.")


class Unlock(Control):
    name = "unlock"

    @classmethod
    def offer(cls, room: Room, actor: str) -> Json | None:
        return {} if room.locked and not room.game.finished else None

    def apply(self, room: Room, actor: str, step: Step) -> None:
        require(room, "waiting", "playing", "paused")
        room.locked = False
        step.announce("The host unlocked the game.")


class RequireApproval(Control):
    name = "require_approval"
    on: bool = True

    @classmethod
    def offer(cls, room: Room, actor: str) -> Json | None:
        return None if room.game.finished else {"on": not room.needs_approval}

    def apply(self, room: Room, actor: str, step: Step) -> None:
        require(room, "waiting", "playing", "paused")
        room.needs_approval = self.on
        if self.on:
            step.announce("The host now approves each join and purchase.")
        else:
            step.announce("Joins and purchases no longer wait for the host.")


class Answer(Control):
    player_id: PlayerId

    @classmethod
    def offer(cls, room: Room, actor: str) -> Json | None:
        waiting = [asking.player_id for asking in room.askings]
        return {"player_id": waiting[0], "choices": waiting} if waiting else None


class Approve(Answer):
    name = "approve"

    def apply(self, room: Room, actor: str, step: Step) -> None:
        asking, name = _asking_of(room, self.player_id), step.name(self.player_id)
        asking.carry_out(room.game, step)
        room.askings.remove(asking)
        if asking.type == JOIN:
            room.let_in(self.player_id)
            step.announce("The host let {name} join.", name=name)
        else:
            step.announce("The host approved {name}'s purchase.", name=name)


class TurnDown(Answer):
    name = "turn_down"

    def apply(self, room: Room, actor: str, step: Step) -> None:
        _drop(room, _asking_of(room, self.player_id), step)
        step.announce("The host turned down {name}'s request.", name=step.name(self.player_id))


class WithdrawRequest(RoomAction):
    name = "withdraw_request"

    @classmethod
    def offer(cls, room: Room, actor: PlayerId) -> Json | None:
        return {} if any(asking.player_id == actor for asking in room.askings) else None

    def apply(self, room: Room, actor: PlayerId, step: Step) -> None:
        _drop(room, _asking_of(room, actor), step)
        if outsider := room.outsider(actor):
            outsider.standing = "left"


class RemovePlayer(Control):
    """From then on the player's token can only read."""

    name = "remove_player"
    player_id: PlayerId
    refund: bool = False

    @classmethod
    def offer(cls, room: Room, actor: str) -> Json | None:
        choices = _removable(room)
        if not choices:
            return None
        refundable = room.game.started and isinstance(room.game, Refunds)
        return {"player_id": choices[-1], "choices": choices, "refundable": refundable}

    def apply(self, room: Room, actor: str, step: Step) -> None:
        game, player = room.game, room.player(self.player_id)
        if player is None or player.id not in _removable(room):
            raise Illegal("not_removable", "That player cannot be removed now.")
        player.removed, player.stand_in = True, None
        if self.refund and game.started and isinstance(game, Refunds):
            step.announce(
                "The host removed {name}, as if they had never entered.", name=player.name
            )
            game.refund(player.id, step)
        else:
            step.announce("The host removed {name}.", name=player.name)
            game.remove(player.id, step)


class Reinstate(Control):
    """Puts right a removal, or a `leave` that was tapped by mistake."""

    name = "reinstate"
    player_id: PlayerId

    @classmethod
    def offer(cls, room: Room, actor: str) -> Json | None:
        choices = [] if room.next_game_id else _reinstatable(room)
        return {"player_id": choices[-1], "choices": choices} if choices else None

    def apply(self, room: Room, actor: str, step: Step) -> None:
        check_not_replaced(room)
        player = room.player(self.player_id)
        if player is None or player.id not in _reinstatable(room):
            raise Illegal("not_reinstatable", "That player cannot be brought back now.")
        assert isinstance(room.game, LetsPlayersGo)
        player.removed = False
        step.announce("The host let {name} back in.", name=player.name)
        room.game.reinstate(player.id, step)


def ask_to_buy(room: Room, player: Player, purchase: Buying, step: Step) -> None:
    """A player's new request takes the place of their last."""
    asking = Asking(player.id, purchase.name, purchase.model_dump())
    if refusal := asking.refusal(room.game, step):
        raise refusal
    asking.chips, asking.price = purchase.quote(room.game, player.id)
    asking.fields["chips"] = asking.chips
    room.askings = [*(other for other in room.askings if other.player_id != player.id), asking]
    purchase.start_waiting(room.game, player.id, step)


def _asking_of(room: Room, player_id: PlayerId) -> Asking:
    for asking in room.askings:
        if asking.player_id == player_id:
            return asking
    raise Illegal("no_request", "That request has been answered, or has lapsed.")


def _drop(room: Room, asking: Asking, step: Step) -> None:
    room.drop_asking(asking)
    purchase = room.game.actions.get(asking.type)
    if purchase and issubclass(purchase, Buying):
        purchase.stop_waiting(room.game, asking.player_id, step)


def _removable(room: Room) -> list[PlayerId]:
    removed = {player.id for player in room.players if player.removed}
    return [player for player in room.game.removable() if player not in removed]


def _reinstatable(room: Room) -> list[PlayerId]:
    removed = [player.id for player in room.players if player.removed]
    return room.game.reinstatable(removed) if isinstance(room.game, LetsPlayersGo) else []
