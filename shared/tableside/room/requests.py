"""What the referee is asked to commit. Each request can tell that it has been applied already."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, Protocol, TypeVar

from tableside.actions import Action
from tableside.branching import Head
from tableside.errors import Illegal, Invalid
from tableside.room.actions import action_name, apply_action, check_role, parse_action
from tableside.room.forwarding import check_answered_here, follows_player, is_stale, seat_concerned
from tableside.room.members import Host, Member, Player
from tableside.room.model import Room
from tableside.room.secrets import fingerprint
from tableside.step import Json, Step

RECEIPTS_PER_TOKEN = 8
RECEIPTS_WITHOUT_TOKEN = 32
_RECEIPT_LENGTH = 12
"""Of the two hashes, which the device follows."""

Checked = TypeVar("Checked")
Answer_co = TypeVar("Answer_co", covariant=True)


class Request(Protocol[Checked, Answer_co]):
    """The referee takes these steps in order, and all of them again after a conflict."""

    def check(self, room: Room) -> Checked:
        """Find out who is asking and read what they ask for, or refuse. This changes nothing."""

    def earlier_answer(self, room: Room, checked: Checked, now_ms: int) -> Answer_co | None:
        """What this request was answered, if the room shows that it was applied already."""

    def apply(self, room: Room, checked: Checked, step: Step) -> Answer_co:
        """Change the room, or refuse. The answer is never None."""


@dataclass(frozen=True, slots=True)
class Receipt:
    """Short hashes of a request's id and of what it asked for."""

    request_id: str
    content: str
    device: str = ""
    """See `Member.device`. Each has ids of its own, and cannot crowd out another's receipts."""

    def is_held_by(self, member: Member) -> bool:
        id_hash = self._id_hash()
        brought = member.branch_receipts if isinstance(member, Player) else ()
        held = next(
            (text for text in (*member.receipts, *brought) if text.startswith(id_hash)), None
        )
        # A receipt from format 1 has only the hash of the id.
        if held is not None and not self._text().startswith(held):
            raise Illegal(
                "request_id_reused", "This request_id was used for another action. Send a new one."
            )
        return held is not None

    def give_to(self, member: Member) -> None:
        member.receipts = self._added_to(member.receipts, member)

    def send_with(self, player: Player) -> None:
        """From a head, to the branch where a repeat of the request would find this player."""
        player.branch_receipts = self._added_to(player.branch_receipts, player)

    def _added_to(self, receipts: list[str], member: Member) -> list[str]:
        """Those of a device that has been shut out are dropped."""
        by_device: dict[str, list[str]] = {device: [] for device in sorted(member.devices())}
        for text in (*receipts, self._text()):
            by_device.get(text[_RECEIPT_LENGTH:], []).append(text)
        return [text for texts in by_device.values() for text in texts[-RECEIPTS_PER_TOKEN:]]

    def _id_hash(self) -> str:
        return fingerprint(self.device + self.request_id, 6)

    def _text(self) -> str:
        return self._id_hash() + fingerprint(self.content, 3) + self.device


class Superseded(Illegal):
    """The game has a next one, where this host may have been replaced. See `hosting.act`."""


class CheckedAction(NamedTuple):
    member: Member
    action: Action
    receipt: Receipt
    receipt_holder: Member


@dataclass(frozen=True, slots=True)
class Act:
    """A player's or the host's action. The answer is the id of whoever sent it."""

    token: str | None
    request_id: str
    raw_action: Json
    turn: int | None = None
    hosts_latest_game: bool = False
    sent_on: bool = False
    """By a head, to this branch."""

    def check(self, room: Room) -> CheckedAction:
        member = room.authenticate(self.token)
        if not self._is_hosts_repeat(room, member):
            name = action_name(self.raw_action)
            check_answered_here(room, member, name, self.raw_action, self.sent_on)
        if isinstance(member, Host) and room.next_game_id and not self.hosts_latest_game:
            raise Superseded("game_replaced", "Play has moved to {code}.", code=room.next_game_id)
        action = parse_action(room.game, self.raw_action)
        if action.is_move and self.turn is None:
            check_role(room, member, action)
            raise Invalid("turn_required", "A move must carry the turn of the view it answers.")
        # Without the defaults, so that a field added by a later release changes no receipt.
        content = action.name + action.model_dump_json(exclude_defaults=True)
        is_new_from_host = isinstance(member, Host) and not self._is_hosts_repeat(room, member)
        if is_new_from_host and (seat := seat_concerned(room, action.name, self.raw_action)):
            # The player may change tables before this is repeated, so the receipt goes with them.
            receipt = Receipt(f"{member.id} {self.request_id}", content)
            return CheckedAction(member, action, receipt, seat)
        device = member.device(fingerprint(self.token or ""))
        return CheckedAction(member, action, Receipt(self.request_id, content, device), member)

    def _is_hosts_repeat(self, room: Room, member: Member) -> bool:
        """A head answers it, wherever it was applied."""
        if not (isinstance(member, Host) and isinstance(room.game, Head)):
            return False
        id_hash = fingerprint(self.request_id, 6)
        return any(text.startswith(id_hash) for text in member.receipts)

    def earlier_answer(self, room: Room, checked: CheckedAction, now_ms: int) -> str | None:
        return checked.member.id if checked.receipt.is_held_by(checked.receipt_holder) else None

    def apply(self, room: Room, checked: CheckedAction, step: Step) -> str:
        member, action, receipt, receipt_holder = checked
        check_role(room, member, action)
        if self.turn is not None and is_stale(room, member, self.turn):
            raise Illegal("stale_turn", "The game has moved on. Look again before you act.")
        apply_action(room, member, action, step)
        is_about_another = receipt_holder is not member and isinstance(room.game, Head)
        if isinstance(receipt_holder, Player) and (
            is_about_another or follows_player(room, receipt_holder, action.name)
        ):
            receipt.send_with(receipt_holder)
        else:
            receipt.give_to(receipt_holder)
        room.acted_ms = step.now_ms
        return member.id


@dataclass(frozen=True, slots=True)
class LegacyChange:
    """A legacy protocol's change. It has no token, so the room itself keeps its receipt."""

    request_id: str
    change: Callable[[Room, Step], object]

    def check(self, room: Room) -> str:
        return fingerprint(self.request_id, 6)

    def earlier_answer(self, room: Room, receipt: str, now_ms: int) -> str | None:
        return receipt if receipt in room.receipts else None

    def apply(self, room: Room, receipt: str, step: Step) -> str:
        self.change(room, step)
        room.receipts = [*room.receipts, receipt][-RECEIPTS_WITHOUT_TOKEN:]
        room.acted_ms = step.now_ms
        return receipt


class Look:
    """Asks for no change, so that only the deadlines that have passed are committed."""

    def check(self, room: Room) -> None:
        pass

    def earlier_answer(self, room: Room, checked: None, now_ms: int) -> Room:
        return room

    def apply(self, room: Room, checked: None, step: Step) -> Room:
        return room
