"""What a game tells its club. Neither side knows any more of the other."""

from typing import Literal

from msgspec import Struct

from tableside.step import PlayerId


class Finisher(Struct, kw_only=True):
    player_id: PlayerId
    name: str
    member_id: str | None
    """None for a guest, and for someone who `is_vouched_for`."""
    is_vouched_for: bool
    """The name comes from the host, so it can be taken to mean the member of that name."""
    is_bot: bool
    place: int | None
    """None for someone who has money in the ledger, but whose entry or game was called off."""
    paid_in: int = 0
    paid_out: int = 0
    paid_in_cash: int = 0
    knockouts: int = 0
    played_as: list[PlayerId] = []
    """The players whose hands are theirs: more than one if the host merged their rows."""


class Report(Struct, kw_only=True):
    """The whole of the present state, so that only the highest revision matters."""

    key: str
    """Unlike the join code, it is never given to another game."""
    game_id: str
    name: str
    kind: str
    """The game's kind, except that poker is `tournament` or `cash`."""
    status: Literal["waiting", "playing", "finished"]
    began_ms: int
    buy_in: int
    has_money: bool
    finishers: list[Finisher]
    """Empty unless the game has been played to its end."""
    has_had_result: bool
    """True with no finishers if the game was reopened, which withdraws its result."""
