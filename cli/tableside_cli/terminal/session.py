"""One person at one game: what they can see, and what each line they type does."""

import re
import threading
from contextlib import suppress
from dataclasses import dataclass

from tableside.errors import Forbidden, Illegal, Invalid, Refusal, Unauthorized
from tableside.room.names import name_key
from tableside.step import Json
from tableside_cli.client import Client
from tableside_cli.terminal import seats
from tableside_cli.terminal.commands import action_models, read_command
from tableside_cli.terminal.purchases import purchase_lines
from tableside_cli.terminal.screen import screen_for
from tableside_cli.terminal.seats import SavedSeat
from tableside_cli.terminal.text import legal_entry
from tableside_cli.terminal.typed import take_player, tidy

POLL_SECONDS = 5
QUIT_WORDS = ("quit", "q", "exit")
HELP_WORDS = ("help", "h", "?")
PREFERRED_BOT = "expert"

_NOT_WORTH_STAYING_FOR = ("strike_purchase", "correct_stack")
"""These are offered after the end even in a game with no money."""
_CONFIRMED = {"end yes": "end", "leave yes": "leave"}
_LIST_PURCHASES = re.compile(r"purchases|strike(?:[ _-]?purchase)?")
_BOTS = re.compile(r"(?:add )?(?:an? )?(?:([0-9]{1,2}) )?bots?(?: (.+))?")
_BOT_CHOICE = re.compile(r"(?:([0-9]{1,2})(?: |$))?(.*?)(?: ([0-9]{1,2}))?")


@dataclass(frozen=True, slots=True)
class Sight:
    """The player's view, or the public one; and the host's, for someone who is the host."""

    view: Json
    host_view: Json | None

    @property
    def host_legal(self) -> list[Json]:
        return self.host_view["legal"] if self.host_view else []

    @property
    def typable(self) -> Json:
        """The view, with every action and every name that this person may type."""
        view, asking = self.view, self.host_view["requests"] if self.host_view else []
        legal = view["legal"] + view["also_legal"] + self.host_legal
        newcomers = [request for request in asking if request["type"] == "join"]
        return view | {"legal": legal, "players": view["players"] + newcomers}

    @property
    def is_my_turn(self) -> bool:
        you = self.view["you"]
        return self.view["status"] == "playing" and you is not None and you == self.view["to_act"]

    @property
    def is_over(self) -> bool:
        """A host may still have money to settle, or an ending to take back."""
        chores = [entry for entry in self.host_legal if entry["type"] not in _NOT_WORTH_STAYING_FOR]
        return self.view["status"] == "finished" and not chores


