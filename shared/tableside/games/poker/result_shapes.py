"""What a view says of the cards that players hold, and of how a hand ended."""

from typing import Literal

from typing_extensions import TypedDict

from tableside.games.poker.variants.variant import Half
from tableside.step import PlayerId
from tableside.words import MessageJson

OutcomeType = Literal[
    "folded",
    "uncontested",
    "won",
    "won_without_side_pot",
    "won_side_pot",
    "split",
    "lost",
    "lost_on_kicker",
]


class PotView(TypedDict):
    amount: int
    eligible: list[PlayerId]


class NamedHand(TypedDict):
    """All are null where no hand was named."""

    hand_name: str | None
    hand_message: MessageJson | None
    short_hand_message: MessageJson | None


class PartName(TypedDict):
    """One of the things that a pot is played for. Boards count from 1."""

    board: int
    half: Half


class HeldPart(PartName, NamedHand):
    best_five: list[str] | None


class OwnHand(TypedDict):
    """The first three are the first part's. `parts` is empty unless there are several."""

    name: str
    message: MessageJson
    best_five: list[str] | None
    parts: list[HeldPart]


class HeldCards(NamedHand):
    cards: list[str]
    best_five: list[str] | None
    parts: list[HeldPart]


class ShownCards(HeldCards):
    player_id: PlayerId


class Share(TypedDict):
    player_id: PlayerId
    amount: int


class Winnings(Share, NamedHand):
    pass


class TieBreak(TypedDict):
    """The cards that decided between two hands of the same name."""

    message: MessageJson
    winning_card: str
    losing_card: str


class PaidPart(PartName, NamedHand):
    amount: int
    winners: list[Share]
    winning_cards: list[str]


class PaidPot(PotView, NamedHand):
    winners: list[Share]
    winning_cards: list[str]
    tie_break: TieBreak | None
    parts: list[PaidPart]
    """Empty unless it was contested by board or by half. A low that nobody made has no part."""


class RunOutStreet(TypedDict):
    board_size: int
    hand_size: int
    chances: dict[PlayerId, float]
    stacks: dict[PlayerId, int]


class Outcome(TypedDict):
    """How a hand ended for one player. `lost_pot` is an index into its `pots`."""

    type: OutcomeType
    lost_pot: int | None
    won: int
    tie_break: TieBreak | None


class Knockout(TypedDict):
    player_id: PlayerId
    by: list[PlayerId]


class NamedGame(TypedDict):
    variant: str
    limit: str
    name: str
    message: MessageJson


class Bounty(TypedDict):
    player_id: PlayerId
    amount: int
    paid_by: list[Share]


class HandResult(TypedDict):
    hand_number: int
    game: NamedGame
    board: list[str]
    second_board: list[str] | None
    up_cards: dict[PlayerId, list[str]]
    """In stud, of those who did not fold."""
    rabbit: list[list[str]]
    """With `rabbit_hunt`, the cards that each board would still have had."""
    seven_deuce: Bounty | None
    showdown: bool
    shown: list[ShownCards]
    mucked: list[PlayerId]
    yours: HeldCards | None
    your_outcome: Outcome | None
    winning_cards: list[str]
    winnings: list[Winnings]
    pots: list[PaidPot]
    returned: Share | None
    net: dict[PlayerId, int]
    knockouts: list[Knockout]
    run_out: list[RunOutStreet] | None
