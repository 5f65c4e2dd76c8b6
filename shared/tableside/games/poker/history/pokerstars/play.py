"""The lines from the forced bets to the last card."""

from collections.abc import Iterator

from tableside.cards import parse_cards
from tableside.games.poker.hand import BETS, Seat
from tableside.games.poker.history.pokerstars.telling import Telling, bracketed
from tableside.games.poker.moves import chips_added
from tableside.games.poker.table.records import first_cards


class Play:
    """Follows the chips and the cards through one hand, so `lines` can be read only once."""

    def __init__(self, telling: Telling) -> None:
        self.telling = telling
        self.stacks = list(telling.played.starting_stacks)
        self.bets = [live for _, live, _ in telling.hand["posts"]]
        self.live = telling.by_number
        self.street = 0
        self.own_cards = [] if telling.own is None else first_cards(telling.hand, telling.own)
        self.exchanges = iter(telling.hand.get("exchanges", ()))
        self.run_twice_after: int | None = None

    def lines(self) -> Iterator[str]:
        log, played = self.telling.log, self.telling.played
        betting_ends = max((at + 1 for at, event in enumerate(log) if event[0] in BETS), default=0)
        yield from self._posts()
        yield from self._open_street()
        for event in log[:betting_ends]:
            yield from self._event(*event)
        if played.uncalled:
            seat, chips = played.uncalled
            name = self.telling.names[seat]
            yield f"Uncalled bet ({self.telling.amount(chips)}) returned to {name}"
        for event in log[betting_ends:]:
            yield from self._event(*event)
        if self.run_twice_after is not None:
            for street in range(self.run_twice_after + 1, self.street + 1):
                yield self._board_line(street, 1, "SECOND ")

    def _event(self, kind: str, seat: Seat, amount: int) -> Iterator[str]:
        if kind in BETS:
            yield self._bet(kind, seat, amount)
        elif kind == "discard":
            _, street, thrown, drawn = next(self.exchanges)
            yield from self._reach(street)
            yield from self._draw(seat, thrown, drawn)
        elif kind == "deal":
            yield from self._reach(amount)
        elif kind == "run_twice" and self.telling.played.second_board is not None:
            self.run_twice_after = self.street

    # Chips

    def _posts(self) -> Iterator[str]:
        """Dead money is written as an ante, except where it comes with a missed big blind."""
        stakes, posts = self.telling.stakes, self.telling.hand["posts"]
        has_button_blind = self.telling.played.variant.opening == "button_blind"
        blinds = {
            stakes.small_blind_seat: "small blind",
            stakes.big_blind_seat: "button blind" if has_button_blind else "big blind",
            stakes.straddle_seat: "straddle",
        }
        both = {
            seat
            for seat, (_, live, dead) in enumerate(posts)
            if live and dead and seat not in blinds
        }
        for seat in self.live:
            ante, _, dead = posts[seat]
            if chips := ante if seat in both else ante + dead:
                yield self._pay(seat, "posts the ante", chips)
        for poster in dict.fromkeys([*blinds, *self.live]):
            if poster in both:
                yield self._pay(poster, "posts small & big blinds", sum(posts[poster][1:]))
            elif poster is not None and (chips := posts[poster][1]):
                yield self._pay(poster, f"posts {blinds.get(poster, 'big blind')}", chips)

    def _bet(self, kind: str, seat: Seat, amount: int) -> str:
        high_bet, added = max(self.bets), chips_added(kind, amount, self.bets[seat])
        self.bets[seat] += added
        if kind == "fold":
            self.live.remove(seat)
        if kind in ("fold", "check"):
            return f"{self.telling.names[seat]}: {kind}s"
        if kind == "raise" and high_bet:
            verb = f"raises {self.telling.amount(amount - high_bet)} to"
            return self._pay(seat, verb, added, written=amount)
        verbs = {"call": "calls", "raise": "bets", "bring_in": "brings in for"}
        return self._pay(seat, verbs[kind], added)

    def _pay(self, seat: Seat, verb: str, chips: int, written: int | None = None) -> str:
        self.stacks[seat] -= chips
        line = f"{self.telling.names[seat]}: {verb} {self.telling.amount(written or chips)}"
        return line if self.stacks[seat] else f"{line} and is all-in"

    # Cards

    def _reach(self, street: int) -> Iterator[str]:
        """In a draw game a street begins at its first discard, which comes before its deal."""
        if street > self.street:
            self.street, self.bets = street, [0] * len(self.bets)
            yield from self._open_street()

    def _open_street(self) -> Iterator[str]:
        telling, street = self.telling, self.street
        played, heading = telling.played, telling.streets[street].heading
        if street and played.variant.family == "board":
            yield self._board_line(street, 0, "" if self.run_twice_after is None else "FIRST ")
        elif street == played.variant.last_street and played.board:
            # In stud the pack can run short, and then the last card is everyone's.
            yield f"*** {heading} *** {bracketed(played.board)}"
        elif heading:
            yield f"*** {heading} ***"
            if played.variant.family == "stud":
                yield from self._stud_cards()
            elif not street and telling.own is not None:
                yield f"Dealt to {telling.names[telling.own]} {bracketed(self.own_cards)}"

    def _board_line(self, street: int, run: int, label: str) -> str:
        played = self.telling.played
        board, sizes = played.boards[run], played.variant.board_sizes
        groups = board[: sizes[street - 1]], board[sizes[street - 1] : sizes[street]]
        cards = " ".join(map(bracketed, filter(None, groups)))
        return f"*** {label}{self.telling.streets[street].heading} *** {cards}"

    def _stud_cards(self) -> Iterator[str]:
        played = self.telling.played
        sizes = (0, *played.variant.hand_sizes)[self.street : self.street + 2]
        for seat in self.live:
            before, now = (played.cards[seat][:size] for size in sizes)
            if seat != self.telling.own:
                before, now = map(played.variant.up_cards, (before, now))
            if new := now[len(before) :]:
                cards = " ".join(map(bracketed, filter(None, (before, new))))
                yield f"Dealt to {self.telling.names[seat]} {cards}"

    def _draw(self, seat: Seat, thrown_text: str, drawn_text: str) -> Iterator[str]:
        name, is_own = self.telling.names[seat], seat == self.telling.own
        thrown, drawn = parse_cards(thrown_text), parse_cards(drawn_text)
        if not thrown:
            yield f"{name}: stands pat" + (f" on {bracketed(self.own_cards)}" if is_own else "")
            return
        discards = f"{name}: discards {len(thrown)} card{'s' if len(thrown) > 1 else ''}"
        yield f"{discards} {bracketed(thrown)}" if is_own else discards
        if is_own:
            kept = [card for card in self.own_cards if card not in thrown]
            self.own_cards = kept + drawn
            yield f"Dealt to {name} {' '.join(map(bracketed, filter(None, (kept, drawn))))}"
