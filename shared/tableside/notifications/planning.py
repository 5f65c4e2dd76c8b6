"""Whom to tell of what, and when.

A move only notes that a notice will be due, and arms a wake-up for it. The timer takes the notice
in a commit of its own before it sends anything, so however many wake-ups race, one sends it.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tableside.branching import Branch, head_id
from tableside.parts import AsksOutOfTurn, HasLongTurns, SeatsAtTables
from tableside.room.deadlines import awaited_player, shot_clock_ms
from tableside.room.model import Room
from tableside.room.notices import Notices, Occasion, Wait
from tableside.step import Json, PlayerId, Step

ABSENCE_MS = 20_000
"""A player is told of a turn that has waited this long, or for a third of a shorter shot clock."""
LONG_TURN_MS = 3_600_000
"""A turn this long has a reminder, when a quarter of it is left."""
MAX_TAKEN = 25
"""For one wake-up. The next takes the rest."""


@dataclass(frozen=True, slots=True)
class Notification:
    item_id: str
    """Of the game, or of its table."""
    listener: str
    player: PlayerId
    occasion: Occasion
    content: Json
    """What the service worker puts into words. It has nothing that is hidden from anyone."""


def plan(room: Room, notices: Notices) -> None:
    """Called at the end of every change."""
    people = {player.id for player in room.players if not player.removed}
    if not isinstance(room.game, Branch):  # There the head says who listens.
        notices.listeners = {p: item for p, item in notices.listeners.items() if p in people}
        _plan_news(room, notices)
    player = awaited_player(room) if room.game.in_play else None
    if player is None or player.strategy or player.id not in people & notices.listeners.keys():
        notices.wait = None
    elif not notices.wait or (notices.wait.player, notices.wait.turn) != (player.id, _turn(room)):
        notices.wait = _new_wait(room, player.id)


def _plan_news(room: Room, notices: Notices) -> None:
    game, had_news = room.game, bool(notices.news)
    if game.started and not notices.started:
        notices.news = dict.fromkeys(notices.listeners, "start")
    notices.started = game.started
    if isinstance(game, SeatsAtTables):
        for player in notices.listeners:
            if seat := game.seat_of(player):
                if notices.seats.get(player, seat) != seat:
                    notices.news.setdefault(player, "move")
                notices.seats[player] = seat
    asked = [player for player in _answers_due(room) if player in notices.listeners]
    notices.news |= {player: "turn" for player in asked if player not in notices.asked}
    notices.asked = asked
    told = notices.listeners.keys() if game.in_play else ()
    notices.news = {player: news for player, news in notices.news.items() if player in told}
    if not had_news:
        notices.news_ms = room.updated_ms if notices.news else 0


def _answers_due(room: Room) -> Mapping[PlayerId, int]:
    """Over days, where a player who is asked whether to rebuy has seldom seen the hand end."""
    game = room.game
    if isinstance(game, AsksOutOfTurn) and game.settings.is_over_days:
        return game.answers_due()
    return {}


def _turn(room: Room) -> str:
    game = room.game
    return game.whole_turn() if isinstance(game, HasLongTurns) else str(game.turn)


def _new_wait(room: Room, player: PlayerId) -> Wait:
    absence_ms = ABSENCE_MS
    if (ends_ms := shot_clock_ms(room)) is not None:
        absence_ms = min(absence_ms, (ends_ms - room.asked_ms) // 3)
    return Wait(player, _turn(room), call_ms=room.clock.read(room.updated_ms) + absence_ms)


def _call_ms(room: Room, wait: Wait | None) -> int | None:
    return room.clock.wall_ms(wait.call_ms) if wait else None


def _reminder_ms(room: Room, wait: Wait | None) -> int | None:
    ends_ms = shot_clock_ms(room)
    if not wait or wait.reminded or ends_ms is None or ends_ms - room.asked_ms < LONG_TURN_MS:
        return None
    return room.clock.wall_ms(ends_ms - (ends_ms - room.asked_ms) // 4)


def wake_ups(room: Room, notices: Notices) -> set[int]:
    """By the wall clock. A turn's notices wait through a pause, as its deadline does."""
    news_ms = notices.news_ms if notices.news else None
    times = news_ms, _call_ms(room, notices.wait), _reminder_ms(room, notices.wait)
    return {at_ms for at_ms in times if at_ms is not None}


@dataclass(slots=True)
class TakeDue:
    """The answer is what to send. No other request is given the same notifications."""

    claim: str
    _taken: list[Notification] = field(default_factory=list)

    def check(self, room: Room) -> Notices:
        return room.notices or Notices()

    def earlier_answer(
        self, room: Room, notices: Notices, now_ms: int
    ) -> list[Notification] | None:
        if notices.claim == self.claim:
            return self._taken
        return None if any(at_ms <= now_ms for at_ms in wake_ups(room, notices)) else []

    def apply(self, room: Room, notices: Notices, step: Step) -> list[Notification]:
        due = list(notices.news.items())[:MAX_TAKEN]
        notices.news = dict(list(notices.news.items())[MAX_TAKEN:])
        notices.news_ms = step.wall_ms + 1 if notices.news else 0
        if wait := notices.wait:
            call_ms, reminder_ms = _call_ms(room, wait), _reminder_ms(room, wait)
            if reminder_ms is not None and reminder_ms <= step.wall_ms:
                wait.call_ms, wait.reminded = None, True
                due.append((wait.player, "reminder"))
            elif call_ms is not None and call_ms <= step.wall_ms:
                wait.call_ms = None
                due.append((wait.player, "turn"))
        notices.claim = self.claim
        room.unseen_commits += 1
        self._taken = [_notification(room, notices, *each) for each in due]
        return self._taken


def _notification(
    room: Room, notices: Notices, player: PlayerId, occasion: Occasion
) -> Notification:
    content: Json = {"occasion": occasion, "game_id": head_id(room.game_id), "name": room.name}
    if occasion in ("turn", "reminder"):
        ends_ms = _answers_due(room).get(player) or shot_clock_ms(room)
        content["deadline_ms"] = room.clock.wall_ms(ends_ms)
    elif player in notices.seats:
        content["table"], content["seat"] = notices.seats[player]
    return Notification(room.game_id, notices.listeners[player], player, occasion, content)
