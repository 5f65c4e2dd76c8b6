"""Getting a seat: coming back to one, joining a game, or creating it."""

import getpass
import re
import secrets
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeVar

from rich.console import Console

from tableside.errors import Illegal, Invalid, NotFound, Unauthorized
from tableside.registry import NATIVE
from tableside.room.names import MAX_PLAYER_NAME, clean_name, name_key
from tableside.room.secrets import parse_code
from tableside.step import Json
from tableside_cli.client import Client
from tableside_cli.poker_names import game_settings
from tableside_cli.terminal import seats
from tableside_cli.terminal.screen import screen_for
from tableside_cli.terminal.seats import SavedSeat
from tableside_cli.terminal.text import plain

MAX_TRIES = 5

T = TypeVar("T")


def read_kind(typed: str) -> str | None:
    """By its number in the menu, or the start of its name."""
    key = _letters(typed)
    for number, kind in enumerate(NATIVE, start=1):
        names = (kind, _letters(screen_for(kind).title))
        if key == str(number) or (key and any(name.startswith(key) for name in names)):
            return kind
    return "holdem" if key in ("poker", "texasholdem") else None


def read_new_game(typed: str) -> tuple[str, Json] | None:
    """Its kind, and the settings that its name implies, as Omaha's does."""
    if kind := read_kind(typed):
        return kind, {}
    with suppress(Invalid):
        return "holdem", game_settings(typed)
    return None


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text).lower()


