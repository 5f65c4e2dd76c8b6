"""The routes that read a club. Each takes any of its tokens."""

from typing import Annotated, Any, Literal

from aws_lambda_powertools.event_handler import Response
from aws_lambda_powertools.event_handler.openapi.params import Query
from aws_lambda_powertools.event_handler.router import APIGatewayHttpRouter

from tableside.clubs.views import home, money, results
from tableside.clubs.views import season as seasons
from tableside.clubs.views.member import member_season
from tableside.clubs.views.statistics import season_statistics
from tableside_functions.api.native.clubs.exchange import (
    First,
    SeasonId,
    read_as_member,
    view_reply,
)
from tableside_functions.api.native.exchange import TOKEN_REQUIRED, replies

router = APIGatewayHttpRouter()  # type: ignore[no-untyped-call]


@router.get(
    "/clubs/<club_id>",
    summary="View a club",
    responses=replies("The club", "ClubView"),
    security=TOKEN_REQUIRED,
)
def view_club(club_id: str) -> Response[Any]:
    return view_reply(home.club_view(*read_as_member(club_id)))


@router.get(
    "/clubs/<club_id>/standings",
    summary="Read a season's table",
    responses=replies("The standings, best first", "ClubStandings"),
    security=TOKEN_REQUIRED,
)
def read_club_standings(club_id: str, season: SeasonId = None) -> Response[Any]:
    session, _ = read_as_member(club_id)
    return view_reply(seasons.standings_view(session, session.season(season)))


@router.get(
    "/clubs/<club_id>/stats",
    summary="Read how each member has played poker over a season",
    responses=replies("The statistics, those with the most hands first", "SeasonStatistics"),
    security=TOKEN_REQUIRED,
)
def read_season_statistics(
    club_id: str,
    season: SeasonId = None,
    kind: Annotated[Literal["tournament", "cash"] | None, Query()] = None,
) -> Response[Any]:
    session, _ = read_as_member(club_id)
    return view_reply(season_statistics(session, session.season(season), kind))


@router.get(
    "/clubs/<club_id>/race",
    summary="Chart a season's race",
    responses=replies("Points by date, of the leaders, the caller and `member`", "Race"),
    security=TOKEN_REQUIRED,
)
def read_race(
    club_id: str,
    season: SeasonId = None,
    member: Annotated[str | None, Query(max_length=32)] = None,
) -> Response[Any]:
    session, caller = read_as_member(club_id)
    also = [caller.member_id, member and session.club.member(member).id]
    return view_reply(seasons.race(session, session.season(season), also))


@router.get(
    "/clubs/<club_id>/champions",
    summary="List past champions",
    responses=replies("The winners of each season that is over", "Champions"),
    security=TOKEN_REQUIRED,
)
def list_champions(club_id: str) -> Response[Any]:
    return view_reply(seasons.champions(read_as_member(club_id)[0]))


@router.get(
    "/clubs/<club_id>/members/<member_id>",
    summary="Read a member's season",
    responses=replies("How each point was earned, and head-to-head records", "MemberSeason"),
    security=TOKEN_REQUIRED,
)
def read_member(
    club_id: str, member_id: str, season: SeasonId = None, first: First = 1
) -> Response[Any]:
    session, _ = read_as_member(club_id)
    member = session.club.member(member_id)
    return view_reply(member_season(session, session.season(season), member, first))


@router.get(
    "/clubs/<club_id>/members/<member_id>/statement",
    summary="Read what makes up a member's balance",
    responses=replies("A page of nights and payments, the latest first", "Statement"),
    security=TOKEN_REQUIRED,
)
def read_statement(club_id: str, member_id: str, first: First = 1) -> Response[Any]:
    session, caller = read_as_member(club_id)
    return view_reply(money.statement(session, caller, session.club.member(member_id).id, first))


@router.get(
    "/clubs/<club_id>/guests",
    summary="List a club's guests",
    responses=replies("Those who have played and are not members", "Guests"),
    security=TOKEN_REQUIRED,
)
def list_guests(club_id: str) -> Response[Any]:
    return view_reply(results.guests(read_as_member(club_id)[0]))


@router.get(
    "/clubs/<club_id>/results",
    summary="List a club's results",
    responses=replies("A page of them, the latest first", "ResultsPage"),
    security=TOKEN_REQUIRED,
)
def list_results(
    club_id: str, season: Annotated[str | None, Query(max_length=32)] = None, first: First = 1
) -> Response[Any]:
    session, _ = read_as_member(club_id)
    return view_reply(results.results_page(session, season, first))


@router.get(
    "/clubs/<club_id>/results/<result_id>",
    summary="Read a result",
    responses=replies("The result", "ResultView"),
    security=TOKEN_REQUIRED,
)
def read_result(club_id: str, result_id: str, season: SeasonId = None) -> Response[Any]:
    session, caller = read_as_member(club_id)
    result = session.book.result(result_id)
    return view_reply(results.result_view(session, caller, result, session.season(season)))


@router.get(
    "/clubs/<club_id>/balances",
    summary="Read the running balance",
    responses=replies("The balances, and the payments that settle them", "Balances"),
    security=TOKEN_REQUIRED,
)
def read_balances(club_id: str, first: First = 1) -> Response[Any]:
    return view_reply(money.balances_view(*read_as_member(club_id), first))


@router.get(
    "/clubs/<club_id>/payments",
    summary="List the payments that have been confirmed",
    responses=replies("A page of them, the latest first", "PaymentsPage"),
    security=TOKEN_REQUIRED,
)
def list_payments(club_id: str, first: First = 1) -> Response[Any]:
    return view_reply(money.payments_page(*read_as_member(club_id), first))
