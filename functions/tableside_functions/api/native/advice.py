"""The trained bot's advice on a finished hand, and who may ask for it."""

from typing import Annotated, Any

from aws_lambda_powertools.event_handler import Response
from aws_lambda_powertools.event_handler.openapi.params import Query
from aws_lambda_powertools.event_handler.router import APIGatewayHttpRouter

from tableside.errors import Forbidden, Illegal
from tableside.games.poker.formats.tournament import prizes
from tableside.games.poker.formats.tournament.books import TournamentBooks
from tableside.games.poker.history.advice import advise
from tableside_functions.api.native.exchange import (
    TOKEN_REQUIRED,
    TableNumber,
    caller_token,
    json_reply,
    replies,
)
from tableside_functions.api.native.holdem import history_of, read_as_player

router = APIGatewayHttpRouter()  # type: ignore[no-untyped-call]


@router.get(
    "/games/<game_id>/advice",
    summary="Ask what the trained bot would have done in the caller's seat, in a finished hand",
    responses=replies("Each of the caller's decisions, and the bot's moves there", "Advice"),
    security=TOKEN_REQUIRED,
)
def advise_on_hand(
    game_id: str, hand: Annotated[int, Query(ge=1)], table: TableNumber = None
) -> Response[Any]:
    room, player = read_as_player(game_id)
    if player is None:
        room.authenticate(caller_token())
        raise Forbidden("players_only", "Advice is only for a player, about their own seat.")
    history = history_of(room, player, table)
    if room.is_contested:
        raise Illegal(
            "game_not_over", "With other people, there is no advice until the game is over."
        )
    if not isinstance(books := room.game, TournamentBooks):
        return json_reply(advise(history, player, hand, None))
    rebuy_levels = books.settings.levels[: books.settings.rebuy_levels]
    return json_reply(advise(history, player, hand, prizes.payouts(books), rebuy_levels))
