"""Phones and screens, behaving as the pages do: they watch, act, and retry with the same id."""

from itertools import count

from greenlet import getcurrent

from tableside.errors import Refusal, Unauthorized, Unavailable
from tableside.ports import PortFailure
from tableside.room.joining import Join
from tableside.room.own_link import MakeOwnLink, RevokeOwnLink, UseOwnLink
from tableside.room.requests import Act
from tableside.room.tickets import IssueTicket, RedeemTicket
from tableside.room.view import view
from tests.simulation.world import Crash

EXPIRED = "request_id_expired"
NO_ANSWER = (Crash, PortFailure, Unavailable)


class Audited:
    """A request that tells the audit each time it is applied."""

    def __init__(self, request, audit):
        self.request, self.audit = request, audit
        self.check, self.earlier_answer = request.check, request.earlier_answer

    def apply(self, room, checked, step):
        answer = self.request.apply(room, checked, step)
        self.audit.applying(self.request.request_id)
        return answer


class Device:
    def __init__(self, evening, label, token=None):
        self.evening, self.label, self.token = evening, label, token
        self.world, self.audit, self.referee = evening.world, evening.audit, evening.referee
        self.rng, self.game_id = evening.world.rng, evening.game_id
        self.seen, self.inbox, self.connection_id = None, [], None
        self._numbers = count()
        self.task = None

    @property
    def is_busy(self):
        return self.task is not None and not self.task.dead

    def begin(self, work, *arguments):
        self.task = self.world.spawn(lambda: work(*arguments))

    def join(self, name, bot=None):
        joined = self._commit(lambda id_: Join(id_, name, bot, self.token if bot else None))
        if joined and not bot:
            self.token = joined[1].token
            self.evening.players.append(self)

    def watch(self):
        """Open a new socket. The old one is left for a push to find dead."""
        inboxes = self.evening.push.inboxes
        inboxes.pop(self.connection_id, None)
        self.connection_id = self._new_id()
        inboxes[self.connection_id], self.audit.watching[self.connection_id] = (
            self.inbox,
            self.token,
        )
        self._once(lambda: self.referee.watch(self.game_id, self.connection_id, self.token))

    def poll(self):
        if room := self._once(lambda: self.referee.read(self.game_id)):
            self._show(room)

    def play(self):
        """Act on the newest view that has come, which may be out of date."""
        views = [*self.inbox, *filter(None, [self.seen])]
        self.inbox.clear()
        self.seen = max(views, key=lambda seen: seen["version"], default=None)
        is_behind = not self.seen or self.seen["version"] < self.audit.room.shown_version
        if not self.seen or (is_behind and self.rng.random() < 0.8):
            self.poll()
        if action := self.seen and self.evening.kind.choose(self.seen, self.rng):
            self.act(action)

    def act(self, action):
        model = self.audit.room.game.actions.get(action["type"])
        turn = self.seen["turn"] if model and model.is_move else None
        if acted := self._commit(lambda id_: Act(self.token, id_, action, turn)):
            self._show(acted[0])
            self.evening.actions[action["type"]] += 1

    def hand_over(self, old):
        """As the host, move a seat or the host's own role to a new device."""
        member = self.audit.head.holder(old.token)
        purpose = "move" if old is self else member and member.id
        if issued := purpose and self._commit(lambda id_: IssueTicket(self.token, id_, purpose)):
            new = type(self)(self.evening, self._new_id())
            if redeemed := new._commit(lambda id_: RedeemTicket(issued[1], id_)):
                new.token = redeemed[1]["token"]
                self.evening.replace(old, new)

    def open_own_link(self):
        """On a further device, which then plays the seat beside this one."""
        if made := self._commit(lambda id_: MakeOwnLink(self.token, id_)):
            new = type(self)(self.evening, self._new_id())
            if used := new._commit(lambda id_: UseOwnLink(made[1], id_)):
                new.token = used[1][1]
                self.evening.players.append(new)
                self.evening.actions["own link"] += 1
                new.watch()

    def revoke_own_link(self):
        self._commit(lambda id_: RevokeOwnLink(self.token, id_))

    def _show(self, room):
        if viewer := room.holder(self.token):
            self.seen = view(room, viewer, self.world.clock.now_ms)
            self.audit.check_view(self.seen, self.token)

    def _commit(self, make_request):
        """The room and the answer once acknowledged; None if it was refused."""
        request_id = self._new_id()
        twin = None
        if self.world.happens("double_tap"):
            twin = self.world.spawn(
                lambda: self._once(lambda: self._send(make_request(request_id)))
            )
        outcome = self._retry(make_request, request_id, may_have_landed=twin is not None)
        while twin is not None and not twin.dead:
            self.world.give_way()
        return outcome

    def _retry(self, make_request, request_id, may_have_landed):
        was_unanswered = False
        while True:
            self.world.resent.discard(getcurrent())
            try:
                return self._send(make_request(request_id))
            except NO_ANSWER:
                was_unanswered = True
            except Refusal as refusal:
                # A revoked token is refused even its repeat of a request that had been applied,
                # and so is a request for a token that is repeated long afterwards.
                is_repeat = was_unanswered or getcurrent() in self.world.resent
                is_shut_out = isinstance(refusal, Unauthorized) or refusal.code == EXPIRED
                if not (may_have_landed or (is_repeat and is_shut_out)):
                    self.audit.refused.add(request_id)
                return None

    def _send(self, request):
        outcome = self.referee.commit(self.game_id, Audited(request, self.audit))
        self.audit.acknowledged.add(request.request_id)
        return outcome

    def _once(self, call):
        try:
            return call()
        except (*NO_ANSWER, Refusal):
            return None

    def _new_id(self):
        return f"{self.label}-{next(self._numbers)}".ljust(22, ".")
