"""Asking for Web Push, and turning it off. No route ever gives a subscription back."""

import re
from typing import Annotated, Any

from aws_lambda_powertools.event_handler import Response
from aws_lambda_powertools.event_handler.router import APIGatewayHttpRouter
from pydantic import Field

from tableside import routing
from tableside.notifications import sealing, subscribing
from tableside_functions import wiring
from tableside_functions.api.native.bodies import Body
from tableside_functions.api.native.exchange import (
    TOKEN_REQUIRED,
    TableNumber,
    caller_token,
    header,
    json_reply,
    native_id,
    replies,
)

MAX_ENDPOINT = 2048
_DOMAIN = re.compile(r"([a-z0-9-]{1,63}\.){1,8}[a-z]{2,24}")

Endpoint = Annotated[str, Field(min_length=1, max_length=MAX_ENDPOINT)]
Key = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,100}={0,2}$")]

router = APIGatewayHttpRouter()  # type: ignore[no-untyped-call]


class SubscriptionKeys(Body):
    p256dh: Key
    auth: Key


class Subscribe(Body):
    """A browser's `PushSubscription`, as JSON."""

    endpoint: Endpoint
    keys: SubscriptionKeys


class Unsubscribe(Body):
    endpoint: Endpoint


class SeeTurn(Body):
    turn: int


@router.get(
    "/notifications/key",
    summary="The key that a browser subscribes with",
    responses=replies("The public key; null if this server cannot send notifications", "PushKey"),
)
def read_key() -> Response[Any]:
    referee = wiring.referee()
    key = sealing.server_key(referee.store, referee.now_ms()) if sealing.is_available() else None
    return json_reply({"public_key": key and key.for_browsers})


@router.post(
    "/games/<game_id>/notifications",
    summary="Notify this device for the caller's seat",
    responses=replies("Done"),
    security=TOKEN_REQUIRED,
)
def subscribe(game_id: str, body: Subscribe) -> Response[Any]:
    subscription = sealing.Subscription(body.endpoint, body.keys.p256dh, body.keys.auth)
    game_id = native_id(game_id)
    subscribing.subscribe(wiring.referee(), game_id, caller_token(), subscription, _contact())
    return json_reply({})


@router.post(
    "/games/<game_id>/notifications/off",
    summary="Stop notifying this device",
    responses=replies("Done"),
    security=TOKEN_REQUIRED,
)
def unsubscribe(game_id: str, body: Unsubscribe) -> Response[Any]:
    subscribing.unsubscribe(wiring.referee(), native_id(game_id), caller_token(), body.endpoint)
    return json_reply({})


@router.post(
    "/games/<game_id>/notifications/seen",
    summary="Say that the caller's turn is on a screen, and needs no notification",
    responses=replies("Done"),
    security=TOKEN_REQUIRED,
)
def see_turn(game_id: str, body: SeeTurn, table: TableNumber = None) -> Response[Any]:
    seen = subscribing.Seen(caller_token(), body.turn)
    routing.commit_at_seat(wiring.referee(), native_id(game_id), table, seen)
    return json_reply({})


def _contact() -> str:
    """It names the site to the push service, which may refuse an address with no domain."""
    host = (header("host") or "").partition(":")[0].lower()
    return f"tableside@{host if _DOMAIN.fullmatch(host) else 'example.com'}"
