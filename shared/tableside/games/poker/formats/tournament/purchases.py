"""Rebuys and the add-on."""

from tableside.actions import Buying
from tableside.errors import Illegal
from tableside.games.poker.actions import Choice
from tableside.games.poker.formats import buying
from tableside.games.poker.formats.tournament.contest import Contest, Venue
from tableside.games.poker.settings import MAX_REBUYS
from tableside.step import Json, PlayerId, Step
from tableside.words import Message

APPROVAL_MS = 10 * 60_000
"""How long a rebuy waits for the host."""


class Rebuy(buying.Rebuy):
    @classmethod
    def terms(cls, venue: Venue, player: PlayerId) -> Json | None:
        if venue.contest.entries[player].rebuy_by_ms is None:
            return None
        stack, price = venue.settings.starting_stack, venue.price_shown(venue.settings.entry_price)
        return {"chips": stack, "min": stack, "max": stack, "price": price}

    def quote(self, venue: Venue, player: PlayerId) -> tuple[int, int]:
        return venue.settings.starting_stack, venue.price_shown(venue.settings.entry_price)

    @classmethod
    def start_waiting(cls, venue: Venue, actor: PlayerId, step: Step) -> None:
        entry = venue.contest.entries[actor]
        if not entry.asked_to_rebuy:
            wait_ms = venue.settings.time_to_answer_ms(APPROVAL_MS)
            entry.rebuy_by_ms, entry.asked_to_rebuy = step.now_ms + wait_ms, True

    @classmethod
    def stop_waiting(cls, venue: Venue, actor: PlayerId, step: Step) -> None:
        entry, soon_ms = venue.contest.entries[actor], step.now_ms + venue.settings.rebuy_ms
        entry.rebuy_by_ms = min(entry.rebuy_by_ms or soon_ms, soon_ms)

    def make(self, venue: Venue, player: PlayerId, step: Step) -> None:
        entry, stack = venue.contest.entries[player], venue.settings.starting_stack
        if entry.rebuy_by_ms is None:
            raise Illegal.of("rebuy_closed", _why_no_rebuy(venue, player))
        buying.check_range(self.chips or stack, stack, stack)
        entry.rebuy()
        venue.bring_back(player)
        venue.sell(player, "rebuy", stack, venue.settings.entry_price)


class AddOn(Choice, Buying):
    name = "add_on"

    @classmethod
    def terms(cls, venue: Venue, player: PlayerId) -> Json | None:
        if why_no_add_on(venue, player):
            return None
        chips, price = venue.settings.add_on
        return {"chips": chips, "price": venue.price_shown(price)}

    def quote(self, venue: Venue, player: PlayerId) -> tuple[int, int]:
        chips, price = venue.settings.add_on
        return chips, venue.price_shown(price)

    def make(self, venue: Venue, player: PlayerId, step: Step) -> None:
        if reason := why_no_add_on(venue, player):
            raise Illegal.of("add_on_closed", reason)
        venue.contest.entries[player].added_on = True
        venue.sell(player, "add_on", *venue.settings.add_on)


def may_rebuy(venue: Venue, player: PlayerId, level_index: int | None = None) -> bool:
    level_index = venue.contest.clock.index if level_index is None else level_index
    limit = venue.settings.max_rebuys
    return (
        level_index < venue.settings.rebuy_levels
        and player not in venue.bot_players
        and venue.contest.entries[player].rebuys < (MAX_REBUYS if limit is None else limit)
    )


def close_lapsed_rebuys(contest: Contest, now_ms: int) -> None:
    for player, until_ms in contest.deciding().items():
        if until_ms <= now_ms:
            contest.entries[player].rebuy_by_ms = None


def why_rebuys_are_closed(venue: Venue) -> Message | None:
    levels = venue.settings.rebuy_levels
    if not levels:
        return Message("This tournament has no rebuys.")
    if venue.contest.clock.index >= levels:
        return Message("Rebuys closed after level {level}.", level=levels)
    return None


def _why_no_rebuy(venue: Venue, player: PlayerId) -> Message:
    if reason := why_rebuys_are_closed(venue):
        return reason
    if not may_rebuy(venue, player):
        return Message("You have used all your rebuys.")
    if venue.contest.entries[player].bust is None:
        return Message("You can rebuy only when you have no chips left.")
    return Message("Your chance to rebuy has passed.")


def why_no_add_on(venue: Venue, player: PlayerId) -> Message | None:
    level, entry = venue.settings.add_on_level, venue.contest.entries[player]
    if not level:
        return Message("This game has no add-on.")
    if venue.contest.clock.index + 1 != level:
        return Message(
            "The add-on is sold only during level {level} and any break after it.", level=level
        )
    if entry.added_on:
        return Message("You have had your add-on.")
    return Message("Only a player with chips can add on.") if entry.bust else None
