"""The end of every change to a head or a branch: writing the letters that it calls for."""

from collections import defaultdict

import msgspec

from tableside.branching import HEAD, RENEWAL_MS, Branch, Head, branch_id, head_id, is_branch
from tableside.mail import Letter, Mailbox
from tableside.room.absence import votes_needed
from tableside.room.letters import RENEWAL, House, ToBranch, ToHead, Traveller
from tableside.room.members import Player
from tableside.room.model import Room
from tableside.room.post import Post
from tableside.room.secrets import fingerprint
from tableside.step import Json, Step

DIGEST_BYTES = 6
SIGN_OF_LIFE_MS = 10 * 60_000


def dispatch(room: Room, step: Step) -> None:
    mail = room.mail = room.mail or Mailbox()
    post = room.post = room.post or Post()
    if isinstance(room.game, Head):
        _renew_branches(mail, post, step)
        _write_to_branches(room, room.game, mail, post, step)
    else:
        _write_to_head(room, mail, post, step)


def _renew_branches(mail: Mailbox, post: Post, step: Step) -> None:
    """The closed ones too, since each has its own history."""
    if step.wall_ms - post.renewed_ms >= RENEWAL_MS:
        post.renewed_ms = step.wall_ms
        for to in list(filter(is_branch, mail.sent)):
            mail.post(to, RENEWAL, step.wall_ms)


def _write_to_branches(room: Room, head: Head, mail: Mailbox, post: Post, step: Step) -> None:
    """A branch that has just closed is written to once more."""
    open_now, sent_to = head.branches(), head.sent_to()
    seated: dict[int, list[Player]] = defaultdict(list)
    for player in room.players:
        seated[sent_to.get(player.id, HEAD)].append(player)
    needed = votes_needed(room) if room.vote else 0
    news: Json | None = None
    for number, orders in head.orders(sorted({*open_now, *post.digests})).items():
        house = _house(room, head, number, seated[number], needed)
        digests, earlier = (_digest(house), _digest(orders)), post.digests.pop(number, ("", ""))
        if number in open_now:
            post.digests[number] = digests
        sent = [note for note in step.notes if note.to == number]
        if not sent and digests == earlier:
            continue
        news = news or msgspec.to_builtins(head.news())
        bringing = [player for note in sent for player in note.bringing]
        letter = ToBranch(
            house=house,
            log=[entry for entry in room.recent_log if "table" not in entry],
            orders=msgspec.to_builtins(orders),
            news=news,
            travellers=[_set_out(room, each) for each in seated[number] if each.id in bringing],
            notes=[note.body for note in sent],
        )
        to, body = branch_id(room.game_id, number), msgspec.to_builtins(letter)
        mail.post(to, body, step.wall_ms, awaited=digests[0] != earlier[0])
        *older, latest = mail.outbox[to]
        mail.outbox[to] = [*filter(_is_still_needed, older), latest]


def _is_still_needed(letter: Letter) -> bool:
    """A later letter has the house, orders and news whole. Only the first can open its branch."""
    brings_something = bool(letter.body["travellers"] or letter.body["notes"])
    return brings_something or letter.awaited or letter.number == 1


def _house(room: Room, head: Head, number: int, players: list[Player], needed: int) -> House:
    """A closed branch is told of no later change, so it knows no host and is never paused."""
    is_open, ids = number in head.branches(), [player.id for player in players]
    is_held = is_open and head.is_held(number)
    returned = room.club.returned if room.club else {}
    listeners = room.notices.listeners if room.notices else {}
    return House(
        pause_reason="host" if is_held else room.pause_reason if is_open else None,
        clock=room.clock,
        vote=room.vote,
        votes_needed=needed,
        hosts={host.id: host.token_hash for host in room.hosts if is_open},
        token_hashes={player.id: player.token_hash for player in players},
        removed=[player.id for player in players if player.removed],
        askings=[asking for asking in room.askings if asking.player_id in ids],
        host_seat=room.host_seat,
        locked=room.locked,
        needs_approval=room.needs_approval,
        next_game_id=room.next_game_id,
        previous_game_id=room.previous_game_id,
        club_id=room.club_id,
        returned=[p.id for p in players if p.token_hash == returned.get(p.id, "")],
        listeners={each: listeners[each] for each in ids if each in listeners},
        own_links={each.id: each.own_link for each in players if each.own_link} or msgspec.UNSET,
        call_link=room.call_link,
    )


def _set_out(room: Room, player: Player) -> Traveller:
    """The head keeps its own receipts for the player, and sends on those of the branches."""
    copy = msgspec.convert(msgspec.to_builtins(player), Player)
    copy.receipts, copy.branch_receipts, player.branch_receipts = player.branch_receipts, [], []
    copy.moves += 1
    return Traveller.of(copy, room.take_connections(player.id))


def _write_to_head(room: Room, mail: Mailbox, post: Post, step: Step) -> None:
    assert isinstance(room.game, Branch)
    change = post.from_head.pause_reason, room.pause_reason
    has_changed = change[0] != change[1] and not room.game.finished
    if not (step.notes or step.announcements or has_changed or _is_heard_too_seldom(room, post)):
        return
    if room.lasting:
        post.renewed_ms = step.wall_ms
    post.from_head.pause_reason = room.pause_reason
    leaving = [player for note in step.notes for player in note.bringing]
    travellers = [
        Traveller.of(player, room.take_connections(player.id))
        for player in room.players
        if player.id in leaving
    ]
    room.players = [player for player in room.players if player.id not in leaving]
    letter = ToHead(
        travellers=travellers,
        notes=[note.body for note in step.notes],
        log=[dict(message.as_json()) for message in step.announcements],
        acted_wall_ms=room.acted_ms + room.clock.behind_ms,
        host_receipts={
            host.id: [each for each in host.receipts if each not in post.receipts_sent]
            for host in room.hosts
        },
        pause_change=change if has_changed else None,
    )
    post.receipts_sent = [each for host in room.hosts for each in host.receipts]
    mail.post(head_id(room.game_id), msgspec.to_builtins(letter), step.wall_ms)


def _is_heard_too_seldom(room: Room, post: Post) -> bool:
    """Over days a hand can take weeks, and the head must know that people are still playing."""
    acted_wall_ms = room.acted_ms + room.clock.behind_ms
    return room.game.settings.is_over_days and acted_wall_ms - post.renewed_ms >= SIGN_OF_LIFE_MS


def _digest(value: object) -> str:
    return fingerprint(msgspec.json.encode(value).decode(), DIGEST_BYTES)
