"""The rules that a deal is played by. Settings choose them, and so does the classic protocol."""

import msgspec

from tableside.games.rummy.cards import ACE, JOKER, Piece, held_as, rank

HIGH_VALUE = 15
LOW_ACE_VALUE = 1


class Options(msgspec.Struct, frozen=True, omit_defaults=True):
    """A house rule has the name of its setting."""

    simple_scoring: bool = False
    """2 to 9 are worth 5."""
    ace_points: int = HIGH_VALUE
    low_ace_points: int | None = None
    """For an ace that begins a run. None is 1 or, with simple scoring, the same as any ace."""
    round_the_corner: bool = False
    """A run may go on from king through ace to two."""
    discard_to_go_out: bool = False
    """A play must leave a card in the hand."""
    min_first_meld: int = 0
    """A seat's first play in a deal is one meld, worth at least this."""
    reshuffles: int | None = 0
    """How often in a deal the pile becomes a new stock. None is without limit."""
    calling_rummy: bool = True

    # No setting has these: only the classic protocol uses them.
    top_card_owed: bool = False
    """The top card of the pile must be played even when it is taken alone."""
    owed_card_can_wait: bool = False
    """Other plays may come before the owed card's."""
    plain_lay_offs: bool = False
    """Each card must fit the table as it was, and joins a set before a run."""
    call_from_anywhere: bool = False
    """A call lifts cards out of the pile at any time, and does not take the turn."""

    @classmethod
    def of(cls, settings: object) -> "Options":
        """From a game's settings, or a view's."""
        return msgspec.convert(settings, cls, from_attributes=True)

    def value(self, piece: Piece, *, low_in_run: bool = False) -> int:
        if held_as(piece) == JOKER:
            return HIGH_VALUE
        if rank(piece) == ACE:
            return self._low_ace_value() if low_in_run else self.ace_points
        pips = min(rank(piece) + 2, 10)
        return 5 if self.simple_scoring and pips < 10 else pips

    def _low_ace_value(self) -> int:
        if self.low_ace_points is not None:
            return self.low_ace_points
        return self.ace_points if self.simple_scoring else LOW_ACE_VALUE


STANDARD = Options()
CLASSIC = Options(
    simple_scoring=True,
    discard_to_go_out=True,
    reshuffles=None,
    top_card_owed=True,
    owed_card_can_wait=True,
    plain_lay_offs=True,
    call_from_anywhere=True,
)
