"""One person at one game: what they can see, and what each line they type does."""

import re
import threading
from contextlib import suppress

from rich.console import RenderableType

from tableside.errors import Forbidden, Illegal, Invalid, NotFound, Refusal, Unauthorized
from tableside.room.names import name_key
from tableside.step import Json
from tableside_cli.client import Client, table_of
from tableside_cli.terminal import field, seats
from tableside_cli.terminal.commands import action_models, names_any_player, read_command
from tableside_cli.terminal.purchases import purchase_lines
from tableside_cli.terminal.screen import screen_for
from tableside_cli.terminal.seats import SavedSeat
from tableside_cli.terminal.sight import Sight, take_in, with_everyone
from tableside_cli.terminal.text import legal_entry
from tableside_cli.terminal.typed import take_player, tidy

POLL_SECONDS = 5
QUIT_WORDS = ("quit", "q", "exit")
HELP_WORDS = ("help", "h", "?")
PREFERRED_BOT = "expert"

_CONFIRMED = {"end yes": "end", "leave yes": "leave"}
_LIST_PURCHASES = re.compile(r"purchases|strike(?:[ _-]?purchase)?")
_STANDINGS = re.compile(r"standings(?: (.+))?")
_TABLE = re.compile(r"(?:all )?tables?(?: ?#?([0-9]{1,3})[:,]?(?: (.+))?)?")
_BOTS = re.compile(r"(?:add )?(?:an? )?(?:([0-9]{1,2}) )?bots?(?: (.+))?")
_BOT_CHOICE = re.compile(r"(?:([0-9]{1,2})(?: |$))?(.*?)(?: ([0-9]{1,2}))?")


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
        self.page: RenderableType | None = None
        """In place of the table, until then, the player's turn, or a change of status."""
        self.wants_help = False
        self.has_quit = False
        self._lock = threading.Lock()
        self._watched_table: int | None = None
        """Chosen by someone who is not at one."""
        self.sight = self._look()
        self.screen = screen_for(self.sight.view["kind"])

    def follow(self) -> None:
        """Wait a few seconds for a change."""
        try:
            if not self.trouble:
                with suppress(Unauthorized):  # `_look` deals with it.
                    self._wait_for_change()
                    return
            self._see(self._look())
            self.trouble = ""
        except Refusal as refusal:
            self.trouble = refusal.detail

    def _wait_for_change(self) -> None:
        watched, shown = self._watched_table, self.sight.view
        token, table = None if watched else self.seat.token, table_of(shown)
        view = self.client.wait_for_change(
            self.seat.game_id, token, shown["version"], POLL_SECONDS, table
        )
        # A request to the host can change the overview alone.
        has_changed = view["version"] > shown["version"] or (table and self.seat.host_token)
        if has_changed and watched == self._watched_table:
            self._see(self._look(view))

    def obey(self, typed: str, sight: Sight) -> None:
        """A move carries the `turn` of the `sight` on screen, even if play has moved on."""
        self.notice, self.link, self.listing, self.wants_help = "", "", [], False
        self.page = None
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
            if any(each.fullmatch(line) for each in (_BOTS, _LIST_PURCHASES, _STANDINGS, _TABLE)):
                return True
            if self.screen.page(line, self.sight.view):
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
        labels = {
            name_key(word): bot["strategy"]
            for bot in offered
            for word in (bot["label"], bot.get("level"))
            if word
        }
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
        elif page := self.screen.page(line, view):
            self.page = page
        elif asked := _BOTS.fullmatch(line):
            choice = _BOT_CHOICE.fullmatch(asked[2] or "")
            assert choice
            self._add_bots(choice[2], int(asked[1] or choice[1] or choice[3] or 1))
        elif word == "link":
            self._make_link(rest, with_everyone(self.client, view, sight))
        elif line == "end":
            self._host_token()
            self.notice = "That finishes the game for everyone. To do it, type: end yes"
        elif line == "leave" and _would_give_up(view):
            self.notice = "That gives up your seat, which quit keeps. To do it, type: leave yes"
        elif _LIST_PURCHASES.fullmatch(line):
            self._list_purchases(sight)
        elif field.field_of(view) and (asked := _STANDINGS.fullmatch(line)):
            self.listing = field.standings_lines(self.client, view["game_id"], asked[1] or "")
        elif field.field_of(view) and (asked := _TABLE.fullmatch(line)):
            if asked[2]:
                self._rule_at(int(asked[1]), asked[2])
            else:
                self._watch_table(int(asked[1]) if asked[1] else None, view)
        else:
            action = self._read(_CONFIRMED.get(line, line), sight)
            if action["type"] in field.TABLE_ACTIONS and view["kind"] == "holdem":
                action |= field.table_meant(view, line)
            self._send(action, view)

    def _watch_table(self, number: int | None, view: Json) -> None:
        if view["you"] and table_of(view):
            raise Illegal(
                "at_a_table",
                "While you play, you see your own table. For the rest, type: standings",
            )
        if number is not None:
            self._view_of_table(number, None)
        self._watched_table = number
        self._see(self._look())

    def _rule_at(self, number: int, line: str) -> None:
        """For a line such as `table 2 undo`."""
        there = self._view_of_table(number, self._host_token())
        action = read_command(line, there, moves=False)
        if action is None or action["type"] not in (*field.TABLE_ACTIONS, "pause", "resume"):
            raise Invalid(
                "mistyped",
                "After a table's number, type pause, resume, award, confirm award, undo,"
                " undo award or cancel hand.",
            )
        self._send(action | {"table": number}, there)

    def _view_of_table(self, number: int, token: str | None) -> Json:
        view = self.client.view(self.seat.game_id, token, number)
        if table_of(view) != number:
            raise NotFound("no_such_table", "That table is not in play.")
        return view

    def _list_purchases(self, sight: Sight) -> None:
        self._host_token()
        entry = legal_entry(sight.typable, "strike_purchase")
        if entry is None:
            raise Illegal("cannot_strike", "No purchase can be struck out now.")
        self.listing = purchase_lines(entry, with_everyone(self.client, sight.view, sight))
        self.notice = "To take one back, with its chips, type: strike purchase NUMBER"

    def _read(self, line: str, sight: Sight) -> Json:
        view = sight.view
        typable = sight.typable
        if names_any_player(line, view):
            typable = with_everyone(self.client, typable, sight)
        action = read_command(line, typable, moves=False)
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
        after = self.client.act(seat.game_id, token, action, turn, table_of(view))
        self._see(self._look(after if token == seat.token and not self._watched_table else None))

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
        seat = self.seat
        try:
            view = view or self._own_view()
        except Unauthorized:
            seat.token = None
            self._note_loss("Your seat was removed, or moved to another device.")
            view = self.client.view(seat.game_id)
        try:
            return take_in(self.client, view, seat.host_token)
        except Unauthorized:
            seat.host_token = None
            self._note_loss("The host's role moved to another device.")
            return take_in(self.client, view, None)

    def _own_view(self) -> Json:
        game_id, watched = self.seat.game_id, self._watched_table
        return self.client.view(game_id, None if watched else self.seat.token, watched)

    def _note_loss(self, notice: str) -> None:
        self.notice = notice
        if not (self.seat.token or self.seat.host_token):
            seats.forget(self.seat)

    def _see(self, sight: Sight) -> None:
        with self._lock:
            if self._is_outdated(sight.view):
                return
            if sight.is_my_turn and not self.sight.is_my_turn:
                self.wants_help, self.page = False, None
                self.notice = ""
            elif sight.view["status"] != self.sight.view["status"]:
                self.page = None
            self.sight = sight

    def _is_outdated(self, view: Json) -> bool:
        """A player's version grows from table to table. For anyone else, each table has its own."""
        shown = self.sight.view
        if not view["you"] and table_of(view) != self._watched_table:
            return True
        is_same = view["you"] == shown["you"] and (view["you"] or table_of(view) == table_of(shown))
        return bool(is_same) and view["version"] < shown["version"]


def _would_give_up(view: Json) -> bool:
    """A `leave` that is in `also_legal` gives up the game, or a hand on its turn."""
    offered = {entry["type"] for entry in view["also_legal"]}
    return view["status"] != "waiting" and "leave" in offered
