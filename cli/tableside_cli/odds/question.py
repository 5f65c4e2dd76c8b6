"""Reading what was typed, and refusing what cannot be dealt."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from tableside.cards import CARD_NAMES, Card, card_names, parse_cards
from tableside.errors import Invalid
from tableside.games.poker.variants.catalogue import VARIANTS
from tableside.games.poker.variants.variant import Variant
from tableside_cli.odds import ranges
from tableside_cli.poker_names import read_game

_VERSUS = re.compile(r"\bvs?\b\.?", re.IGNORECASE)
_AS_ON_A_KEYBOARD = str.maketrans("♣♦♥♠♧♢♡♤\N{EN DASH}", "cdhscdhs-", "\N{VARIATION SELECTOR-16}")


@dataclass(frozen=True, slots=True)
class Hand:
    name: str
    choices: Sequence[tuple[Card, ...]]
    """What it may hold, each as likely. Any cards that these lack are dealt at random."""
    is_given: bool = False
    """Neither a range nor random."""


@dataclass(frozen=True, slots=True)
class Question:
    variant: Variant
    hands: Sequence[Hand]
    board: Sequence[Card]
    dead: Sequence[Card]

    @property
    def known(self) -> list[Card]:
        given = [card for hand in self.hands if hand.is_given for card in hand.choices[0]]
        return [*self.board, *given, *self.dead]


def read_question(hands: Sequence[str], *, board: str, dead: str, variant: str) -> Question:
    game = _read_variant(variant)
    question = Question(
        game,
        [hand for text in _arguments(hands) for hand in _read_hands(text, game)],
        parse_cards(_plain(board)),
        parse_cards(_plain(dead)),
    )
    _check_counts(question)
    _check_cards(question)
    return question


def run_together(cards: Sequence[Card]) -> str:
    return "".join(card_names(cards))


def _read_variant(text: str) -> Variant:
    variant = VARIANTS[read_game(text).variant]
    if variant.family == "draw":
        raise Invalid(
            "bad_variant",
            "{game} has no odds to give: they depend on what each player chooses to draw.",
            game=variant.title,
        )
    return variant


def _plain(text: str) -> str:
    return text.translate(_AS_ON_A_KEYBOARD).replace("10", "T")


def _arguments(typed: Sequence[str]) -> list[str]:
    """With "vs" parting hands, and a range made whole that the shell split after a comma."""
    arguments: list[str] = []
    for argument in map(_plain, typed):
        parts = _VERSUS.split(argument)
        for text in [part for part in parts if part.strip()] if parts[1:] else parts:
            if arguments and arguments[-1].endswith(",") and _has_range(arguments[-1] + text):
                arguments[-1] += text
            else:
                arguments.append(text)
    return arguments


def _words(text: str) -> list[str]:
    return text.replace(",", " ").split()


def _is_random(word: str) -> bool:
    return bool(re.fullmatch(r"random|any|[x?*]+", word, re.IGNORECASE))


def _has_range(text: str) -> bool:
    return any(map(ranges.is_range, _words(text)))


def _read_hands(text: str, variant: Variant) -> list[Hand]:
    """One argument holds one hand, or several if it was quoted or has commas but no range."""
    if not _has_range(text) and not any(map(_is_random, _words(text))):
        return _read_cards(text, variant)
    closed_up = re.sub(r" ?([,-]) ?| (\+)", r"\1\2", " ".join(text.split()))
    parts: list[str] = []
    for joined in closed_up.split():
        # A random hand is no part of a range, whatever commas stand beside it.
        for is_random, group in groupby(_words(joined), _is_random):
            words = list(group)
            parts += words if is_random else [",".join(words)]
    hands = []
    for is_cards, run in groupby(parts, lambda part: not (_has_range(part) or _is_random(part))):
        if is_cards:
            hands += _read_cards(" ".join(run), variant)
        else:
            hands += [
                Hand("random", [()]) if _is_random(part) else _range(part, variant) for part in run
            ]
    return hands


def _read_cards(text: str, variant: Variant) -> list[Hand]:
    words = _words(text)
    if variant.family == "stud":
        is_one_hand = all(len(word) <= 2 for word in words)
    else:
        is_one_hand = len(parse_cards(text)) <= variant.hand_sizes[0]
    return [_given(each, variant) for each in ([text] if is_one_hand else words)]


def _given(text: str, variant: Variant) -> Hand:
    cards, size = parse_cards(text), variant.hand_sizes[-1]
    if len(cards) == size or (variant.family == "stud" and 0 < len(cards) < size):
        return Hand(run_together(cards), [tuple(cards)], is_given=True)
    if variant.family == "stud":
        advice = "Write up to seven cards together, as in As2d3c."
    elif variant.last_discard:
        advice = "Write the two cards that are kept, and put the discard after --dead."
    else:
        count, example = {2: "two", 4: "four", 5: "five"}[size], "AsKsQdJdTh"[: 2 * size]
        advice = f"Write {count} cards together, as in {example}, and put the board after --board."
        if size == 2 and len(cards) in (4, 5):
            advice += " For Omaha, add --variant."
    shown = run_together(cards[:8]) or "An empty argument"
    raise Invalid("bad_hand", "{shown} is not a hand. {advice}", shown=shown, advice=advice)


def _range(text: str, variant: Variant) -> Hand:
    if variant.hand_sizes[-1] != 2:
        raise Invalid(
            "bad_range",
            "{text} is not a hand of {game}. Give each card its suit, as in As: "
            "ranges are for games with two cards.",
            text=repr(text[:12]),
            game=variant.title,
        )
    names: list[str] = []
    choices: set[tuple[Card, ...]] = set()
    for word in _words(text):
        if ranges.is_range(word):
            names.append(ranges.tidy(word))
            choices.update(ranges.hands_in(word))
        else:
            hand = _given(word, variant)
            _refuse_repeats(hand.choices[0])
            names.append(hand.name)
            choices.add(tuple(sorted(hand.choices[0], reverse=True)))
    return Hand(",".join(names), sorted(choices))


def _check_counts(question: Question) -> None:
    variant, hands, on_board = question.variant, question.hands, len(question.board)
    if not 2 <= len(hands) <= variant.seats:
        is_joined = len(hands) == 1 and "," in hands[0].name
        raise Invalid(
            "bad_hands",
            "Give 2 to {most} hands, not {count}.{advice}",
            most=variant.seats,
            count=len(hands),
            advice=" A comma joins the parts of one range: put spaces between hands." * is_joined,
        )
    if on_board and variant.family == "stud":
        raise Invalid("bad_board", "{game} has no board.", game=variant.title)
    if on_board not in (0, 3, 4, 5):
        raise Invalid("bad_board", "A board has 3, 4 or 5 cards, not {count}.", count=on_board)


def _check_cards(question: Question) -> None:
    _refuse_repeats(question.known)
    for card in question.known:
        if card not in question.variant.pack:
            raise Invalid(
                "bad_card",
                "{game} is played without {card}.",
                game=question.variant.title,
                card=CARD_NAMES[card],
            )


def _refuse_repeats(cards: Sequence[Card]) -> None:
    for card in cards:
        if cards.count(card) > 1:
            raise Invalid("repeated_card", "{card} appears more than once.", card=CARD_NAMES[card])
