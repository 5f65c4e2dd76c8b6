"""What the engine has told the show so far."""

from dataclasses import dataclass

from tableside_cli.contest.show.facts import Billing, Opponents, PlayedGame, Scoreboard


@dataclass(frozen=True, slots=True)
class Ending:
    seed: int | str
    opponents: Opponents


class Stage:
    """The engine's thread only assigns, and the server's only reads, so there is no lock."""

    def __init__(self, billing: Billing) -> None:
        self.billing = billing
        self.scoreboard = Scoreboard((), has_begun=False)
        self.ending: Ending | None = None
        self.offered: PlayedGame | None = None
