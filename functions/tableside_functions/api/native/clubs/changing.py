"""The routes that change a club."""

from typing import Any

from aws_lambda_powertools.event_handler import Response
from aws_lambda_powertools.event_handler.router import APIGatewayHttpRouter

from tableside.clubs import founding, games
from tableside.clubs.changes.actions import parse_action
from tableside.clubs.changes.members import AddMember
from tableside.clubs.fields import ClubScoring
from tableside.clubs.model import Scoring
from tableside.clubs.views.home import club_view
from tableside.room.secrets import parse_code
from tableside_functions import wiring
from tableside_functions.api.native.bodies import AskToken
from tableside_functions.api.native.clubs import bodies
from tableside_functions.api.native.clubs.exchange import (
    change_as_caller,
    club_id_of,
    secretary,
    view_reply,
)
from tableside_functions.api.native.exchange import (
    CREATE_KEY_OPTIONAL,
    TOKEN_REQUIRED,
    caller_token,
    check_create_key,
    json_reply,
    replies,
)

router = APIGatewayHttpRouter()  # type: ignore[no-untyped-call]


@router.post(
    "/clubs",
    summary="Create a club",
    responses=replies("The new club", "NewClub", 201),
    security=CREATE_KEY_OPTIONAL,
)
def create_club(body: bodies.CreateClub) -> Response[Any]:
    check_create_key()
    scoring = (body.scoring or ClubScoring()).over(Scoring())
    made = founding.found(secretary(), body.name, scoring, body.time_zone, body.season_name)
    return json_reply(made, 201)


@router.post(
    "/clubs/<club_id>/members",
    summary="Add a member",
    responses=replies("The member, and the token of their personal link", "NewMember", 201),
    security=TOKEN_REQUIRED,
)
def add_member(club_id: str, body: bodies.AskMember) -> Response[Any]:
    done = change_as_caller(club_id, body.request_id, AddMember(type="add_member", name=body.name))
    return json_reply({"member_id": done.answer["id"], "token": done.token}, 201)


@router.post(
    "/clubs/<club_id>/results",
    summary="Type in a result",
    responses=replies("The result", "NewResult", 201),
    security=TOKEN_REQUIRED,
)
def add_result(club_id: str, body: bodies.AskResult) -> Response[Any]:
    done = change_as_caller(club_id, body.request_id, body)
    return json_reply({"result_id": done.answer["id"]}, 201)


@router.post(
    "/clubs/<club_id>/games",
    summary="Add a finished game",
    responses=replies("Its result", "NewResult", 201),
    security=TOKEN_REQUIRED,
)
def add_game(club_id: str, body: bodies.AskGameAdded) -> Response[Any]:
    result_id = games.add_game(
        wiring.referee(),
        club_id_of(club_id),
        caller_token(),
        parse_code(body.game_id),
        body.host_token.strip(),
        body.members,
    )
    return json_reply({"result_id": result_id}, 201)


@router.post(
    "/clubs/<club_id>/actions",
    summary="Act in a club",
    responses=replies("The club, and whatever was made", "ClubActed"),
    security=TOKEN_REQUIRED,
)
def post_club_action(club_id: str, body: bodies.PostClubAction) -> Response[Any]:
    done = change_as_caller(club_id, body.request_id, parse_action(body.action))
    seen = club_view(done.session, done.caller)
    return view_reply({"club": seen, "id": done.answer.get("id"), "token": done.token})


@router.post(
    "/clubs/<club_id>/tokens",
    summary="Exchange the recovery ticket for an admin's token",
    responses=replies("The token", "AdminToken", 201),
)
def recover_club(club_id: str, body: AskToken) -> Response[Any]:
    token = founding.recover(secretary(), club_id_of(club_id), body.ticket.strip(), body.request_id)
    return json_reply({"admin_token": token}, 201)