@dataclass(slots=True)
class Entry:
    """Asks only for what the command line left out."""

    client: Client
    console: Console
    name: str | None = None
    notice: str = ""

    def choose(self, settings: Json) -> SavedSeat:
        say, unfinished = self.console.print, self._latest_unfinished()
        say("Type a game's code to join it, or choose a new game:")
        for number, kind in enumerate(NATIVE, start=1):
            say(plain(f"  {number}  {screen_for(kind).title}"))
        say("Or name another game of poker, such as Omaha, razz or HORSE.")
        if unfinished:
            say(plain(f"Or press Enter to go back to {unfinished}."))

        def pick(typed: str) -> tuple[tuple[str, Json] | None, str]:
            if named := read_new_game(typed):
                return named, ""
            if not (code := typed.strip() or unfinished):
                raise Invalid("no_choice", "Type a code, or a number from the list.")
            return None, self.client.view(code)["game_id"]

        chosen, code = self._ask("Game: ", pick)
        return self.create(chosen[0], settings | chosen[1]) if chosen else self.enter(code)

    def create(self, kind: str, settings: Json) -> SavedSeat:
        def name_it(typed: str) -> str:
            return clean_name(typed, MAX_PLAYER_NAME)

        def open_game(key: str | None) -> Json:
            self.client.create_key = key
            return self.client.create(kind, f"{name}'s game", settings)

        needs_key = self.client.config()["create_key_required"] and not self.client.create_key
        name = self._ask("Your name: ", name_it) if self.name is None else name_it(self.name)
        if needs_key:
            made = self._ask("This server's create key: ", open_game, secret=True)
        else:
            made = open_game(self.client.create_key)
        seat = self._seat(made["game_id"], name=name, host_token=made["host_token"])
        self._save(seat)
        return self._join(seat, name)

    def enter(self, code: str) -> SavedSeat:
        game_id = parse_code(code)
        view, held = self.client.view(game_id), self._held(game_id)
        screen_for(view["kind"])  # Refuse a game that cannot be shown before paying to enter it.
        if held and self._works(game_id, held.token):
            self._save(held)
            return held
        if held:
            held.token = None
            self._save(held)
        seat = self._seat(game_id, host_token=held.host_token if held else None)
        gets_past_lock = view["locked"] and view["status"] == "waiting" and seat.host_token
        if not (view["can_join"] or gets_past_lock):
            why = "is locked" if view["locked"] else "takes no more players"
            self.notice = f"This game {why}, so you are watching."
            return seat
        if self.name is not None:
            return self._join(seat, self.name)
        return self._ask("Your name: ", lambda name: self._join(seat, name))

    def watch(self, code: str) -> SavedSeat:
        game_id = parse_code(code)
        held = self._held(game_id)
        return self._seat(game_id, host_token=held.host_token if held else None)

    def redeem(self, code: str, ticket: str) -> SavedSeat:
        game_id = parse_code(code)
        body = {"ticket": ticket, "request_id": secrets.token_urlsafe(18)}
        granted = self.client.request("POST", f"/games/{game_id}/tokens", body)
        if granted["player_id"] is None:
            seat = self._held(game_id) or self._seat(game_id)
            seat.host_token = granted["token"]
        else:
            players = self.client.view(game_id, granted["token"])["players"]
            self.name = next(p["name"] for p in players if p["player_id"] == granted["player_id"])
            seat = self._held(game_id) or self._seat(game_id, name=self.name)
            seat.token = granted["token"]
        self._save(seat)
        return seat

    def again(self, code: str) -> SavedSeat:
        """Every token of a game works in the one after it."""
        held = self._held(parse_code(code))
        if held is None:
            raise NotFound("no_seat", "This computer holds no seat in that game.")
        if held.host_token:
            path = f"/games/{held.game_id}/next"
            next_id = self.client.request("POST", path, token=held.host_token)["game_id"]
        elif not (next_id := self.client.view(held.game_id)["next_game_id"]):
            raise Illegal("no_next_game", "The host has not started another game yet.")
        seat = held.model_copy(update={"game_id": next_id})
        self._save(seat)
        # Whoever had gone by the end is not carried over, and joins afresh.
        if seat.token and not self._works(next_id, seat.token):
            self.name = seat.name
            return self.enter(next_id)
        return seat

    def _seat(self, game_id: str, name: str = "", host_token: str | None = None) -> SavedSeat:
        server = self.client.server_url
        return SavedSeat(server=server, game_id=game_id, name=name, host_token=host_token)

    def _join(self, seat: SavedSeat, name: str) -> SavedSeat:
        """The host's token marks the seat as the host's own, and gets past a lock or approval."""
        try:
            joined = self.client.join(seat.game_id, name, token=seat.host_token)
        except Unauthorized:
            seat.host_token = None
            joined = self.client.join(seat.game_id, name)
        seat.token, seat.name = joined["token"], name.strip()
        self._save(seat)
        return seat

    def _held(self, game_id: str) -> SavedSeat | None:
        held = [
            seat
            for seat in seats.saved_seats()
            if (seat.server, seat.game_id) == (self.client.server_url, game_id)
            and (self.name is None or name_key(seat.name) == name_key(self.name))
        ]
        players = {name_key(seat.name): seat for seat in held if seat.token}
        if len(players) < 2:
            return next(iter([*players.values(), *held]), None)

        def pick(typed: str) -> SavedSeat:
            if name_key(typed) not in players:
                raise Invalid("no_such_seat", "Type one of those names.")
            return players[name_key(typed)]

        names = ", ".join(seat.name for seat in players.values())
        return self._ask(f"Which seat is yours ({names})? ", pick)

    def _works(self, game_id: str, token: str | None) -> bool:
        with suppress(Unauthorized):
            view = self.client.view(game_id, token)
            return view["you"] is not None or view["standing"] == "asking"
        return False

    def _latest_unfinished(self) -> str | None:
        here = (seat for seat in seats.saved_seats() if seat.server == self.client.server_url)
        with suppress(NotFound):
            latest = next(here, None)
            if latest and self.client.view(latest.game_id)["status"] != "finished":
                return latest.game_id
        return None

    def _save(self, seat: SavedSeat) -> None:
        try:
            seats.save(seat)
        except OSError as error:
            self.notice = f"If you quit, you lose this seat: it cannot be saved ({error})."

    def _ask(self, question: str, use: Callable[[str], T], *, secret: bool = False) -> T:
        worth_retrying = (Unauthorized,) if secret else (Invalid, Illegal, NotFound)
        for _ in range(MAX_TRIES):
            self.console.print(plain(question, "bold"), end="")
            typed = getpass.getpass("") if secret and sys.stdin.isatty() else input()
            try:
                return use(typed)
            except worth_retrying as refusal:
                self.console.print(plain(refusal.detail, "yellow"))
        raise Invalid("too_many_tries", "Giving up after {most} tries.", most=MAX_TRIES)
