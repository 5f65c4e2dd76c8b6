"""The routes that take or give a file."""

from typing import Annotated, Any, Literal

from aws_lambda_powertools.event_handler import Response
from aws_lambda_powertools.event_handler.openapi.params import Query
from aws_lambda_powertools.event_handler.router import APIGatewayHttpRouter

from tableside.clubs import moving
from tableside.clubs.changes.importing import ImportNights
from tableside.clubs.changes.planning import coming_night
from tableside.clubs.exporting import club_file
from tableside.clubs.exporting.spreadsheets import EXPORTS
from tableside.clubs.reading.dates import Order
from tableside.clubs.reading.nights import read_nights
from tableside.clubs.reading.text import Encoding
from tableside.clubs.views.preview import preview
from tableside.clubs.views.season import standings_text
from tableside.errors import NotFound
from tableside.money.spreadsheet import write_csv
from tableside_functions.api.native.clubs.exchange import (
    SeasonId,
    change_as_caller,
    club_id_of,
    file_reply,
    read_as_admin,
    read_as_member,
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
    upload,
)

DateOrder = Annotated[Order | None, Query(description="For dates that no row settles")]
FileEncoding = Annotated[Encoding | None, Query(description="For a file that is not Unicode")]

router = APIGatewayHttpRouter()  # type: ignore[no-untyped-call]


@router.post(
    "/clubs/<club_id>/imports",
    summary="Import past results from CSV",
    responses=replies("The counts that were added", "Imported", 201),
    security=TOKEN_REQUIRED,
)
def import_results(
    club_id: str,
    dates: DateOrder = None,
    encoding: FileEncoding = None,
    request_id: Annotated[str | None, Query(min_length=1, max_length=64)] = None,
) -> Response[Any]:
    read_as_admin(club_id)  # Before the file is read, which takes a while.
    change = ImportNights(reading=read_nights(upload(), dates, encoding))
    return json_reply(change_as_caller(club_id, request_id, change).answer, 201)


@router.post(
    "/clubs/<club_id>/imports/preview",
    summary="See what an import would add",
    responses=replies("What was understood. Nothing is saved.", "ImportPreview"),
    security=TOKEN_REQUIRED,
)
def preview_import(
    club_id: str, dates: DateOrder = None, encoding: FileEncoding = None
) -> Response[Any]:
    return view_reply(preview(read_as_admin(club_id), read_nights(upload(), dates, encoding)))


@router.get(
    "/clubs/<club_id>/export.csv",
    summary="Export a part of a club as CSV",
    responses=replies("The file", media_type="text/csv"),
    security=TOKEN_REQUIRED,
)
def export_csv(
    club_id: str,
    of: Annotated[
        Literal["results", "standings", "balances", "payments", "members"], Query()
    ] = "results",
    season: SeasonId = None,
) -> Response[Any]:
    session, _ = read_as_member(club_id)
    text = write_csv(EXPORTS[of](session, season))
    return file_reply(f"{of}-{session.today}.csv", "text/csv; charset=utf-8", text.encode())


@router.get(
    "/clubs/<club_id>/standings.txt",
    summary="A season's table, to paste into a chat",
    responses=replies("The table", media_type="text/plain"),
    security=TOKEN_REQUIRED,
)
def read_standings_text(club_id: str, season: SeasonId = None) -> Response[Any]:
    session, _ = read_as_member(club_id)
    return Response(
        200, "text/plain; charset=utf-8", standings_text(session, session.season(season))
    )


@router.get(
    "/clubs/<club_id>/next.ics",
    summary="The next night, for a calendar",
    responses=replies("The file", media_type="text/calendar"),
    security=TOKEN_REQUIRED,
)
def read_calendar(club_id: str) -> Response[Any]:
    from tableside.clubs.exporting.calendar import calendar  # Its library is slow to load.

    session, _ = read_as_member(club_id)
    night = coming_night(session)
    if night is None:
        raise NotFound("no_next_night", "The next night has no date yet.")
    content = calendar(session.club, night, session.now_ms)
    return file_reply(f"night-{night.date}.ics", "text/calendar; charset=utf-8", content)


@router.get(
    "/clubs/<club_id>/file",
    summary="Download the whole club",
    responses=replies("The club's file"),
    security=TOKEN_REQUIRED,
)
def download_club(club_id: str) -> Response[Any]:
    session = read_as_admin(club_id)
    return file_reply(f"club-{session.today}.json", "application/json", club_file.write(session))


@router.post(
    "/clubs/<club_id>/file",
    summary="Replace a club with its file",
    responses=replies("The club, with a new admin's token", "NewClub"),
    security=TOKEN_REQUIRED,
)
def replace_club(club_id: str) -> Response[Any]:
    read_as_admin(club_id)
    file = club_file.read(upload())
    return json_reply(moving.replace(secretary(), club_id_of(club_id), caller_token(), file))


@router.post(
    "/club-files",
    summary="Set up a club from its file",
    responses=replies("The club, with a new admin's token", "NewClub", 201),
    security=CREATE_KEY_OPTIONAL,
)
def restore_club() -> Response[Any]:
    check_create_key()
    return json_reply(moving.restore(secretary(), club_file.read(upload())), 201)
