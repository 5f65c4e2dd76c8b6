"""Rummy's own route. It imports the rules when called, to keep them out of a cold start."""

from functools import partial
from typing import Any

from aws_lambda_powertools.event_handler import Response
from aws_lambda_powertools.event_handler.router import APIGatewayHttpRouter

from tableside.archives import read_records
from tableside.errors import NotFound
from tableside_functions import wiring
from tableside_functions.api.native.exchange import (
    TOKEN_OPTIONAL,
    json_reply,
    read_as_caller,
    replies,
)

router = APIGatewayHttpRouter()  # type: ignore[no-untyped-call]


@router.get(
    "/games/<game_id>/deals/<deal_number>",
    summary="Read every move of one Rummy deal",
    responses=replies("The deal so far, or as it ended", "DealHistory"),
    security=TOKEN_OPTIONAL,
)
def read_rummy_deal(game_id: str, deal_number: int) -> Response[Any]:
    from tableside.games.rummy.history import DEALS, read_deal
    from tableside.games.rummy.state import RummyState

    room, _ = read_as_caller(game_id)
    if not isinstance(room.game, RummyState):
        raise NotFound("not_rummy", "Only a game of Rummy has this.")
    read = partial(read_records, wiring.referee().store, room)
    return json_reply(read_deal(room.game, deal_number, room.record_counts.get(DEALS, 0), read))
