"""The protocol's request messages, one class for each rpc, read as proto3 JSON."""

import re
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field, model_validator
from pydantic.alias_generators import to_camel

from tableside.games.rummy.cards import PACK
from tableside.validation import BadValue, Model
from tableside.words import listed
from tableside_functions.api.rummy.cards import RANKS, SUITS

MAX_TEXT = 200


def _unquoted(value: object) -> object:
    quoted = isinstance(value, str) and re.fullmatch(r"[+-]?[0-9]{1,20}", value)
    return int(quoted[0]) if quoted else value


def _enum(names: Mapping[str, str]) -> BeforeValidator:
    by_number = dict(enumerate(names, start=1))

    def named(value: object) -> str:
        value = _unquoted(value)
        name = by_number.get(value) if type(value) is int else value
        if not isinstance(name, str) or name not in names:
            raise BadValue("Use one of {choices}, or its number from 1.", choices=listed(names))
        return name

    return BeforeValidator(named)


def _not_empty(text: str) -> str:
    if not text:
        raise BadValue("Give a name.")
    return text


Int32 = Annotated[int, Field(ge=-(2**31), lt=2**31), BeforeValidator(_unquoted)]
Text = Annotated[str, Field(max_length=MAX_TEXT)]
Name = Annotated[Text, AfterValidator(_not_empty)]


class ProtoMessage(Model):
    model_config = ConfigDict(
        extra="ignore", alias_generator=to_camel, validate_by_name=True, loc_by_alias=False
    )

    @model_validator(mode="before")
    @classmethod
    def _null_is_absent(cls, fields: Any) -> Any:
        if not isinstance(fields, dict):
            raise BadValue("This must be a JSON object.")
        return {name: value for name, value in fields.items() if value is not None}


class Card(ProtoMessage):
    suit: Annotated[str, _enum(SUITS)]
    rank: Annotated[str, _enum(RANKS)]

    @property
    def name(self) -> str:
        return RANKS[self.rank] + SUITS[self.suit]


def _distinct(cards: list[Card]) -> list[Card]:
    if len(set(cards)) < len(cards):
        raise BadValue("The same card is named twice.")
    return cards


Cards = Annotated[list[Card], Field(min_length=1, max_length=len(PACK)), AfterValidator(_distinct)]


class Request(ProtoMessage):
    game_name: Name


class CreateGame(Request):
    pass


class JoinGame(Request):
    player_name: Name
    player_secret: Text = ""
    strategy: Text = ""


class StartGame(Request):
    pass


class SubscribeGame(Request):
    after: Annotated[int | None, Field(ge=0), BeforeValidator(_unquoted)] = None
    """Ours, and for REST alone: how many events to skip."""


class GetGameState(Request):
    pass


class SeatRequest(Request):
    player_id: Int32 = 0
    player_secret: Text = ""


class GetHandCards(SeatRequest):
    pass


class PickUpStock(SeatRequest):
    pass


class PickUpDiscard(SeatRequest):
    n_cards: Annotated[int, Field(ge=1), BeforeValidator(_unquoted)]


class PlayCards(SeatRequest):
    cards: Cards


class DiscardCard(SeatRequest):
    card: Card


class CallRummy(SeatRequest):
    cards: Cards
