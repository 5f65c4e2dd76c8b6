"""Receiving letters, and forgetting those that have been received. Neither is ever refused."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import msgspec

from tableside.branching import Branch, Head, branch_number
from tableside.mail import Letter, Mailbox
from tableside.parts import KeepsPastSecrets
from tableside.room.letters import RENEWAL, House, ToBranch, ToHead, Traveller
from tableside.room.members import Host, PauseReason, Player
from tableside.room.model import Room
from tableside.room.notices import Notices
from tableside.room.post import FromHead, Post
from tableside.room.requests import RECEIPTS_PER_TOKEN
from tableside.step import Step
from tableside.words import Message


@dataclass(frozen=True, slots=True)
class Deliver:
    """The answer is the number of the last letter that the receiver has applied."""

    sender: str
    letters: Sequence[Letter]
    senders_cursor: int
    """It acknowledges the receiver's own letters, which saves the receiver a write."""

    def check(self, room: Room) -> Mailbox:
        assert room.mail is not None
        return room.mail

    def earlier_answer(self, room: Room, mail: Mailbox, now_ms: int) -> int | None:
        return None if mail.unread(self.sender, self.letters) else mail.cursors[self.sender]

    def apply(self, room: Room, mail: Mailbox, step: Step) -> int:
        assert room.post is not None
        for letter in mail.unread(self.sender, self.letters):
            if isinstance(room.game, Head):
                number, body = branch_number(self.sender), msgspec.convert(letter.body, ToHead)
                _hear(room, room.game, room.post, number, body, step)
            elif letter.body != RENEWAL:
                _obey(room, room.post.from_head, msgspec.convert(letter.body, ToBranch), step)
            mail.cursors[self.sender] = letter.number
        mail.trim(self.sender, self.senders_cursor)
        return mail.cursors[self.sender]


@dataclass(frozen=True, slots=True)
class Trim:
    cursors: Mapping[str, int]
    failed: bool

    def check(self, room: Room) -> Mailbox:
        assert room.mail is not None
        return room.mail

    def earlier_answer(self, room: Room, mail: Mailbox, now_ms: int) -> bool | None:
        return mail.retry_ms is None or mail.retry_ms > now_ms or None

    def apply(self, room: Room, mail: Mailbox, step: Step) -> bool:
        for to, cursor in self.cursors.items():
            mail.trim(to, cursor)
        mail.plan_retry(step.wall_ms, failed=self.failed)
        room.unseen_commits += 1
        return True


# At the head


def _hear(room: Room, head: Head, post: Post, number: int, letter: ToHead, step: Step) -> None:
    for traveller in letter.travellers:
        _come_back(room, traveller)
    for host in room.hosts:
        receipts = [*host.receipts, *letter.host_receipts.get(host.id, ())]
        host.receipts = receipts[-RECEIPTS_PER_TOKEN:]
    for message in letter.log:
        told = Message("Table {table}: {news}", table=number, news=Message.from_json(message))
        room.add_to_log(told, step.wall_ms, table=number)
    room.acted_ms = max(room.acted_ms, min(room.clock.read(letter.acted_wall_ms), step.now_ms))
    if letter.pause_change and number in head.branches():
        _adopt_pause(room, head, number, *letter.pause_change, step)
    for note in letter.notes:
        head.hear(number, note, step)
    # Every letter is answered: that acknowledges it, and puts right a pause that was not adopted.
    post.digests[number] = post.digests.get(number, ("", ""))[0], ""


def _come_back(room: Room, traveller: Traveller) -> None:
    came, player = traveller.player, room.player(traveller.player.id)
    assert player is not None
    player.moves, player.bank_spent_ms = came.moves + 1, came.bank_spent_ms
    player.stand_in = None if player.removed else came.stand_in
    # A token that was revoked while they travelled brings nothing back.
    if came.token_hash == player.token_hash:
        player.branch_receipts = came.receipts
        room.watchers = [*room.watchers, *traveller.watchers()]


def _adopt_pause(
    room: Room,
    head: Head,
    number: int,
    was: PauseReason | None,
    now: PauseReason | None,
    step: Step,
) -> None:
    """Only if the branch changed what still holds, so that no late letter lifts a newer pause."""
    if head.is_held(number):
        head.hold(number, held=(was, now) != ("host", None))
    elif was == room.pause_reason != "host" and room.game.in_play:
        room.set_pause(now, step)
        room.acted_ms = step.now_ms


# At a branch


def _obey(room: Room, kept: FromHead, letter: ToBranch, step: Step) -> None:
    assert isinstance(room.game, Branch)
    for traveller in letter.travellers:
        player = traveller.player
        room.players.append(player)
        room.watchers = [*room.watchers, *traveller.watchers()]
        step.names = {**step.names, player.id: player.name}
    _copy_house(room, kept, letter.house, step)
    for entry in letter.log:
        if entry["number"] > kept.log_number:
            room.add_to_log(Message.from_json(entry["message"]), entry["at_ms"])
            kept.log_number = entry["number"]
    head_ms = letter.house.clock.read(step.wall_ms)
    room.game.obey(letter.orders, letter.news, letter.notes, head_ms, step)


def _copy_house(room: Room, kept: FromHead, house: House, step: Step) -> None:
    if house.pause_reason != room.pause_reason:
        room.set_pause(house.pause_reason, step)
    kept.pause_reason, kept.all_paused = house.pause_reason, house.clock.stopped_at_ms is not None
    kept.vote, kept.votes_needed = house.vote, house.votes_needed
    kept.club_id = house.club_id
    known = {host.id: host for host in room.hosts}
    room.hosts = [
        known.get(each) or Host(id=each, token_hash=key) for each, key in house.hosts.items()
    ]
    for player in room.players:
        if player.id in house.token_hashes:
            _copy_standing(room, player, house, step)
    room.askings, room.host_seat = house.askings, house.host_seat
    room.locked, room.needs_approval = house.locked, house.needs_approval
    room.next_game_id, room.previous_game_id = house.next_game_id, house.previous_game_id
    if room.notices or house.listeners:
        room.notices = room.notices or Notices()
        room.notices.listeners = house.listeners
    room.call_link = house.call_link


def _copy_standing(room: Room, player: Player, house: House, step: Step) -> None:
    player.removed = player.id in house.removed
    if player.removed:
        player.stand_in = None
    if (token_hash := house.token_hashes[player.id]) != player.token_hash:
        room.revoke(player)
        player.token_hash = token_hash
        if isinstance(room.game, KeepsPastSecrets) and player.id not in house.returned:
            room.game.hide_past_secrets(player.id, step)
    player.own_link = (house.own_links or {}).get(player.id, msgspec.UNSET)
