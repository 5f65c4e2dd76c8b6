"""One deal, from the shuffle to its score. It knows seats, and nothing of the game around it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Literal

from tableside.cards import Card
from tableside.errors import Illegal
from tableside.game import not_your_turn
from tableside.games.rummy.cards import Piece, held_as, spoken
from tableside.games.rummy.first_melds import first_melds
from tableside.games.rummy.melds import Meld, Pieces, Seat, name_jokers, values
from tableside.games.rummy.options import Options
from tableside.games.rummy.plays import Pool, plain_target

DISCARDS_REMEMBERED = 12

Phase = Literal["draw", "play", "over"]


@dataclass(slots=True)
class Holding:
    cards: list[Card]
    known: list[Card] = field(default_factory=list)
    """Those of `cards` that everyone saw leave the pile."""
    discarded: list[Card] = field(default_factory=list)

    def give_up(self, card: Card) -> None:
        self.cards.remove(card)
        if card in self.known:
            self.known.remove(card)


@dataclass(slots=True, kw_only=True)
class Deal:
    options: Options
    stock: list[Card]
    pile: list[Card]
    """Deepest first."""
    holdings: list[Holding]
    on_turn: Seat
    melds: list[Meld] = field(default_factory=list)
    phase: Phase = "draw"
    owed: Card | None = None
    """Taken from the pile, and to be played this turn."""
    kept: Card | None = None
    """Taken alone from the top of the pile, and not to be discarded this turn."""
    discarder: Seat | None = None
    """Whose discard is still open to a call of rummy."""
    turns: int = 0
    went_out: Seat | None = None
    gone: list[Seat] = field(default_factory=list)
    """Who is skipped, having left. Their cards stay out of play."""
    reshuffled: int = 0

    @classmethod
    def dealt(
        cls,
        options: Options,
        cards: list[Card],
        *,
        seats: int,
        hand_size: int,
        first: Seat,
        gone: Sequence[Seat] = (),
    ) -> "Deal":
        holdings = [Holding([]) for _ in range(seats)]
        for seat in range(seats):
            if seat not in gone:
                holdings[seat].cards, cards = cards[:hand_size], cards[hand_size:]
        turned_up, *stock = cards
        return cls(
            options=options,
            stock=stock,
            pile=[turned_up],
            holdings=holdings,
            on_turn=first,
            gone=list(gone),
        )

    @property
    def table(self) -> list[Pieces]:
        return [meld.pieces for meld in self.melds]

    def melded_points(self) -> list[int]:
        totals = [0] * len(self.holdings)
        for meld in self.melds:
            for seat, points in meld.points(self.options):
                totals[seat] += points
        return totals

    def held_points(self) -> list[int]:
        return [sum(map(self.options.value, holding.cards)) for holding in self.holdings]

    def pool(self, cards: Sequence[Card]) -> Pool:
        return Pool(cards, self.options.round_the_corner)

    def includes(self, seat: Seat) -> bool:
        """A latecomer's seat is past the last that was dealt."""
        return seat < len(self.holdings) and seat not in self.gone

    def first_meld_due(self, seat: Seat) -> int:
        """What this seat's next play must be worth: 0 once it has a meld."""
        least = self.options.min_first_meld
        return least if least and all(meld.owner != seat for meld in self.melds) else 0

    # Picking up

    def can_draw(self) -> bool:
        most = self.options.reshuffles
        return bool(self.stock or (self.pile and (most is None or self.reshuffled < most)))

    def draw(self, seat: Seat, rng: Random) -> None:
        self._check_phase(seat, "draw")
        if not self.can_draw():
            raise Illegal("stock_empty", "The stock is empty. Take from the pile, or pass.")
        if not self.stock:
            self.reshuffled += 1
            self.stock, self.pile = rng.sample(self.pile, len(self.pile)), []
            if len(self.stock) > 1:
                self.pile.append(self.stock.pop())
        self.holdings[seat].cards.append(self.stock.pop())
        self.phase, self.discarder = "play", None

    def pass_turn(self, seat: Seat) -> None:
        self._check_phase(seat, "draw")
        if self.stock:
            raise Illegal("stock_not_empty", "You can pass only when the stock is empty.")
        if self.can_draw():
            raise Illegal("stock_not_empty", "Draw, and the pile is shuffled into a new stock.")
        self.stop()

    def take_counts(self, seat: Seat) -> list[int]:
        """How many cards this seat could take from the pile."""
        counts = self._playable_depths(seat, self.holdings[seat].cards)
        top_is_free = self.pile and not self.options.top_card_owed
        return [1, *counts] if top_is_free and 1 not in counts else counts

    def take(self, seat: Seat, count: int) -> list[Card]:
        self._check_phase(seat, "draw")
        self._check_depth(count)
        if count not in self.take_counts(seat):
            raise self._cannot_play_deepest(seat, self.pile[-count])
        return self._lift(seat, count, owing=count > 1 or self.options.top_card_owed)

    def call_counts(self, seat: Seat) -> list[int]:
        """The depths at which this seat can call rummy now. They depend on no one's hand."""
        if not self.options.calling_rummy or self.options.call_from_anywhere:
            return []
        if self.discarder in (None, seat) or not self.includes(seat):
            return []
        # The caller holds a card, which will do for a discard.
        return self._playable_depths(seat, [], spare=1)

    def call_rummy(self, seat: Seat, count: int | None) -> list[Card]:
        if not self.options.calling_rummy:
            raise Illegal("no_calling", "This game is played without calling rummy.")
        if self.discarder is None:
            raise Illegal("call_too_late", "Rummy is called after a discard, before the next draw.")
        if not self.includes(seat):
            raise Illegal("not_playing", "You are not in this deal.")
        if seat == self.discarder:
            raise Illegal("own_discard", "You cannot call rummy after your own discard.")
        counts = self.call_counts(seat)
        if (least := self.first_meld_due(seat)) and (not counts or count not in (None, *counts)):
            raise Illegal(
                "no_rummy",
                "To call rummy now, your first meld must come from the pile alone, and be "
                "worth {least} or more.",
                least=least,
            )
        if not counts:
            raise Illegal("no_rummy", "No card in the pile can be played without one from a hand.")
        if count is not None and count not in counts:
            self._check_depth(count)
            raise Illegal(
                "no_rummy",
                "The {card} cannot be played with only the table and the cards that lie "
                "on it in the pile.",
                card=spoken(self.pile[-count]),
            )
        self.on_turn = seat
        return self._lift(seat, count or counts[0], owing=True)

    def _lift(self, seat: Seat, count: int, *, owing: bool) -> list[Card]:
        self.pile, taken = self.pile[:-count], self.pile[-count:]
        self.holdings[seat].cards += taken
        self.holdings[seat].known += taken
        self.owed, self.kept = (taken[0], None) if owing else (None, taken[0])
        self.phase, self.discarder = "play", None
        return taken

    def _playable_depths(self, seat: Seat, cards: list[Card], spare: int = 0) -> list[int]:
        pool, table, depths = self.pool(cards), self.table, []
        for depth, card in enumerate(reversed(self.pile), start=1):
            pool.add(card)
            if self._can_play(seat, card, pool, len(cards) + spare + depth, table):
                depths.append(depth)
        return depths

    def _can_play(self, seat: Seat, card: Card, pool: Pool, held: int, table: list[Pieces]) -> bool:
        most = held - self.options.discard_to_go_out
        if self.first_meld_due(seat):
            plays = first_melds(pool, self.options, card)
        else:
            plays = pool.plays_of(card, table, chain=not self.options.plain_lay_offs)
        return any(len(play.pieces) <= most for play in plays)

    # Playing

    def meld(self, seat: Seat, pieces: Sequence[Piece]) -> Pieces:
        self._check_can_lay(seat, pieces)
        corner = self.options.round_the_corner
        meld = Meld.new(name_jokers(pieces, (), corner), seat, corner)
        least = self.first_meld_due(seat)
        if least and (worth := sum(values(meld.pieces, self.options))) < least:
            raise Illegal(
                "first_meld_too_small",
                "Your first meld in a deal must be worth {least} or more. This one is worth "
                "{worth}.",
                least=least,
                worth=worth,
            )
        self._lay(seat, meld.pieces, self.melds_with(meld))
        return meld.pieces

    def lay_off(self, seat: Seat, pieces: Sequence[Piece], onto: int) -> Pieces:
        self._check_can_lay(seat, pieces)
        if onto >= len(self.melds):
            raise Illegal("no_such_meld", "There is no such meld on the table.")
        if least := self.first_meld_due(seat):
            raise Illegal(
                "meld_first",
                "You can lay off once you have a meld of your own, worth {least} or more.",
                least=least,
            )
        corner = self.options.round_the_corner
        named = name_jokers(pieces, self.melds[onto].pieces, corner)
        melds = self.melds.copy()
        melds[onto] = melds[onto].extended(named, seat, corner)
        self._lay(seat, named, melds)
        return tuple(named)

    def lay_off_plainly(self, seat: Seat, cards: Sequence[Card]) -> None:
        self._check_can_lay(seat, cards)
        self._lay(seat, cards, self.melds_with_each(cards, seat))

    def melds_with(self, meld: Meld) -> list[Meld]:
        """The table with one more meld, by owner and then by age."""
        return sorted([*self.melds, meld], key=lambda meld: meld.owner)

    def melds_with_each(self, cards: Sequence[Card], seat: Seat) -> list[Meld]:
        """The table with each card laid off where it fits now."""
        melds, table = self.melds.copy(), self.table
        for card in cards:
            onto = plain_target(card, table)
            if onto is None:
                raise Illegal(
                    "does_not_fit",
                    "These cards are not a meld, and the {card} fits none on the table.",
                    card=spoken(card),
                )
            melds[onto] = melds[onto].extended([card], seat)
        return melds

    def dead_end(self, seat: Seat, pieces: Sequence[Piece], table: list[Pieces]) -> Illegal | None:
        """Why playing these pieces, to leave this table, would let the turn go no further."""
        played = [held_as(piece) for piece in pieces]
        left = self.holdings[seat].cards.copy()
        for card in played:
            left.remove(card)
        if not left and self.options.discard_to_go_out:
            return Illegal("keep_a_discard", "A play must leave you a card to discard.")
        if self.owed is not None and self.owed not in played:
            if not self.options.owed_card_can_wait:
                return self._owing(self.owed)
            if not self._can_play(seat, self.owed, self.pool(left), len(left), table):
                return Illegal(
                    "owed_card",
                    "That would leave you no way to play the {card}.",
                    card=spoken(self.owed),
                )
        only_kept = left == [self.kept] and self.kept not in played
        if only_kept and (
            self.options.discard_to_go_out or not any(self.pool(left).lay_offs(table))
        ):
            return Illegal(
                "keep_a_discard",
                "That would leave only the {card}, which you took from the pile and "
                "cannot discard this turn.",
                card=spoken(*left),
            )
        return None

    def _lay(self, seat: Seat, pieces: Sequence[Piece], melds: list[Meld]) -> None:
        if refusal := self.dead_end(seat, pieces, [meld.pieces for meld in melds]):
            raise refusal
        self.melds = melds
        for card in map(held_as, pieces):
            self.holdings[seat].give_up(card)
            if card in (self.owed, self.kept):
                self.owed = self.kept = None
        if not self.holdings[seat].cards:
            self.stop(went_out=seat)

    # Ending a turn

    def discards(self, seat: Seat) -> list[Card]:
        """What this seat could discard. A twin of the kept card can go in its place."""
        cards = self.holdings[seat].cards.copy()
        if self.kept is not None:
            cards.remove(self.kept)
        return cards if self.owed is None else []

    def discard(self, seat: Seat, card: Card) -> None:
        self._check_can_lay(seat, [card])
        if self.owed is not None:
            raise self._owing(self.owed)
        if card not in self.discards(seat):
            raise Illegal(
                "just_taken",
                "You took the {card} from the pile, so you cannot discard it this turn.",
                card=spoken(card),
            )
        holding = self.holdings[seat]
        holding.give_up(card)
        holding.discarded = [*holding.discarded, card][-DISCARDS_REMEMBERED:]
        self.pile.append(card)
        if not holding.cards:
            self.stop(went_out=seat)
            return
        self.turns += 1
        self.on_turn = seat_after(seat, len(self.holdings), self.gone)
        self.phase, self.kept, self.discarder = "draw", None, seat

    def drop(self, seat: Seat) -> None:
        self.gone.append(seat)
        if seat == self.on_turn:
            self.turns += 1
            self.on_turn = seat_after(seat, len(self.holdings), self.gone)
            self.phase, self.owed, self.kept = "draw", None, None

    def stop(self, *, went_out: Seat | None = None) -> None:
        self.phase, self.went_out = "over", went_out
        self.owed = self.kept = self.discarder = None

    # Checks

    def _check_phase(self, seat: Seat, phase: Phase) -> None:
        if seat != self.on_turn:
            raise not_your_turn()
        if self.phase == phase:
            return
        if phase == "draw":
            raise Illegal("already_drawn", "You have picked up this turn. Play, or discard.")
        raise Illegal("draw_first", "A turn begins with a pick-up, from the stock or the pile.")

    def _check_depth(self, count: int) -> None:
        if count > len(self.pile):
            raise Illegal("pile_too_small", "The pile holds only {count}.", count=len(self.pile))

    def _check_can_lay(self, seat: Seat, pieces: Sequence[Piece]) -> None:
        self._check_phase(seat, "play")
        held, cards = self.holdings[seat].cards, [held_as(piece) for piece in pieces]
        for card in cards:
            if cards.count(card) > held.count(card):
                raise _not_held(card, held)

    def _cannot_play_deepest(self, seat: Seat, card: Card) -> Illegal:
        if least := self.first_meld_due(seat):
            return Illegal(
                "cannot_play_deepest",
                "The deepest card taken must be played, and you could not play the {card} in "
                "a first meld worth {least} or more.",
                card=spoken(card),
                least=least,
            )
        if self.options.discard_to_go_out:
            return Illegal(
                "cannot_play_deepest",
                "The deepest card taken must be played, and you could not meld or lay off "
                "the {card} and still have a discard.",
                card=spoken(card),
            )
        return Illegal(
            "cannot_play_deepest",
            "The deepest card taken must be played, and you could not meld or lay off the {card}.",
            card=spoken(card),
        )

    @staticmethod
    def _owing(card: Card) -> Illegal:
        return Illegal(
            "owed_card",
            "First meld or lay off the {card}, the deepest card you took.",
            card=spoken(card),
        )


def seat_after(seat: Seat, seats: int, gone: Sequence[Seat]) -> Seat:
    following = ((seat + places) % seats for places in range(1, seats + 1))
    return next(each for each in following if each not in gone)


def _not_held(card: Card, held: Sequence[Card]) -> Illegal:
    if card in held:
        return Illegal("card_not_held", "You do not hold another {card}.", card=spoken(card))
    return Illegal("card_not_held", "You do not hold the {card}.", card=spoken(card))
