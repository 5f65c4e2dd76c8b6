"""Phones in a tournament of several tables. They name the table they last saw, as the pages do."""

from dataclasses import dataclass

from tableside import routing
from tableside.errors import Refusal, Unauthorized
from tableside.games.poker.table.variant_moves import TABLE_MOVES
from tableside.room.requests import Act
from tableside.room.view import view
from tests.games.poker.evenings import random_action
from tests.simulation.devices import NO_ANSWER, Device

_MOVES = {move.name for move in TABLE_MOVES}
_RARE = ("sit_out", "show", "leave", "remove_player", "pause", "sit_out_player", "move_on", "end")


@dataclass(frozen=True)
class AuditedAct(Act):
    audit: object = None
    answers: tuple | None = None
    """For a move: the table and the hand that its sender was looking at."""

    def apply(self, room, checked, step):
        if checked.action.is_move and hasattr(room.game, "table"):
            here = room.game.number, room.game.table.hand_number
        answer = Act.apply(self, room, checked, step)
        assert not checked.action.is_move or here == self.answers, (
            "a move landed at the wrong table"
        )
        self.audit.applying(self.request_id, checked.action.name)
        return answer


class FieldDevice(Device):
    hint = None
    latest_version = 0
    last_turn = None
    """The view in which it was last asked to move."""

    def watch(self):
        inboxes = self.evening.push.inboxes
        inboxes.pop(self.connection_id, None)
        self.connection_id = self._new_id()
        inboxes[self.connection_id] = self.inbox
        self.audit.watching[self.connection_id] = self.token
        arguments = self.game_id, self.hint, self.connection_id, self.token
        self._once(lambda: self._with_a_good_token(routing.watch, *arguments))

    def poll(self):
        arguments = self.game_id, self.token, self.hint
        if shown := self._once(lambda: self._with_a_good_token(routing.look, *arguments)):
            self._take(*shown)

    def play(self):
        rng = self.rng
        if self is self.evening.host:
            self.hint, self.seen = self.evening.table_to_visit(), None
            self.inbox.clear()
        views = [*self.inbox, *filter(None, [self.seen])]
        self.inbox.clear()
        self.seen = max(views, key=lambda seen: seen["version"], default=None)
        if not self.seen or rng.random() < (0.3 if views[1:] else 0.85):
            self.poll()
        if self.seen and self.seen["you"] and self.seen["to_act"] == self.seen["you"]:
            self._send_a_move_from_the_last_table()
        if self.seen and (action := self._choose()):
            self.act(action)

    def _send_a_move_from_the_last_table(self):
        """As if it had been held up on the network until it is their turn at the new one."""
        old, self.last_turn = self.last_turn, self.seen
        if old and old["state"]["table"] != self.seen["state"]["table"]:
            self.evening.audit.moves_for_another_table += 1
            moves = (entry for entry in old["legal"] if entry["type"] in _MOVES)
            self.act(next(moves, {"type": "fold"}), old)

    def _choose(self):
        """Chips go in quickly, so that a whole field plays out in few commits."""
        rng, legal = self.rng, {entry["type"]: entry for entry in self.seen["legal"]}
        if "fold" in legal and rng.random() < 0.8:
            shove = legal.get("raise")
            return shove | {"to": shove["max"]} if shove else legal.get("call") or legal["check"]
        without = _RARE if rng.random() < 0.8 else ()
        if self.seen["state"]["ledger"] is None:
            without = (*without, "mark_paid", "void_buy_in")
        if "correct_stack" in legal and self.seen["settings"]["real_cards"] and rng.random() < 0.3:
            return self._correct_a_life(legal["correct_stack"])
        if self.seen["state"]["table"] is None:  # It shows no stacks to choose an amount by.
            without = (*without, "correct_stack")
        return random_action(self.seen, rng, without=without)

    def _correct_a_life(self, entry):
        """One that often takes the bearer's last chip, or brings back a player who is out."""
        rng = self.rng
        bearer = rng.choice([None, *entry["bearers"]])
        whole = self.audit.head.game.entrants[bearer].chips if bearer else 7
        chips, player = rng.choice([1, whole, whole]), rng.choice(entry["players"])
        return entry | {"player_id": player, "borne_by": bearer, "chips": chips}

    def act(self, action, seen=None):
        seen = seen or self.seen
        is_move = action["type"] in _MOVES
        turn = seen["turn"] if is_move else None
        answers = (seen["state"]["table"], seen["state"]["hand_number"]) if is_move else None
        if shown := self._commit(
            lambda id_: AuditedAct(self.token, id_, action, turn, audit=self.audit, answers=answers)
        ):
            self._take(*shown)
            self.evening.actions[action["type"]] += 1

    def _send(self, request):
        if not isinstance(request, Act):
            return super()._send(request)
        shown = self._with_a_good_token(routing.act, self.game_id, self.hint, request)
        self.audit.acknowledged.add(request.request_id)
        return shown

    def _with_a_good_token(self, call, *arguments):
        try:
            return call(self.referee, *arguments)
        except Unauthorized:
            assert not self.audit.head.holder(self.token), "a good token got 401"
            raise

    def _take(self, room, viewer):
        self.seen = view(room, viewer, self.world.clock.now_ms)
        self.audit.check_view(self.seen, viewer and self.token)
        if self.seen["you"]:
            assert self.seen["version"] >= self.latest_version, "a player's version went back"
            self.latest_version = self.seen["version"]
            if self.rng.random() < 0.9:
                self.hint = self.seen["state"]["table"]

    def check_cut_off(self):
        """Its seat has been given to another device, and that request has been answered."""
        try:
            routing.look(self.referee, self.game_id, self.token, self.hint)
        except (*NO_ANSWER, Refusal):
            return
        raise AssertionError("a revoked token still works")
