"""One hand, told for a person to read."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from tableside.cards import CARD_NAMES, Card
from tableside.games.poker.hand import STREETS, UNKNOWN, Hand, Seat, posts
from tableside.games.poker.history.phh.amounts import to_amount
from tableside.games.poker.history.phh.files import Fields
from tableside.games.poker.history.phh.replay import Replay
from tableside.games.poker.variants.hand_names import name_five
from tableside.games.poker.variants.strength import best_five
from tableside_cli.replay.verdict import printable, verdict

MAX_NAME_SHOWN = 30


def tell(name: str, fields: Fields, played: Replay) -> Iterator[str]:
    yield f"Hand {printable(name)}"
    if played.hand and played.history:
        story = _Story(played.hand, played.history.scale, _names(fields, len(played.hand.stacks)))
        yield from story.seats()
        yield from story.play()
        if played.finishing_stacks:
            yield from story.result()
    yield ""
    yield verdict(played)


@dataclass(slots=True)
class _Story:
    hand: Hand
    scale: int
    names: list[str]

    def seats(self) -> Iterator[str]:
        stacks = [self._chips(stack) for stack in self.hand.starting_stacks]
        for seat, row in enumerate(self._rows(stacks)):
            button = "  (button)" if seat == len(stacks) - 1 else ""
            yield f"{row}  {_spaced(self.hand.cards[seat])}{button}"

    def play(self) -> Iterator[str]:
        hand = self.hand
        yield "\nPreflop"
        paid = posts(hand.stakes, hand.starting_stacks)
        stacks = [stack - sum(post) for stack, post in zip(hand.starting_stacks, paid, strict=True)]
        bets = [live for _, live, _ in paid]
        for seat, (ante, live, dead) in enumerate(paid):
            forced = (("antes", ante + dead), ("posts", live))
            if words := [f"{verb} {self._chips(chips)}" for verb, chips in forced if chips]:
                all_in = "" if stacks[seat] else ", all in"
                yield f"  {self.names[seat]} {' and '.join(words)}{all_in}"

        for kind, seat, amount in hand.log:
            if kind == "deal":
                bets = [0] * len(bets)
                yield f"{STREETS[amount].capitalize()}: {_spaced(hand.board[: amount + 2])}"
            elif kind in ("call", "raise"):
                verb = "calls" if kind == "call" else "raises to" if any(bets) else "bets"
                added = amount if kind == "call" else amount - bets[seat]
                bets[seat] += added
                stacks[seat] -= added
                all_in = "" if stacks[seat] else ", all in"
                yield f"  {self.names[seat]} {verb} {self._chips(amount)}{all_in}"
            else:
                cards = f" {_spaced(hand.cards[seat])}" if kind == "show" else ""
                yield f"  {self.names[seat]} {kind}s{cards}"

    def result(self) -> Iterator[str]:
        hand = self.hand
        yield "Result"
        if hand.uncalled:
            seat, chips = hand.uncalled
            yield f"  {self.names[seat]} takes back {self._chips(chips)}, uncalled"
        for number, pot in enumerate(hand.awards):
            source = f"side pot {number}" if number else "the main pot"
            for seat, chips in zip(pot.winners, pot.shares, strict=True):
                won = f"  {self.names[seat]} wins {self._chips(chips)}"
                yield won + (f" from {source}" if hand.awards[1:] else "") + self._holding(seat)
        yield ""
        rows = self._rows([self._chips(stack) for stack in hand.stacks])
        for row, after, before in zip(rows, hand.stacks, hand.starting_stacks, strict=True):
            yield f"{row}  {to_amount(after - before, self.scale):+,}" if after != before else row

    def _holding(self, seat: Seat) -> str:
        cards = self.hand.cards[seat] + self.hand.board
        if len(self.hand.live) == 1 or UNKNOWN in cards:
            return ""
        return f": {name_five(best_five(cards)).full}"

    def _rows(self, stacks: list[str]) -> list[str]:
        name_width, stack_width = max(map(len, self.names)), max(map(len, stacks))
        rows = zip(self.names, stacks, strict=True)
        return [f"  {name:{name_width}}  {stack:>{stack_width}}" for name, stack in rows]

    def _chips(self, chips: int) -> str:
        return f"{to_amount(chips, self.scale):,}"


def _names(fields: Fields, players: int) -> list[str]:
    """A name keeps its number, which is how the file and a refusal refer to the player."""
    given = fields.get("players")
    if not isinstance(given, list) or len(given) != players:
        given = [""] * players
    names = [printable(str(name).strip()[:MAX_NAME_SHOWN]) for name in given]
    return [f"p{number} {name}".strip() for number, name in enumerate(names, 1)]


def _spaced(cards: Iterable[Card]) -> str:
    return " ".join("??" if card == UNKNOWN else CARD_NAMES[card] for card in cards)
