"""One hand, told for a person to read."""

from collections.abc import Iterable, Iterator, Sequence

from tableside.cards import CARD_NAMES, Card
from tableside.games.poker.hand import UNKNOWN, Hand, Part, Pot, Seat, posts
from tableside.games.poker.history.phh.amounts import UNKNOWN_STACK, to_amount
from tableside.games.poker.history.phh.files import Fields
from tableside.games.poker.history.phh.history import WrittenHand
from tableside.games.poker.history.phh.replay import Replay
from tableside.games.poker.history.phh.shows import PartShow
from tableside.games.poker.variants.games import NO_LIMIT_HOLDEM
from tableside_cli.replay.verdict import printable, verdict

MAX_NAME_SHOWN = 30

_BOARDS = ("first", "second")


def tell(name: str, fields: Fields, played: Replay) -> Iterator[str]:
    hand, history = played.hand, played.history
    game = f": {history.game.title}" if history and history.game != NO_LIMIT_HOLDEM else ""
    yield f"Hand {printable(name)}{game}"
    if hand and history:
        story = _Story(hand, history, _names(fields, len(hand.stacks)))
        yield from story.seats()
        yield from story.play(played.part_shows)
        if played.finishing_stacks:
            yield from story.result()
    yield ""
    yield verdict(played)


