"""What the engine has told the show so far."""

from dataclasses import dataclass

from tableside_cli.contest.show.audience import Audience
from tableside_cli.contest.show.facts import Billing, Scoreboard
from tableside_cli.contest.show.featured import FeaturedTable


@dataclass(frozen=True, slots=True)
class Ending:
    final: Scoreboard
    seed: int | str
    audience: Audience


class Stage:
    """The engine's thread only assigns, and the server's only reads, so there is no lock."""

    def __init__(self, billing: Billing) -> None:
        self.billing = billing
        self.scoreboard = Scoreboard((), has_begun=False)
        self.ending: Ending | None = None
        self.table = FeaturedTable(billing)

    def close(self) -> None:
        if self.ending:
            self.ending.audience.close()
