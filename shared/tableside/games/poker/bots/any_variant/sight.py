"""What a view says beyond the betting: the game, the cards that show, and the draws."""

from dataclasses import dataclass
from typing import Self

from tableside.cards import Card, parse_card
from tableside.games.poker.bots.situation import Situation
from tableside.games.poker.variants.catalogue import VARIANTS
from tableside.games.poker.variants.variant import Variant
from tableside.step import Json, PlayerId


@dataclass(frozen=True, slots=True)
class Sight:
    you: PlayerId
    now: Situation
    variant: Variant
    is_fixed_limit: bool
    is_discarding: bool
    boards: list[list[Card]]
    """One or two. Where the game has none, one that is empty."""
    up_cards: dict[PlayerId, list[Card]]
    draws: dict[PlayerId, list[int]]
    """How many cards each player has thrown away, each time."""
    unseen: list[Card]

    @classmethod
    def of(cls, view: Json) -> Self:
        state, now = view["state"], Situation.of(view)
        game, variant = state["game"], VARIANTS[state["variant"]]
        boards = [now.board]
        if game["second_board"] is not None:
            boards.append(list(map(parse_card, game["second_board"])))
        up_cards = {s["player_id"]: list(map(parse_card, s["up_cards"])) for s in state["seats"]}
        draws: dict[PlayerId, list[int]] = {player: [] for player in up_cards}
        for action in state["actions"]:
            if action["type"] == "discard":
                draws[action["player_id"]].append(action["discarded"])
        seen = set(now.cards).union(*boards, *up_cards.values())
        return cls(
            you=view["you"],
            now=now,
            variant=variant,
            is_fixed_limit=game["limit"] == "fixed_limit",
            is_discarding=game["asking"] == "discard",
            boards=boards,
            up_cards=up_cards,
            draws=draws,
            unseen=[card for card in variant.pack if card not in seen],
        )

    @property
    def streets_left(self) -> int:
        return self.variant.last_street - self.now.street

    @property
    def parts(self) -> int:
        """How many things the pot is played for: each half, on each board."""
        return len(self.boards) * len(self.variant.ranked_by)
