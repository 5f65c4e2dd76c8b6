"""What must hold of a club. Its table and balance are worked out again here, another way."""

from collections import Counter, defaultdict

import pytest

from tableside.clubs import balances, scoring, storage
from tableside.clubs.changes.importing import ImportNights
from tableside.clubs.changes.members import MergeMembers, UnmergeMember
from tableside.clubs.changes.payments import ConfirmPayment
from tableside.clubs.changes.results import AddResult
from tableside.clubs.exporting import club_file
from tableside.ports import is_club
from tableside.storage import codec
from tests.support.fakes import MemoryStore


class ClubAudit:
    def __init__(self):
        self.store, self.rooms, self.old_senders = MemoryStore(), {}, []
        self.acknowledged, self.letters = [], Counter()
        self._revisions, self.delivered = {}, defaultdict(set)

    def loaded(self, stored):
        return stored

    def archived(self, record):
        pass

    def saved(self, stored):
        if is_club(stored.game_id):
            self._check_commit(storage.decode(stored))
            return
        room = self.rooms[stored.game_id] = codec.decode(stored)
        if room.mail and room.mail.outbox:
            self.old_senders.append(room)

    def delivering(self, sender, revision, now_ms):
        earlier = self.delivered[sender.game_id]
        self.letters["handed over again"] += revision in earlier
        self.letters["handed over after a later one"] += revision < max(earlier, default=0)
        self.letters["delayed"] += revision not in earlier and now_ms >= sender.mail.retry_ms

    def _check_commit(self, club):
        book = storage.read_book(self.store, club)
        assert not book.unreadable, "a record is missing"
        assert sum(balances.balances(club, book).values()) == 0, "the balance does not sum to zero"
        for result in book.results.values():
            assert result.revision >= self._revisions.get(result.id, 0), "a result went back"
            self._revisions[result.id] = result.revision

    def check_end(self, session):
        club, book = session.club, session.book
        points, nets = self._expected()
        table = scoring.standings(club, club.seasons[0], book)
        names = {member.id: member.name for member in club.members} | book.guest_names()
        # The people whom an import adds are known here by name alone.
        found = {s.member.name if "New" in s.member.name else s.member.id: s.points for s in table}
        assert found == pytest.approx(points, abs=0.006), "the standings are wrong"
        owed = {
            names[who] if who and who.startswith("guest") else who: net
            for who, net in balances.balances(club, book).items()
            if net
        }
        assert owed == {who: net for who, net in nets.items() if net}, "the balances are wrong"
        club_file.read(club_file.write(session))

    def _expected(self):
        merged, nights, nets = {}, [], Counter()

        def now(who):
            return now(merged[who]) if who in merged else who

        payments = []
        for change in self.acknowledged:
            if isinstance(change, MergeMembers):
                merged[now(change.member_id)] = now(change.into)
            elif isinstance(change, UnmergeMember):
                del merged[change.member_id]
            elif isinstance(change, ConfirmPayment):
                payments.append(change)
            elif isinstance(change, ImportNights):
                nights += [[(f.name, f.place) for f in n.finishes] for n in change.reading.nights]
            elif isinstance(change, AddResult):
                nights.append([(row.member_id, row.place) for row in change.rows])
        for change in self.acknowledged:
            for row in change.rows if isinstance(change, AddResult) else ():
                nets[now(row.member_id)] += (row.paid_out or 0) - change.buy_in
        for payment in payments:
            nets[now(payment.payer)] += payment.amount
            nets[now(payment.payee)] -= payment.amount
        for room in self.rooms.values():
            if room.game.started and room.game.finished:
                marks = room.club.members
                if not (room.game.has_money and room.game.contest.settlement == "refund"):
                    places = room.game.places().items()
                    nights.append([(marks.get(player) or None, k) for player, k in places])
                for row in room.game.ledger_rows():
                    who = now(marks.get(row["player_id"])) or row["name"]
                    nets[who] += row["net"] + row["paid_in_cash"]
                    nets[None] -= row["paid_in_cash"]

        points = Counter()
        for night in nights:
            tied = Counter(place for _, place in night)
            worst_first = sorted(night, key=lambda each: -each[1])
            best = {now(who): place for who, place in worst_first if who}
            for who, place in best.items():
                points[who] += len(night) - place + 1 - (tied[place] - 1) / 2
        return dict(points), nets
