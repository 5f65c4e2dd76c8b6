"""The changes that are sent as an action, by their `type`."""

from typing import get_args

from tableside.clubs.changes import members, payments, planning, results, seasons
from tableside.clubs.changes.base import Change
from tableside.errors import Invalid
from tableside.step import Json
from tableside.validation import parse
from tableside.words import listed

_CHANGES: tuple[type[Change], ...] = (
    members.AddMember,
    members.RenameMember,
    members.NewMemberLink,
    members.RevokeMemberLinks,
    members.RetireMember,
    members.MergeMembers,
    members.UnmergeMember,
    members.AdoptGuest,
    members.SetAdmin,
    members.NewAdminLink,
    members.RevokeAdminLink,
    members.NewRecoveryTicket,
    seasons.StartSeason,
    seasons.EditSeason,
    seasons.DeleteSeason,
    results.CorrectResult,
    results.FollowGame,
    results.StrikeResult,
    payments.ConfirmPayment,
    payments.StrikePayment,
    planning.EditClub,
    planning.SetUsualGame,
    planning.SetNextNight,
    planning.CancelNextNight,
    planning.AnswerInvitation,
)
ACTIONS = {get_args(each.model_fields["type"].annotation)[0]: each for each in _CHANGES}


def parse_action(raw: Json) -> Change:
    name = str(raw.get("type")).strip().lower()
    if name not in ACTIONS:
        raise Invalid(
            "unknown_action", "action.type must be one of: {choices}.", choices=listed(ACTIONS)
        )
    return parse(ACTIONS[name], raw | {"type": name}, "action")