class _Story:
    def __init__(self, hand: Hand, history: WrittenHand, names: list[str]) -> None:
        self.hand, self.variant, self.scale, self.names = hand, hand.variant, history.scale, names
        self.dealt: list[list[Card]] = [[] for _ in names]
        """Each seat's cards as they came, before a show or a discard could reorder them."""
        for verb, seat, _, cards in history.actions:
            if verb == "dh" and 0 <= seat < len(names):
                self.dealt[seat] += cards or ()
        self.street = 0
        self.live = list(range(len(names)))
        self.stacks = list(hand.starting_stacks)
        self.bets = [0] * len(names)
        self.exchanges = {(each.seat, each.street): each for each in hand.exchanges}

    def seats(self) -> Iterator[str]:
        variant = self.variant
        is_kept = variant.family == "board" and not variant.last_discard
        for seat, row in enumerate(self._rows(self.hand.starting_stacks)):
            cards = (self.hand.cards if is_kept else self.dealt)[seat][: variant.hand_sizes[0]]
            has_button = seat == len(self.names) - 1 and variant.family != "stud"
            yield f"{row}  {_spaced(cards)}{'  (button)' if has_button else ''}"

    def play(self, part_shows: Sequence[PartShow]) -> Iterator[str]:
        hand = self.hand
        yield f"\n{self._street_name()}{', a bomb pot' if hand.stakes.is_bomb_pot else ''}"
        yield from self._forced_bets()
        for at, event in enumerate([*hand.log, None]):
            for show in part_shows:
                if show.at == at:
                    yield f"  {self.names[show.seat]} shows {_spaced(show.cards)}"
            if event:
                yield from self._event(*event)

    def result(self) -> Iterator[str]:
        hand = self.hand
        yield "Result"
        if hand.uncalled:
            seat, chips = hand.uncalled
            yield f"  {self.names[seat]} takes back {self._chips(chips)}, uncalled"
        for number, pot in enumerate(hand.awards):
            source = f"side pot {number}" if number else "the main pot"
            yield from self._pot(pot, f" from {source}" if hand.awards[1:] else "")
        for kind, seat, chips in hand.log:
            if kind == "bounty":
                yield f"  {self.names[seat]} pays a seven-deuce bounty of {self._chips(chips)}"
        yield ""
        rows = self._rows(hand.stacks)
        for row, after, before in zip(rows, hand.stacks, hand.starting_stacks, strict=True):
            yield f"{row}  {to_amount(after - before, self.scale):+,}" if after != before else row

    def _forced_bets(self) -> Iterator[str]:
        paid = posts(self.hand.stakes, self.hand.starting_stacks)
        for seat, (ante, live, dead) in enumerate(paid):
            self.stacks[seat] -= ante + live + dead
            self.bets[seat] = live
            forced = (("antes", ante + dead), ("posts", live))
            if words := [f"{verb} {self._chips(chips)}" for verb, chips in forced if chips]:
                yield self._paying(seat, " and ".join(words))

    def _event(self, kind: str, seat: Seat, amount: int) -> Iterator[str]:
        if kind == "deal":
            self.street, self.bets = amount, [0] * len(self.bets)
            yield from self._street()
        elif kind in ("call", "raise", "bring_in"):
            yield self._bet(kind, seat, amount)
        elif kind == "discard":
            thrown = self.exchanges[seat, self.street + 1].thrown
            words = f"discards {_spaced(thrown)}" if thrown else "stands pat"
            yield f"  {self.names[seat]} {words}"
        elif kind == "show":
            # A hand that still has unknown cards was told as a part-show.
            if UNKNOWN not in self.hand.cards[seat]:
                yield f"  {self.names[seat]} shows {_spaced(self.hand.cards[seat])}"
        elif kind != "bounty":
            yield f"  {self.names[seat]} {kind}s"
        if kind == "fold":
            self.live.remove(seat)

    def _bet(self, kind: str, seat: Seat, amount: int) -> str:
        verb, added = "calls" if kind == "call" else "brings in for", amount
        if kind == "raise":
            stakes, added = self.hand.stakes, amount - self.bets[seat]
            verb = "raises to" if any(self.bets) else "bets"
            if stakes.bring_in and not self.street and max(self.bets) < amount == stakes.min_bet:
                verb = "completes to"
        self.bets[seat] += added
        self.stacks[seat] -= added
        return self._paying(seat, f"{verb} {self._chips(amount)}")

    def _paying(self, seat: Seat, words: str) -> str:
        return f"  {self.names[seat]} {words}{'' if self.stacks[seat] else ', all in'}"

    def _street(self) -> Iterator[str]:
        hand, variant, name = self.hand, self.variant, self._street_name()
        if variant.family == "board":
            size = variant.board_sizes[self.street]
            boards = dict.fromkeys(_spaced(board[:size]) for board in hand.boards)
            yield f"{name}: {'  |  '.join(boards)}"
        elif hand.board and self.street == variant.last_street:
            yield f"{name}: {_spaced(hand.board)} for everyone"
        else:
            yield name
            for seat in self.live:
                if variant.family == "stud":
                    card = self.dealt[seat][variant.hand_sizes[self.street] - 1]
                    yield f"  {self.names[seat]} is dealt {_spaced([card])}"
                elif drawn := self.exchanges[seat, self.street].drawn:
                    yield f"  {self.names[seat]} draws {_spaced(drawn)}"

    def _street_name(self) -> str:
        name = self.variant.streets[self.street].name.replace("_", " ").capitalize()
        return f"{name} street" if self.variant.family == "stud" else name

    def _pot(self, pot: Pot, source: str) -> Iterator[str]:
        for part in pot.parts or [Part(0, "high", pot.winners, pot.shares)]:
            for seat, chips in zip(part.winners, part.shares, strict=True):
                won = f"  {self.names[seat]} wins {self._chips(chips)}{source}"
                yield won + self._part_name(pot, part) + self._holding(seat, pot, part)

    def _part_name(self, pot: Pot, part: Part) -> str:
        name = ""
        if pot.parts and len(self.variant.halves) > 1:
            has_low = any(each.board == part.board and each.half == "low" for each in pot.parts)
            name = f" for {part.half}" if has_low else " for high, with no low"
        if pot.parts and len(self.hand.boards) > 1:
            name = f" on the {_BOARDS[part.board]} board{name}"
        return name

    def _holding(self, seat: Seat, pot: Pot, part: Part) -> str:
        hand = self.hand
        cards, board = hand.cards[seat], hand.boards[part.board]
        is_whole = bool(pot.parts) or len(hand.boards) == 1
        if len(hand.live) == 1 or UNKNOWN in cards + board or not is_whole:
            return ""
        holding = self.variant.rankings[part.half == "low"].holding(cards, board)
        return f": {holding.name.full}" if holding else ""

    def _rows(self, stacks: list[int]) -> list[str]:
        starts = zip(self.hand.starting_stacks, stacks, strict=True)
        shown = ["unknown" if start == UNKNOWN_STACK else self._chips(now) for start, now in starts]
        name_width, stack_width = max(map(len, self.names)), max(map(len, shown))
        rows = zip(self.names, shown, strict=True)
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
