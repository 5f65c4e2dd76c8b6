"""Rummy's moves, as people type them."""

import re

from tableside.errors import Illegal, Invalid
from tableside.games.rummy.cards import BY_NAME, NAMES, Piece, names, parse_piece, spoken
from tableside.games.rummy.melds import arrange, name_jokers
from tableside.step import Json
from tableside_cli.terminal.text import legal_entry

_MOVE = re.compile(
    r"""(?: (?P<draw>(?:draw\ )?(?:from\ )?(?:the\ )?stock|draw|d)
          | (?P<pass>pass) | (?P<take_back>take[\ _-]?back|undo|u)
          | (?P<take>take|pick\ ?up|t)
          | (?P<call_rummy>(?:call[\ _-]?)?rummy!*|r) | (?P<meld>meld|m)
          | (?P<lay_off>lay[\ _-]?off|lay|l) | (?P<discard>discard|x) ) (?:\ |$)""",
    re.VERBOSE,
)
_CARD = re.compile(r"(?:jk|joker)(?: ?= ?(?:10|\w)\w)?|(?:10|\w) ?[cdhs]|[^ ,;]+")
# A joker is shown as "joker (7♥)", so that is read as "joker = 7h".
_PLAIN = str.maketrans("♣♦♥♠(-.", "cdhs=  ", ")\N{VARIATION SELECTOR-16}")


def read_move(line: str, view: Json) -> Json | None:
    found = _MOVE.match(line)
    if found is None or line == "take back seat":
        return None
    kind, rest = str(found.lastgroup), line[found.end() :]
    match kind:
        case "take" | "call_rummy" if rest:
            return {"type": kind, "count": _depth(kind, rest, view)}
        case "meld":
            return {"type": kind, "cards": names(_pieces(rest, "meld 5h 6h 7h"))}
        case "lay_off":
            return _lay_off(rest, view)
        case "discard":
            return {"type": kind, "card": NAMES[_one_card(rest, "discard 10s")]}
    if rest and found[1] == "d":
        raise _mistyped("draw, or discard 10s")
    if rest:
        raise _mistyped(kind)
    return {"type": kind}


def _depth(kind: str, text: str, view: Json) -> int:
    if re.fullmatch(r"[1-9][0-9]{0,2}", text):
        return int(text)
    card = _one_card(text, "take 7h")
    pile = reversed(view["state"]["pile"])
    depths = [depth for depth, name in enumerate(pile, start=1) if name == NAMES[card]]
    if not depths:
        raise Illegal("not_in_pile", "The {card} is not in the pile.", card=spoken(card))
    # With two packs, only the deeper twin may be playable.
    entry = legal_entry(view, kind) or {"choices": []}
    return next((depth for depth in depths if depth in entry["choices"]), depths[0])


def _lay_off(text: str, view: Json) -> Json:
    numbered = re.fullmatch(r"(.*?) (?:(?:on|onto|to) ?)?(?:meld )?#?([0-9]{1,3})", text)
    pieces = _pieces(numbered[1] if numbered else text, "lay 8h on 2")
    melds = view["state"]["melds"]
    corner = view["settings"].get("round_the_corner", False)
    number = int(numbered[2]) if numbered else _only_fit(pieces, melds, corner)
    if not 1 <= number <= len(melds):
        raise Illegal("no_such_meld", "There is no meld {number} on the table.", number=number)
    return {"type": "lay_off", "cards": names(pieces), "meld": number - 1}


def _only_fit(pieces: list[Piece], melds: list[Json], corner: bool) -> int:
    fitting = [number for number, meld in enumerate(melds, start=1) if _fits(pieces, meld, corner)]
    if not fitting:
        raise Illegal(
            "does_not_fit",
            "{card} fits no meld. A set takes its own rank, and a run the next card of its suit.",
            card=spoken(*pieces),
        )
    if len(fitting) > 1:
        choices = " or ".join(f"on {number}" for number in fitting)
        raise Invalid(
            "which_meld",
            "{card} fits more than one meld. Add {choices}.",
            card=spoken(*pieces),
            choices=choices,
        )
    return fitting[0]


def _fits(pieces: list[Piece], meld: Json, corner: bool) -> bool:
    laid = tuple(BY_NAME[name] for name in meld["cards"])
    try:
        return arrange((*laid, *name_jokers(pieces, laid, corner)), corner) is not None
    except Illegal as refusal:
        return refusal.code == "name_the_joker"


def _pieces(text: str, example: str) -> list[Piece]:
    words = _CARD.findall(text.translate(_PLAIN))
    pieces = [parse_piece(word.replace(" ", "")) for word in words if word != "and"]
    if not pieces:
        raise _mistyped(example)
    return pieces


def _one_card(text: str, example: str) -> Piece:
    card, *others = _pieces(text, example)
    if others:
        raise _mistyped(example)
    return card


def _mistyped(example: str) -> Invalid:
    return Invalid("mistyped", "Type it like this: {example}", example=example)
