"""Each game's rules in five lines, for someone who knows only Hold'em, or no poker at all."""

from collections.abc import Mapping

from typing_extensions import TypedDict

from tableside.games.poker.variants.catalogue import VARIANTS
from tableside.games.poker.variants.games import LIMIT_TITLES, PRESETS, PokerGame
from tableside.games.poker.variants.variant import Family, Opening, Variant
from tableside.step import Json
from tableside.words import Message, MessageJson

_STREETS = {
    "flop": Message("Five shared cards come: three, one and one. You bet before and after each."),
    "throw_before_flop": Message(
        "After the first bets you discard one. Five shared cards follow: three, one and one."
    ),
    "throw_after_flop": Message(
        "Three shared cards come. After those bets you discard one, and two more follow."
    ),
    "stud": Message("Three more come face up, and a last one face down. You bet after each."),
    "one_draw": Message("You bet, swap any of your cards for new ones, and bet again."),
    "three_draws": Message("Three times you may swap any of your cards, with betting each time."),
}
_HANDS = {
    ("high",): Message("Make your best five cards from any that you can use."),
    ("omaha_high",): Message("You must play exactly two of your cards with three shared ones."),
    ("omaha_high", "omaha_low"): Message(
        "Play exactly two of your cards with three shared ones. High and low may use different two."
    ),
    ("high", "eight_or_better"): Message("Play any five for high, and any five for low."),
    ("short_deck",): Message("Make your best five from any of the seven. There are no 2s to 5s."),
    ("ace_to_five",): Message("Play your five lowest. Aces are low, and pairs are bad."),
    ("deuce_to_seven",): Message(
        "Aces are high. Pairs, straights and flushes all count against you."
    ),
    ("badugi",): Message("A card plays only if it repeats no suit and no rank. Aces are low."),
}
_HIGH_WINS = Message("The best poker hand wins the pot.")
_SPLIT = Message(
    "The best high shares the pot with the best low: five different ranks, 8 or under, ace low."
    " With no low, high takes it all."
)
_WINNERS = {
    "high": _HIGH_WINS,
    "omaha_high": _HIGH_WINS,
    "omaha_low": _SPLIT,
    "eight_or_better": _SPLIT,
    "short_deck": Message(
        "The best hand wins, but a flush beats a full house, and A-6-7-8-9 is a straight."
    ),
    "ace_to_five": Message(
        "The lowest hand wins. Straights and flushes do not count, so 5-4-3-2-A is the best."
    ),
    "deuce_to_seven": Message("The lowest hand wins. The best is 7-5-4-3-2, in mixed suits."),
    "badugi": Message("More playing cards win, and then the lower. The best is 4-3-2-A."),
}
_BETTING: Mapping[str, Message] = {
    "no_limit": Message("No limit: you may bet any amount, up to all your chips."),
    "pot_limit": Message("Pot limit: you may call, and then raise by as much as the pot."),
    "fixed_limit": Message(
        "Fixed limit: every bet is one size, which doubles from the third round."
        " A round has at most a bet and three raises."
    ),
}


class VariantView(TypedDict):
    variant: str
    name: str
    message: MessageJson
    family: Family
    usual_limit: str
    seats: int
    two_board_seats: int | None
    """In a bomb pot on two boards. Null for a game that has no board."""
    opening: Opening
    ranked_by: list[str]
    real_cards: bool
    """Whether it can be played with them."""
    rules: list[MessageJson]
    """Four lines. The limit's `rule` is the fifth."""


class LimitView(TypedDict):
    limit: str
    name: str
    message: MessageJson
    rule: MessageJson


class RotationEntry(TypedDict):
    variant: str
    limit: str


class RotationView(TypedDict):
    id: str
    name: str
    message: MessageJson
    seats: int
    rotation: list[RotationEntry]


class Variants(TypedDict):
    variants: list[VariantView]
    limits: list[LimitView]
    rotations: list[RotationView]


class GameOnOffer(TypedDict):
    message: MessageJson
    settings: Json


def games_on_offer() -> list[GameOnOffer]:
    """Each game, each named rotation and dealer's choice, with the settings that choose it."""
    offered: list[tuple[Message, Json]] = [
        *((variant.title, {"variant": name}) for name, variant in VARIANTS.items()),
        *(
            (preset.title, {"rotation": [game._asdict() for game in preset.games]})
            for preset in PRESETS.values()
        ),
        (Message("Dealer's choice"), {"dealers_choice": True}),
    ]
    return [{"message": title.as_json(), "settings": settings} for title, settings in offered]


def five_lines(game: PokerGame) -> list[Message]:
    return [*_explain(VARIANTS[game.variant]), _BETTING[game.limit]]


def variants_view() -> Variants:
    return {
        "variants": [
            {
                "variant": name,
                "name": str(variant.title),
                "message": variant.title.as_json(),
                "family": variant.family,
                "usual_limit": variant.usual_limit,
                "seats": variant.seats,
                "two_board_seats": variant.two_board_seats if variant.family == "board" else None,
                "opening": variant.opening,
                "ranked_by": list(variant.ranked_by),
                "real_cards": variant.suits_real_cards,
                "rules": [line.as_json() for line in _explain(variant)],
            }
            for name, variant in VARIANTS.items()
        ],
        "limits": [
            {
                "limit": name,
                "name": str(title),
                "message": title.as_json(),
                "rule": _BETTING[name].as_json(),
            }
            for name, title in LIMIT_TITLES.items()
        ],
        "rotations": [
            {
                "id": name,
                "name": str(preset.title),
                "message": preset.title.as_json(),
                "seats": min(game.seats for game in preset.games),
                "rotation": [
                    {"variant": variant, "limit": limit} for variant, limit in preset.games
                ],
            }
            for name, preset in PRESETS.items()
        ],
    }


def _explain(variant: Variant) -> list[Message]:
    course = _STREETS[_course(variant)]
    return [
        _first_cards(variant),
        course,
        _HANDS[variant.ranked_by],
        _WINNERS[variant.ranked_by[-1]],
    ]


def _first_cards(variant: Variant) -> Message:
    count = variant.hand_sizes[0]
    match variant.opening:
        case "low_card":
            return Message(
                "You get two cards down and one up. The lowest up card must start the betting."
            )
        case "high_card":
            return Message(
                "You get two cards down and one up. The highest up card must start the betting."
            )
        case "button_blind":
            return Message(
                "You get {count} cards. Everyone antes, and the button antes twice.", count=count
            )
    return Message("You get {count} cards, which only you see.", count=count)


def _course(variant: Variant) -> str:
    if variant.family == "draw":
        return "one_draw" if variant.last_street == 1 else "three_draws"
    if variant.family == "stud":
        return "stud"
    return ("flop", "throw_before_flop", "throw_after_flop")[variant.last_discard]
