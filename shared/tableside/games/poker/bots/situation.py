"""What a view says about the decision at hand, in the terms that a player thinks in."""

from dataclasses import dataclass
from typing import Self

from tableside.cards import Card, parse_card
from tableside.games.poker.variants.catalogue import VARIANTS
from tableside.step import Json, PlayerId

SHORT_STACK_POTS = 8
"""A stack of this many starting pots, or twelve big blinds without antes, is short."""


@dataclass(frozen=True, slots=True)
class PastMove:
    kind: str
    street: int
    raises_before: int
    """On its street."""
    size: float
    """The raise that it made or called, as a share of the pot."""
    moves_before: int
    """In the hand, by anyone."""
    is_short: bool
    """The stacks were short, so that going all in says little."""
    is_all_in: bool
    """It put in all that could be lost between this player and us."""


@dataclass(frozen=True, slots=True)
class Opponent:
    """Someone who is still in the hand."""

    player: PlayerId
    moves: list[PastMove]
    """Their checks, calls and raises."""
    stack: int
    bet: int
    is_behind: bool
    """Whether they act after us from the flop on."""

    @property
    def has_put_in(self) -> bool:
        return any(move.kind != "check" for move in self.moves)


@dataclass(frozen=True, slots=True)
class Situation:
    cards: list[Card]
    board: list[Card]
    street: int
    """From 0."""
    opponents: list[Opponent]
    players_dealt: int
    big_blind: int
    pot: int
    """All that we could win of what is in, counting this street's bets."""
    bet: int
    to_call: int
    stack: int
    """What we can lose: no more than the richest opponent can match."""
    raises: int
    """On this street."""
    raised_last: bool
    is_short: bool
    raise_range: tuple[int, int] | None

    @classmethod
    def of(cls, view: Json) -> Self:
        state, you = view["state"], view["you"]
        legal = {entry["type"]: entry for entry in view["legal"]}
        after_button = (state["button"] or 0) + 1
        seats = state["seats"][after_button:] + state["seats"][:after_button]
        position = [seat["player_id"] for seat in seats].index(you)
        own = seats[position]
        others = [s for s in seats if s is not own and s["status"] in ("playing", "all_in")]

        paid = {seat["player_id"]: 0 for seat in seats}
        for entry in (*state["posts"], *state["actions"]):
            paid[entry["player_id"]] += entry["amount"]
        began_with = {seat["player_id"]: seat["stack"] + paid[seat["player_id"]] for seat in seats}
        stake = min(began_with[you], max(began_with[seat["player_id"]] for seat in others))
        starting_pot = max(sum(post["amount"] for post in state["posts"]), state["big_blind"])
        short_stack = SHORT_STACK_POTS * starting_pot
        at_risk = {player: min(chips, stake) for player, chips in began_with.items()}
        short = {player for player, chips in at_risk.items() if chips <= short_stack}

        streets = [street.name for street in VARIANTS[state.get("variant", "holdem")].streets]
        moves = _past_moves(state, streets, at_risk, short)
        raises = [action for action in state["actions"] if action["type"] == "raise"]
        offer = legal.get("raise")
        return cls(
            cards=[parse_card(name) for name in own["cards"]],
            board=[parse_card(name) for name in state["board"]],
            street=streets.index(state["street"]),
            opponents=[
                Opponent(
                    player=seat["player_id"],
                    moves=moves[seat["player_id"]],
                    stack=seat["stack"],
                    bet=seat["bet"],
                    is_behind=seats.index(seat) > position,
                )
                for seat in others
            ],
            players_dealt=len(others) + 1 + sum(seat["status"] == "folded" for seat in seats),
            big_blind=state["big_blind"],
            pot=sum(min(chips, began_with[you]) for chips in paid.values()),
            bet=own["bet"],
            to_call=legal["call"]["amount"] if "call" in legal else 0,
            stack=stake - paid[you],
            raises=sum(action["street"] == state["street"] for action in raises),
            raised_last=bool(raises) and raises[-1]["player_id"] == you,
            is_short=you in short,
            raise_range=(offer["min"], offer["max"]) if offer else None,
        )

    @property
    def is_war(self) -> bool:
        """Whether two opponents, with chips left, have each raised twice on this street."""
        raises = [
            sum(move.kind == "raise" and move.street == self.street for move in other.moves)
            for other in self.opponents
            if other.stack
        ]
        return sum(count >= 2 for count in raises) >= 2

    @property
    def rivals(self) -> list[Opponent]:
        """Whom we expect to play against. On the first street, most who have yet to act fold."""
        staying = [other for other in self.opponents if self.street or other.has_put_in]
        return staying or self.opponents

    @property
    def folded(self) -> int:
        return self.players_dealt - len(self.opponents) - 1

    @property
    def in_position(self) -> bool:
        return not any(other.is_behind and other.stack for other in self.opponents)


def _past_moves(
    state: Json, streets: list[str], at_risk: dict[PlayerId, int], short: set[PlayerId]
) -> dict[PlayerId, list[PastMove]]:
    moves: dict[PlayerId, list[PastMove]] = {seat["player_id"]: [] for seat in state["seats"]}
    pot, left = 0, dict(at_risk)
    for post in state["posts"]:
        pot += post["amount"]
        left[post["player_id"]] -= post["amount"]
    highest = max((post["amount"] for post in state["posts"] if post["type"] != "ante"), default=0)
    street, raises, size = streets[0], 0, 0.0
    for number, action in enumerate(state["actions"]):
        player, kind = action["player_id"], action["type"]
        if action["street"] != street:
            street, raises, size, highest = action["street"], 0, 0.0, 0
        pot += action["amount"]
        left[player] -= action["amount"]
        if kind == "raise":
            increase = max(1, action["to"] - highest)
            size, highest = increase / max(1, pot - increase), action["to"]
        if kind in ("check", "call", "raise"):
            is_short, is_all_in = player in short, left[player] <= 0
            move = PastMove(kind, streets.index(street), raises, size, number, is_short, is_all_in)
            moves[player].append(move)
        raises += kind == "raise"
    return moves
