"""The bodies of requests."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from tableside.room.names import MAX_GAME_NAME, MAX_PLAYER_NAME
from tableside.validation import BadValue, Model

MAX_QR_TEXT = 300

RequestId = Annotated[str, Field(min_length=1, max_length=64)]


class Body(Model, extra="ignore"):
    pass


class CreateGame(Model):
    kind: str = Field(examples=["holdem", "rummy", "stones"])
    name: str = Field(description=f"1 to {MAX_GAME_NAME} characters, once trimmed")
    settings: dict[str, Any] | None = None
    club_id: str | None = Field(default=None, description="Needs the token of one of its admins")


class JoinGame(Model, extra="allow"):
    """Further fields are the game's own."""

    name: str | None = Field(
        default=None,
        description=f"1 to {MAX_PLAYER_NAME} characters; optional for a bot or a member",
    )
    request_id: RequestId | None = None
    bot: str | None = Field(default=None, description="A built-in strategy; needs the host's token")
    member_token: str | None = Field(
        default=None, description="For a member whose Authorization is the host's token"
    )


class PostAction(Body):
    request_id: RequestId | None = None
    action: dict[str, Any] = Field(examples=[{"type": "start"}, {"type": "raise", "to": 300}])
    turn: int | None = None


class AskTicket(Body):
    request_id: RequestId | None = None
    player_id: Annotated[str, Field(pattern=r"^p[0-9]{1,9}$")] | None = None
    host: Literal["share", "move"] | None = None

    @model_validator(mode="after")
    def _has_one_purpose(self) -> Self:
        if (self.player_id is None) == (self.host is None):
            raise BadValue("Give either player_id or host.")
        return self


class AskToken(Body):
    request_id: RequestId | None = None
    ticket: str
    seat_token: str | None = Field(
        default=None, description="The seat that this device holds, which must not be lost"
    )


class AboutOwnLink(Body):
    request_id: RequestId | None = None


class AskQrCode(Body):
    text: str = Field(min_length=1, max_length=MAX_QR_TEXT)
