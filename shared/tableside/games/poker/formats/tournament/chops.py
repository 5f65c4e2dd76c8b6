"""Ending a tournament by agreement, and settling one that the host cut short."""

from typing import Annotated, Literal

from tableside.errors import Illegal
from tableside.game import check_in_play
from tableside.games.poker.actions import Choice, Ruling
from tableside.games.poker.formats.tournament.contest import Chop, Contest, Venue
from tableside.games.poker.formats.tournament.entries import survivors
from tableside.games.poker.formats.tournament.prizes import divide
from tableside.games.poker.settings import ANY_CASE
from tableside.games.poker.shapes import ChopView
from tableside.step import Json, PlayerId, Step
from tableside.words import Message

MAX_ICM_PLAYERS = 10


class AcceptChop(Choice):
    name = "accept_deal"
    listed_on_turn = True

    @classmethod
    def terms(cls, venue: Venue, player: PlayerId) -> Json | None:
        chop = venue.contest.chop
        return {} if chop and player in chop.shares and player not in chop.accepted else None

    def make(self, venue: Venue, player: PlayerId, step: Step) -> None:
        chop = _offer_to(venue.contest, player)
        if player not in chop.accepted:
            chop.accepted.append(player)
        if len(chop.accepted) == len(chop.shares):
            venue.contest.settlement = chop.method
            if chop.method == "icm":
                step.announce("The players agreed a deal by ICM.")
            else:
                step.announce("The players agreed a deal by chips.")
            venue.stop_as_agreed(step)


class DeclineChop(Choice):
    name = "decline_deal"
    listed_on_turn = True

    @classmethod
    def terms(cls, venue: Venue, player: PlayerId) -> Json | None:
        chop = venue.contest.chop
        return {} if chop and player in chop.shares else None

    def make(self, venue: Venue, player: PlayerId, step: Step) -> None:
        _offer_to(venue.contest, player)
        venue.contest.chop = None
        step.announce("{name} declined the deal.", name=step.name(player))


class OfferChop(Ruling):
    name = "offer_deal"
    method: Annotated[Literal["icm", "chips"], ANY_CASE]

    @classmethod
    def terms(cls, venue: Venue) -> Json | None:
        if venue.contest.chop or not venue.in_play or _why_no_chop(venue):
            return None
        previews = {method: _shares(venue, method) for method in _methods(venue)}
        return {"method": next(iter(previews)), "methods": [*previews], "previews": previews}

    def make(self, venue: Venue, step: Step) -> None:
        check_offer(venue, self.method)
        venue.contest.chips_uncapped = False
        venue.contest.chop = Chop(self.method, _shares(venue, self.method))
        if self.method == "icm":
            step.announce("The host offered a deal by ICM.")
        else:
            step.announce("The host offered a deal by chips.")


class WithdrawChop(Ruling):
    name = "withdraw_deal"

    @classmethod
    def terms(cls, venue: Venue) -> Json | None:
        return {} if venue.contest.chop else None

    def make(self, venue: Venue, step: Step) -> None:
        if venue.contest.chop is None:
            raise Illegal("no_deal", "No deal is on offer.")
        venue.contest.chop = None
        step.announce("The host withdrew the deal.")


class Settle(Ruling):
    name = "settle"
    method: Annotated[Literal["icm", "chips", "refund"], ANY_CASE]

    @classmethod
    def terms(cls, venue: Venue) -> Json | None:
        if not _can_settle(venue):
            return None
        previews = {method: divide(venue, method) for method in (*_methods(venue), "refund")}
        method = venue.contest.settlement or "refund"
        return {"method": method, "methods": [*previews], "previews": previews}

    def make(self, venue: Venue, step: Step) -> None:
        check_settlement(venue, self.method)
        venue.contest.settlement, venue.contest.chips_uncapped = self.method, False
        match self.method:
            case "icm":
                step.announce("The host settled the tournament with a deal by ICM.")
            case "chips":
                step.announce("The host settled the tournament with a deal by chips.")
            case "refund":
                step.announce("The host settled the tournament with a refund.")


CHOPS = (AcceptChop, DeclineChop, OfferChop, WithdrawChop, Settle)


def check_offer(venue: Venue, method: str) -> None:
    check_in_play(venue)
    if reason := _why_no_chop(venue):
        raise Illegal.of("no_deal", reason)
    _check_method(venue, method)


def check_settlement(venue: Venue, method: str) -> None:
    if not _can_settle(venue):
        raise Illegal(
            "nothing_to_settle", "Only a tournament for money that was ended early can be settled."
        )
    _check_method(venue, method)


def recalculate(venue: Venue) -> None:
    """If the shares have changed, everyone must accept again."""
    contest = venue.contest
    if contest.chop is None:
        return
    if _why_no_chop(venue) or contest.chop.method not in _methods(venue):
        contest.chop = None
    elif (shares := _shares(venue, contest.chop.method)) != contest.chop.shares:
        contest.chop = Chop(contest.chop.method, shares)


def chop_view(chop: Chop) -> ChopView:
    return {"method": chop.method, "shares": dict(chop.shares), "accepted": list(chop.accepted)}


def _why_no_chop(venue: Venue) -> Message | None:
    if not venue.has_money:
        return Message("This game has no prize pool to divide.")
    if venue.contest.deciding():
        return Message("Wait until the rebuys have been decided.")
    return venue.why_no_chop()


def _methods(venue: Venue) -> list[str]:
    """The work of ICM doubles with each player."""
    return ["icm", "chips"] if len(survivors(venue)) <= MAX_ICM_PLAYERS else ["chips"]


def _check_method(venue: Venue, method: str) -> None:
    if method != "refund" and method not in _methods(venue):
        raise Illegal(
            "no_deal", "ICM is for {most} players or fewer. Divide by chips.", most=MAX_ICM_PLAYERS
        )


def _shares(venue: Venue, method: str) -> dict[PlayerId, int]:
    """What each player who is still in would get."""
    amounts = divide(venue, method)
    return {player: amounts[player] for player in survivors(venue)}


def _can_settle(venue: Venue) -> bool:
    return venue.contest.cut_short and venue.has_money


def _offer_to(contest: Contest, player: PlayerId) -> Chop:
    if contest.chop is None or player not in contest.chop.shares:
        raise Illegal("no_deal", "No deal is on offer to you.")
    return contest.chop
