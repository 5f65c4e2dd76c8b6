"""What a game gives the terminal: `terminal/<kind>.py` holds one `Screen`, named `SCREEN`.

The generic part does the lobby, the heading, the shot clock, the log, the final places, `help` and
`quit`. It also offers and reads every entry of `legal` that is missing from `Screen.options`.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from importlib.util import find_spec
from pkgutil import resolve_name

from rich.console import Group, RenderableType
from rich.pretty import Pretty

from tableside.errors import Invalid
from tableside.registry import NATIVE, UNDEALT
from tableside.step import Json
from tableside_cli.terminal.text import plain


@dataclass(frozen=True, slots=True)
class Option:
    """One thing the player can type now. Both texts are shown as they are, never as markup."""

    type: str
    """The entry of `legal` that it stands for."""
    typed: str
    """Such as `raise AMOUNT`."""
    meaning: str = ""
    """Such as `100 to 5,000`."""


class Screen(ABC):
    title: str
    """The game's name, such as `Rummy 500`."""
    help: str
    """Plain text for `help`: the game in a few lines, and how to type each move."""

    @abstractmethod
    def draw(self, view: Json) -> RenderableType:
        """The table, once play has begun, in about 16 lines of 80 columns.

        `view["you"]` is null for someone who only watches. Show names with `text.name_text`.
        """

    @abstractmethod
    def options(self, view: Json) -> list[Option]:
        """How to type the moves in `view["legal"]`, which may be empty."""

    @abstractmethod
    def read(self, line: str, view: Json) -> Json | None:
        """The action that a line asks for; None if it is not meant as one of this game's moves.

        The line is never empty, is in lower case, and has single spaces. It can come out of turn:
        return the action anyway where you can, and the server says why not. Raise a `Refusal`,
        whose `detail` is shown, for a move that is mistyped.
        """

    def title_of(self, view: Json) -> str:
        """For a kind that has more than one game."""
        return self.title

    def help_for(self, view: Json) -> str:
        return self.help

    def page(self, line: str, view: Json) -> RenderableType | None:
        """What a line asks to read, shown in place of the table; None if it asks for nothing."""
        return None

    def timely_pages(self, view: Json) -> list[str]:
        """Such lines that are worth suggesting now."""
        return []

    def countdowns(self, view: Json) -> list[tuple[str, int]]:
        """Clocks to tick beside the prompt: a label, and the server's time at which each ends."""
        return []


class PlainScreen(Screen):
    """For a game that has no module here."""

    help = "Type a move's name and then its fields, each as one word or as JSON without spaces."

    def __init__(self, kind: str) -> None:
        self.title = kind.title()

    def draw(self, view: Json) -> RenderableType:
        names = [plain(f"{player['player_id']}: {player['name']}") for player in view["players"]]
        return Group(*names, Pretty(view["state"]))

    def options(self, view: Json) -> list[Option]:
        return []

    def read(self, line: str, view: Json) -> Json | None:
        return None


def screen_for(kind: str) -> Screen:
    if kind in UNDEALT:
        raise Invalid("unknown_kind", "That game is played with real chips. Open it in a browser.")
    if kind not in NATIVE:
        raise Invalid("unknown_kind", "This tableside does not know that game. Upgrade it.")
    if find_spec(f"{__package__}.{kind}") is None:
        return PlainScreen(kind)
    screen: Screen = resolve_name(f"{__package__}.{kind}:SCREEN")
    return screen
