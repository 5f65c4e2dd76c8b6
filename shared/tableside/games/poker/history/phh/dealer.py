"""Turning a history's actions into calls on the engine, allowing for the ways they are written."""

from dataclasses import replace

from tableside.cards import Card
from tableside.errors import Illegal, Invalid
from tableside.games.poker import hand as engine
from tableside.games.poker.hand import NOT_ACTED, UNKNOWN, Hand, Seat
from tableside.games.poker.history.phh.boards import Boards
from tableside.games.poker.history.phh.history import WrittenHand
from tableside.games.poker.history.phh.notation import Action
from tableside.games.poker.history.phh.shows import Shows


class Dealer:
    def __init__(self, hand: Hand, history: WrittenHand) -> None:
        self.hand, self.scale = hand, history.scale
        self.boards = Boards(hand, history.actions)
        self.shows = Shows(hand, self.boards)
        self.seats = set(hand.live)
        self.family = hand.variant.family
        self.is_dealt = self.has_waived = False
        self.wagers: list[int] = []
        """For each bet or raise in fixed limit, which wager of its street it was."""

    def play(self, action: Action) -> None:
        verb, seat, amount, cards = action
        hand = self.hand
        if not verb:
            return
        if verb != "db":
            if seat not in self.seats:
                raise Illegal(
                    "no_such_player", "The players are p1 to p{count}.", count=len(hand.stacks)
                )
            if self.boards.waiting:
                self.boards.check_whole()
        if verb == "dh":
            self._deal(seat, cards or ())
            return
        if not self.is_dealt:
            self._check_dealt()
        if self.family == "stud" and verb in ("pb", "f", "cc", "cbr"):
            self._let_unknown_up_card_open(seat, verb)

        if verb == "f":
            engine.act(hand, seat, "fold")
        elif verb == "cc":
            if (hand.queue and hand.asking != "discard") or not self._waive_check(seat):
                engine.act(hand, seat, "call" if engine.owed(hand, seat) else "check")
        elif verb == "cbr":
            self._raise(seat, int(amount * self.scale))
        elif verb == "sm":
            self.shows.show_or_muck(seat, cards)
        elif verb == "db" and self.family != "draw":
            self.boards.deal(cards or ())
        elif verb == "pb" and self.family == "stud":
            engine.act(hand, seat, "bring_in")
        elif verb == "sd" and hand.variant.last_discard:
            engine.discard(hand, seat, cards or (), None)
            self._open_street_if_served()
        else:
            raise Invalid("bad_action", "This game has no {verb} action.", verb=verb)

    def name_winners(self, winners: list[list[list[Seat]]]) -> None:
        # Only now, since a history writes the discards that real cards are never asked for.
        self.hand.rules = replace(self.hand.rules, real_cards=True)
        engine.name_winners(self.hand, *winners)

    def _deal(self, seat: Seat, cards: tuple[Card, ...]) -> None:
        hand = self.hand
        if seat not in hand.live:
            raise Illegal("already_folded", "A player who has folded is dealt no more cards.")
        is_later_card = self.family != "board" and engine.is_dealt(hand)
        engine.give_cards(hand, seat, cards)
        if is_later_card:
            self._open_street_if_served()

    def _check_dealt(self) -> None:
        hand = self.hand
        self.is_dealt = engine.is_dealt(hand)
        if not self.is_dealt:
            seat = next(seat for seat in hand.live if engine.cards_due(hand, seat))
            some = "all their cards" if hand.cards[seat] else "cards"
            raise Illegal(
                "not_dealt", "p{number} has not been dealt {cards}.", number=seat + 1, cards=some
            )

    def _open_street_if_served(self) -> None:
        """A street with no board has no action of its own: it opens once all have their cards."""
        hand = self.hand
        is_served = not hand.queue and not any(engine.cards_due(hand, seat) for seat in hand.live)
        if is_served and self.family != "board":
            engine.deal_street(hand, ())
            engine.run_until_decision(hand)

    def _let_unknown_up_card_open(self, seat: Seat, verb: str) -> None:
        """Where the up cards that could decide it are not known, whoever speaks first was first."""
        hand = self.hand
        is_opening = hand.queue and (not hand.log or hand.log[-1][0] == "deal")
        if not is_opening or seat == hand.queue[0] or seat not in hand.able:
            return
        all_in = [each for each in hand.live if each not in hand.able]
        deciding = [hand.cards[each] for each in (seat, hand.queue[0], *all_in)]
        if not any(UNKNOWN in hand.variant.up_cards(cards) for cards in deciding):
            return
        if hand.street:
            engine.open_round(hand, seat)
        elif verb in ("pb", "cbr"):
            engine.open_bring_in(hand, seat)

    def _raise(self, seat: Seat, to: int) -> None:
        hand = self.hand
        wager = len(hand.wagers) + 1
        try:
            engine.act(hand, seat, "raise", to)
        except Illegal:
            if not engine.is_recorded_raise(hand, seat, to):
                raise
            engine.make_recorded_raise(hand, seat, to)
        self.wagers.append(wager)

    def _waive_check(self, seat: Seat) -> bool:
        """Some dealers ask the only player with chips to check, though nothing can come of it."""
        hand = self.hand
        if self.has_waived or hand.able != [seat] or len(hand.live) == 1 or not hand.log:
            return False
        just_moved = hand.log[-1][0] in ("fold", "call")
        self.has_waived = just_moved and hand.acted_at[seat] == NOT_ACTED
        return self.has_waived
