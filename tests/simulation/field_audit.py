"""What must hold in a tournament of several tables, after every commit to any of its items."""

from collections import Counter

from greenlet import getcurrent
from pydantic_core import from_json

from tableside.branching import HEAD, branch_number
from tableside.mail import RETRY_MS
from tableside.room.forwarding import TURNS_PER_MOVE
from tableside.storage import codec
from tests.simulation import poker_audit

_ALTER_THE_CHIPS = {"leave", "remove_player", "reinstate", "correct_stack", "strike_purchase"}


class FieldAudit:
    def __init__(self):
        self.items = {}
        """As last stored, by table number; the director's is `HEAD`."""
        self.versions = {}
        self.applied, self.acknowledged, self.refused = Counter(), set(), set()
        self.watching = {}
        self.commits = self.moves_for_another_table = 0
        self.saved_letters = []
        self.letters = Counter()
        """By what befell them."""
        self._posted_ms, self._latest_applied_ms = {}, {}
        self._were_chips_altered = False
        self._applying = {}
        self._turns = {}

    @property
    def head(self):
        return self.items[HEAD]

    def tables(self):
        return [room for number, room in self.items.items() if number != HEAD]

    def loaded(self, stored):
        self._applying.pop(getcurrent(), None)
        return stored

    def applying(self, request_id, action=None):
        self._applying[getcurrent()] = request_id
        self._were_chips_altered |= action in _ALTER_THE_CHIPS

    def _cursor(self, item_id, sender):
        receiver = self.items.get(branch_number(item_id))
        return receiver.mail.cursors.get(sender, 0) if receiver else 0

    def delivering(self, item_id, delivery):
        cursor, last = self._cursor(item_id, delivery.sender), delivery.letters[-1].number
        self.letters["handed over again"] += sum(each.number <= cursor for each in delivery.letters)
        self.letters["handed over after a later one"] += last < cursor

    def delivery_failed(self, item_id, delivery):
        cursor = self._cursor(item_id, delivery.sender)
        for letter in delivery.letters:
            is_lost = letter.number > cursor
            self.letters["lost on the way" if is_lost else "applied and not acknowledged"] += 1

    def archived(self, stored):
        pass

    def saved(self, stored):
        if request_id := self._applying.pop(getcurrent(), None):
            self.applied[request_id] += 1
            assert self.applied[request_id] == 1, "an action was applied twice"
        number, room = branch_number(stored.game_id), codec.decode(stored)
        self._follow_letters(self.items.get(number), room)
        self.items[number] = room
        self.versions.setdefault((number, room.shown_version), room)
        self.commits += 1
        if room.mail.outbox:
            self.saved_letters.append(room)
        if number != HEAD:
            _check_table(room)
        notes = list(self._notes_in_the_post())
        self._check_chips(notes)
        self._check_whereabouts(notes)

    def _follow_letters(self, before, room):
        here = room.game_id
        for to, letters in room.mail.outbox.items():
            for letter in letters:
                self._posted_ms.setdefault((here, to, letter.number), room.updated_ms)
        for sender, cursor in room.mail.cursors.items():
            earlier = before.mail.cursors.get(sender, 0) if before else 0
            for number in range(earlier + 1, cursor + 1):
                if (posted_ms := self._posted_ms.get((sender, here, number))) is None:
                    continue  # A later letter replaced it before it was stored.
                latest_ms = self._latest_applied_ms.get(here, 0)
                self.letters["delayed"] += room.updated_ms - posted_ms >= RETRY_MS
                self.letters["overtaken by another table's"] += posted_ms < latest_ms
                self._latest_applied_ms[here] = max(latest_ms, posted_ms)

    def _notes_in_the_post(self):
        for sender in self.items.values():
            for to, letters in sender.mail.outbox.items():
                cursor = self._cursor(to, sender.game_id)
                for letter in letters:
                    if letter.number > cursor:
                        yield from letter.body["notes"]

    def _check_chips(self, notes):
        director = self.head.game
        held = sum(each.stack for each in director.entrants.values() if each.table is None)
        at_tables = sum(o.chips for room in self.tables() for o in room.game.table.occupants)
        in_letters = sum(
            sum(mover["stack"] for mover in _movers(note))
            + sum(max(0, chips) for _, chips in note.get("sales", note.get("returned")))
            - note.get("chips_made", 0)
            for note in notes
        )
        assert held + at_tables + in_letters == director.chips_issued, "chips were not conserved"
        assert not (held and director.in_play), "the director kept chips from play"
        if not self._were_chips_altered:
            # The director's own count could be wrong in the same way as the stacks.
            settings, entries = director.settings, director.contest.entries.values()
            sold = sum(
                (1 + entry.rebuys) * settings.starting_stack + entry.added_on * settings.add_on[0]
                for entry in entries
            )
            assert director.chips_issued == sold, "chips were not conserved: not all were sold"

    def _check_whereabouts(self, notes):
        entrants = self.head.game.entrants
        found = [player for player, entrant in entrants.items() if entrant.table is None]
        found += [player.id for room in self.tables() for player in room.players]
        found += [mover["player"] for note in notes for mover in _movers(note)]
        assert sorted(found) == sorted(entrants), "a player is not in exactly one place"

    def pushed(self, connection_id, text):
        seen = from_json(text)
        self.check_view(seen, self.watching[connection_id])
        return seen

    def check_view(self, seen, token):
        number, you = seen["state"]["table"] or HEAD, seen["you"]
        room = self.versions.get((number, seen["version"] % TURNS_PER_MOVE))
        assert room, "a version was shown that was never stored"
        assert token is None or room.holder(token), "a revoked token was shown the game"
        if number != HEAD:
            poker_audit.check_hidden(room.game.table, you, seen)
        if you:
            place = self._turns.setdefault((you, seen["turn"]), number)
            assert place == number, "a player's turn was repeated at another table"

    def check_the_end(self):
        assert self.acknowledged <= self.applied.keys(), "an acknowledged action was lost"
        assert not self.refused & self.applied.keys(), "a refused action was applied"
        director = self.head.game
        assert not director.claims_waiting, "a correction was never finished"
        places = director.places()
        assert places.keys() == director.contest.entries.keys() or not director.started
        for place in places.values():
            assert place == 1 + sum(other < place for other in places.values()), (
                "a place was missed"
            )
        assert all(self.items[number].game.finished for number in director.branches())
        if director.has_money:
            rows = director.ledger()["rows"]
            assert sum(row["net"] for row in rows) == 0, "cents were not conserved"
            assert all(row["paid_out"] >= 0 for row in rows)
        if director.contest.settlement == "places":
            assert list(places.values()).count(1) == 1
            known = sum(entrant.chips for entrant in director.entrants.values())
            assert known == director.chips_issued, "the director's stacks are out of date"


def _movers(note):
    return note.get("movers", note.get("released"))


def _check_table(room):
    table, hand = room.game.table, room.game.table.hand
    poker_audit.check_table(room.game)
    chairs = [occupant.chair for occupant in table.occupants]
    assert len(set(chairs)) == len(chairs), "two players share a chair"
    assert all(chair < room.game.settings.table_size for chair in chairs)
    seated = sorted(occupant.player for occupant in table.occupants)
    assert seated == sorted(player.id for player in room.players), "a player has no chair"
    if hand:
        dealt = sum(table.occupant(player).stack for player in table.dealt)
        assert hand.pot + sum(hand.stacks) + sum(hand.bets) == dealt, "a player moved in a hand"
