"""Taking back what the host recorded."""

from tableside.errors import Illegal
from tableside.game import check_in_play
from tableside.games.poker.actions import Id, Ruling
from tableside.games.poker.formats.tournament import striking
from tableside.games.poker.formats.tournament.real_chips.journal import Event
from tableside.games.poker.formats.tournament.real_chips.state import NightState
from tableside.step import Json, PlayerId, Step
from tableside.words import Message, listed

MAX_NAMED = 12


class Undo(Ruling):
    """With `player_id`, that player's last knockout or purchase, whatever has happened since."""

    name = "undo"
    resumes_play = True
    player_id: Id | None = None

    @classmethod
    def terms(cls, night: NightState) -> Json | None:
        event = night.journal.latest()
        return (
            {"what": describe(night, event).as_json()} if can_undo(night, event) and event else None
        )

    def make(self, night: NightState, step: Step) -> None:
        event = night.journal.latest(self.player_id)
        if event is None or not can_undo(night, event):
            if night.finished:
                check_in_play(night)
            raise Illegal("nothing_to_undo", "There is nothing to undo.")
        # Translators: {what} is like "Ann's knockout", "Ann's rebuy" or "the deal".
        step.announce("The host took back {what}.", what=describe(night, event))
        before, is_last = dict(night.floor.seats), night.journal.is_last(event)
        night.journal.remove(event)
        if is_last:
            _take_back(night, event, step)
            event.restore_seats(night.floor)
        else:
            with night.correcting(None, step):
                _take_back(night, event, step)
                if event.kind == "knock_out":
                    night.floor.offer_seat(event.players[0], event.seats.get(event.players[0]))
        _call_moves(
            night, [p for p, seat in night.floor.seats.items() if before.get(p) != seat], step
        )


def can_undo(night: NightState, event: Event | None) -> bool:
    """After the end, only what brought it about."""
    if event is None or night.contest.cut_short:
        return False
    if night.finished:
        return event.kind == ("knock_out" if night.contest.settlement == "places" else "deal")
    leaves_nobody_in = event.kind == "add_players" and {*night.still_in()} <= {*event.players}
    return not (night.started and leaves_nobody_in)


def describe(night: NightState, event: Event) -> Message:
    name = night.accounts[event.players[0]].name
    match event.kind:
        case "knock_out":
            return Message("{name}'s knockout", name=name)
        case "rebuy":
            return Message("{name}'s rebuy", name=name)
        case "add_on":
            return Message("{name}'s add-on", name=name)
        case "move":
            # Translators: to another seat, in "The host took back …".
            return Message("{name}'s move", name=name)
        case "deal":
            # Translators: an agreement on the prizes, in "The host took back …".
            return Message("the deal")
    if len(event.players) == 1:
        return Message("{name}'s entry", name=name)
    return Message("the entries of {count} players", count=len(event.players))


def _take_back(night: NightState, event: Event, step: Step) -> None:
    if night.finished:
        night.reopen(step)
    night.forget_counts()
    if event.entry:
        night.contest.entries[event.players[0]] = event.entry
    if event.purchase is not None:
        settings = night.settings
        price = settings.entry_price if event.kind == "rebuy" else settings.add_on[1]
        night.accounts[event.players[0]].paid_in -= price
        night.purchases.listed = [p for p in night.purchases.listed if p.number != event.purchase]
    if event.kind == "add_players":
        for player in event.players:
            striking.strike_entry(night, player, step)
            night.players.remove(player)


def _call_moves(night: NightState, moved: list[PlayerId], step: Step) -> None:
    calls = [
        Message("{name} to table {table}, seat {seat}", name=step.name(each), table=at, seat=seat)
        for each in moved[:MAX_NAMED]
        for at, seat in [night.floor.seats[each]]
    ]
    if len(moved) > 1:
        step.announce("Seats change: {calls}.", calls=listed(calls, "semicolons"))
