"""Why a request was turned down. Each protocol maps these classes to its own statuses."""

from typing import Self

from tableside.words import Argument, Message


class Refusal(Exception):
    """An expected failure. `code` is stable, and the rest is a sentence a player can act on."""

    def __init__(self, code: str, template: str, /, **arguments: Argument | Message) -> None:
        super().__init__(code, template)
        self.code = code
        self.message = Message(template, **arguments)

    @classmethod
    def of(cls, code: str, message: Message) -> Self:
        """For a sentence that was chosen elsewhere."""
        return cls(code, message.template, **message.arguments)

    @property
    def detail(self) -> str:
        """The message in English."""
        return str(self.message)

    def __str__(self) -> str:
        return self.detail


class Illegal(Refusal):
    """The rules refuse it now."""


class Invalid(Refusal):
    """Malformed or out of range, whatever the state of the game."""


class TooLarge(Refusal):
    """Past a size limit."""


class NotFound(Refusal):
    """No such game, or part of one."""


class Unauthorized(Refusal):
    """The token is wrong, or missing where one is needed."""


class Forbidden(Refusal):
    """The token is good, but not for this."""


class Unavailable(Refusal):
    """Try again with the same request id; nothing was lost."""