class Session:
    """`follow` runs in a thread of its own, beside the one that calls `obey`."""

    def __init__(self, client: Client, seat: SavedSeat, notice: str = "") -> None:
        self.client, self.seat = client, seat
        self.notice = notice
        self.trouble = ""
        """Why the display is out of date."""
        self.link = ""
        self.listing: list[str] = []
        """Like `link`, shown until the next line is typed."""
        self.wants_help = False
        self.has_quit = False
        self._lock = threading.Lock()
        self.sight = self._look()
        self.screen = screen_for(self.sight.view["kind"])

    def follow(self) -> None:
        """Wait a few seconds for a change."""
        try:
            if not self.trouble:
                with suppress(Unauthorized):  # `_look` deals with it.
                    version = self.sight.view["version"]
                    token = self.seat.token
                    view = self.client.wait_for_change(
                        self.seat.game_id, token, version, POLL_SECONDS
                    )
                    if view["version"] > version:
                        self._see(self._look(view))
                    return
            self._see(self._look())
            self.trouble = ""
        except Refusal as refusal:
            self.trouble = refusal.detail

    def obey(self, typed: str, sight: Sight) -> None:
        """A move carries the `turn` of the `sight` on screen, even if play has moved on."""
        self.notice, self.link, self.listing, self.wants_help = "", "", [], False
        try:
            if line := tidy(typed):
                self._obey(line, sight)
        except Refusal as refusal:
            self.notice = refusal.detail

    def is_command(self, typed: str) -> bool:
        """Whether a line is anything but a move, and so needs no turn."""
        try:
            line = tidy(typed)
            if line in ("", *_CONFIRMED, *QUIT_WORDS, *HELP_WORDS):
                return True
            if _BOTS.fullmatch(line) or _LIST_PURCHASES.fullmatch(line):
                return True
            named = read_command(line, self.sight.view, moves=False)
            return line.startswith("link") or named is not None
        except Refusal:
            return True

    def must_wait(self, typed: str, sight: Sight) -> bool:
        """Whether a line that was written ahead is for a turn still to come."""
        status = sight.view["status"]
        is_up_to_me = status in ("waiting", "paused") and sight.host_view is not None
        standing = sight.view["standing"]
        will_play = standing == "asking" or (sight.view["you"] and not standing)
        if sight.is_my_turn or is_up_to_me or status == "finished" or not will_play:
            return False
        if self.is_command(typed):
            return False
        try:
            return legal_entry(sight.view, self._read(tidy(typed), sight)["type"]) is None
        except Refusal:
            return True

    def _add_bots(self, strategy: str, count: int) -> None:
        host_token = self._host_token()
        offered = self.client.view(self.seat.game_id, host_token)["bots"]
        labels = {name_key(bot["label"]): bot["strategy"] for bot in offered}
        names = [bot["strategy"] for bot in offered]
        if not names:
            raise Illegal("no_seat", "This game has no seat for a bot now.")
        usual = PREFERRED_BOT if PREFERRED_BOT in names else names[-1]
        chosen = labels.get(strategy, strategy) or usual
        try:
            for _ in range(count):
                self.client.join(self.seat.game_id, None, token=host_token, bot=chosen)
        finally:
            self._see(self._look())

    def _obey(self, line: str, sight: Sight) -> None:
        view = sight.view
        word, _, rest = line.partition(" ")
        if line in QUIT_WORDS:
            self.has_quit = True
        elif line in HELP_WORDS:
            self.wants_help = True
        elif asked := _BOTS.fullmatch(line):
            choice = _BOT_CHOICE.fullmatch(asked[2] or "")
            assert choice
            self._add_bots(choice[2], int(asked[1] or choice[1] or choice[3] or 1))
        elif word == "link":
            self._make_link(rest, view)
        elif line == "end":
            self._host_token()
            self.notice = "That finishes the game for everyone. To do it, type: end yes"
        elif line == "leave" and _would_give_up(view):
            self.notice = "That gives up your seat, which quit keeps. To do it, type: leave yes"
        elif _LIST_PURCHASES.fullmatch(line):
            self._list_purchases(sight)
        else:
            self._send(self._read(_CONFIRMED.get(line, line), sight), view)

    def _list_purchases(self, sight: Sight) -> None:
        self._host_token()
        entry = legal_entry(sight.typable, "strike_purchase")
        if entry is None:
            raise Illegal("cannot_strike", "No purchase can be struck out now.")
        self.listing = purchase_lines(entry, sight.view)
        self.notice = "To take one back, with its chips, type: strike purchase NUMBER"

    def _read(self, line: str, sight: Sight) -> Json:
        view = sight.view
        action = read_command(line, sight.typable, moves=False)
        if action is None and view["status"] in ("playing", "paused") and view["you"]:
            action = self.screen.read(line, view) or read_command(line, view, moves=True)
        if action is None:
            raise Invalid("unknown_command", "“{line}” does nothing now. Try: help", line=line[:30])
        return action

    def _send(self, action: Json, view: Json) -> None:
        model, seat = action_models(view)[action["type"]], self.seat
        token = (model.by_host and seat.host_token) or seat.token
        if token is None:
            raise Forbidden("no_seat", "You are only watching this game.")
        turn = view["turn"] if model.is_move else None
        after = self.client.act(seat.game_id, token, action, turn)
        self._see(self._look(after if token == seat.token else None))

    def _make_link(self, who: str, view: Json) -> None:
        if not who:
            raise Invalid("mistyped", "Type it like this: link PLAYER, or: link host")
        purpose = {"host": "share"} if who == "host" else {"player_id": take_player(who, view)[0]}
        path = f"/games/{self.seat.game_id}"
        made = self.client.request("POST", f"{path}/tickets", purpose, self._host_token())
        address = self.client.config()["public_url"] or self.seat.server
        self.link = f"{address}/play/{self.seat.game_id}#ticket={made['ticket']}"
        self._see(self._look())

    def _host_token(self) -> str:
        if self.seat.host_token is None:
            raise Forbidden("host_only", "Only the host can do that.")
        return self.seat.host_token

    def _look(self, view: Json | None = None) -> Sight:
        seat, host_view = self.seat, None
        try:
            view = view or self.client.view(seat.game_id, seat.token)
        except Unauthorized:
            seat.token = None
            self._note_loss("Your seat was removed, or moved to another device.")
            view = self.client.view(seat.game_id)
        try:
            host_view = self.client.view(seat.game_id, seat.host_token) if seat.host_token else None
        except Unauthorized:
            seat.host_token = None
            self._note_loss("The host's role moved to another device.")
        return Sight(view, host_view)

    def _note_loss(self, notice: str) -> None:
        self.notice = notice
        if not (self.seat.token or self.seat.host_token):
            seats.forget(self.seat)

    def _see(self, sight: Sight) -> None:
        with self._lock:
            if sight.view["version"] < self.sight.view["version"]:
                return
            if sight.is_my_turn and not self.sight.is_my_turn:
                self.wants_help = False
                self.notice = ""
            self.sight = sight


def _would_give_up(view: Json) -> bool:
    """A `leave` that is in `also_legal` gives up the game, or a hand on its turn."""
    offered = {entry["type"] for entry in view["also_legal"]}
    return view["status"] != "waiting" and "leave" in offered
