"""One person's game against an entrant: an ordinary live game, with a thread for the entrant."""

import secrets
import threading
from contextlib import suppress

from tableside.errors import Refusal, Unavailable
from tableside.game import Game
from tableside.games.poker.settings import HoldemSettings
from tableside.ports import PortFailure
from tableside.referee import Referee
from tableside.registry import native_game_class
from tableside.room.model import Room
from tableside.room.names import MAX_GAME_NAME, MAX_PLAYER_NAME, name_key, numbered_name
from tableside.room.requests import Act
from tableside.room.view import view
from tableside.step import Json, Step
from tableside.words import Message
from tableside_cli.contest.show.facts import Billing, Opponent, Opponents
from tableside_cli.strategies.faults import Fault, ask

IDLE_MINUTES = 3
"""A game in which nobody has moved for this long is ended, and makes room for another."""
MAX_FAULTS_IN_A_ROW = 3
LOOK_SECONDS = 0.2
LEVELS, LEVEL_SECONDS = 8, 120
_CASH_ONLY = ("run_it_twice", "bomb_pot_every", "seven_deuce_bounty", "straddle")


def live_game(billing: Billing) -> Game:
    """The contest's game. Poker becomes a tournament whose blinds double, so that it ends."""
    settings = billing.settings
    contested = billing.rules.create(settings).settings
    if isinstance(contested, HoldemSettings):
        blinds = contested.levels[0].blinds._asdict()
        most = max(contested.starting_stack, *blinds.values())
        levels = [
            {name: min(chips << level, most) for name, chips in blinds.items()}
            for level in range(LEVELS)
        ]
        settings = {name: value for name, value in settings.items() if name not in _CASH_ONLY} | {
            "format": "tournament",
            "table_size": None,
            "starting_stack": contested.starting_stack,
            "levels": [level | {"seconds": LEVEL_SECONDS} for level in levels],
            "next_hand_delay_seconds": 4,
        }
    return native_game_class(billing.rules.kind).create(settings)


class Challenge:
    """Nobody is its host, so the person can neither add players nor change its rules."""

    def __init__(self, referee: Referee, billing: Billing, person: str, entrant: str) -> None:
        self._referee, self._entrant = referee, entrant
        self.token, self._entrants_token = secrets.token_urlsafe(), secrets.token_urlsafe()
        shown = numbered_name(entrant[:MAX_PLAYER_NAME], 1)
        person = numbered_name(person, 2 if name_key(person) == name_key(shown) else 1)

        def seat_both(room: Room, step: Step) -> None:
            room.seat(step, person, token=self.token)
            room.seat(step, shown, token=self._entrants_token)
            room.locked = True

        name = billing.name[:MAX_GAME_NAME]
        self.game_id = referee.create(live_game(billing), name, prepare=seat_both).game_id
        referee.change(self.game_id, Room.start)
        self._faults_in_a_row = 0

    def is_over(self) -> bool:
        return self._referee.read(self.game_id).game.finished

    def play(self, opponents: Opponents, stopped: threading.Event) -> None:
        """Make the entrant's moves until the game is over, or the server is `stopped`."""
        try:
            opponent = opponents.open(self._entrant)
        except (Fault, Refusal):
            self._give_up()
            return
        try:
            while not stopped.wait(LOOK_SECONDS):
                with suppress(PortFailure, Unavailable):  # The next look tries again.
                    if not self.look(opponent):
                        break
        finally:
            opponent.close()

    def look(self, opponent: Opponent) -> bool:
        """Do what is due, if anything is. False once the game is over."""
        room, now_ms = self._referee.read(self.game_id), self._referee.now_ms()
        if room.game.finished:
            return False
        seat = room.holder(self._entrants_token)
        # Not by the game's own time, which stops in a pause.
        if now_ms - room.clock.behind_ms - room.acted_ms >= IDLE_MINUTES * 60_000:
            why = Message(
                "Nobody moved for {minutes} minutes, so the game has ended.", minutes=IDLE_MINUTES
            )
            self._end(why)
        elif self._faults_in_a_row >= MAX_FAULTS_IN_A_ROW:
            self._give_up()
        elif seat and room.game.to_act() == seat.id and _has_had_time_to_think(room, now_ms):
            self._move(opponent, type(room.game), dict(view(room, seat, now_ms)))
        return True

    def _move(self, opponent: Opponent, rules: type[Game], seen: Json) -> None:
        moves = [entry for entry in seen["legal"] if rules.actions[entry["type"]].is_move]
        try:
            self._send(ask(opponent, seen | {"legal": moves}, rules)[0], seen["turn"])
            self._faults_in_a_row = 0
        except (Fault, Refusal):
            # The second try is refused too if the game has moved on, which is nobody's fault.
            with suppress(Refusal):
                check = next((entry for entry in moves if entry["type"] == "check"), None)
                self._send(check or moves[0], seen["turn"])
                self._faults_in_a_row += 1

    def _send(self, move: Json, turn: int) -> None:
        request = Act(self._entrants_token, secrets.token_urlsafe(), move, turn)
        self._referee.commit(self.game_id, request)

    def _give_up(self) -> None:
        self._end(Message("{name} cannot play on, so the game has ended.", name=self._entrant))

    def _end(self, why: Message) -> None:
        def end(room: Room, step: Step) -> None:
            if not room.game.finished:
                step.announcements.append(why)
                room.game.end(step)

        self._referee.change(self.game_id, end)


def _has_had_time_to_think(room: Room, now_ms: int) -> bool:
    """As long as a built-in bot takes, so that the person can follow."""
    waited_ms = room.clock.read(now_ms) - room.asked_ms
    return room.status == "playing" and waited_ms >= 1000 * room.game.settings.bot_delay_seconds
