"""Random hands of every game, played in step: who is to act, for how much, and the result.

Each place where pokerkit's rules are not ours is allowed for by name, and counted. Forced bets are
always paid in full, and stud never runs out of cards: the rules' own cases cover those.
"""

from collections import Counter
from random import Random

import pytest
from pokerkit import HandHistory

from tableside.games.poker import hand as engine
from tableside.games.poker.history.phh.codes import CODES
from tableside.games.poker.history.phh.export import export_hand
from tableside.games.poker.table.records import record_hand
from tableside.games.poker.variants.catalogue import VARIANTS
from tests.games.poker.history.phh.any_game import GAMES, make_move, random_move
from tests.games.poker.history.phh.helpers import replay_text
from tests.games.poker.history.phh.pokerkit_table import deal_what_is_due, pokerkit_state, written

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pokerkit")

SEEDS = 5
DEEPER_THAN_FORCED_BETS = 31


def random_start(rng, game):
    variant = VARIANTS[game.variant]
    players = rng.choice([2, 3, rng.randint(2, min(variant.seats, 7))])
    boards = "one"
    if variant.family == "stud":
        stakes = engine.stud_stakes(players, 12, ante=3, bring_in=3)
    elif variant.opening == "button_blind":
        stakes = engine.button_blind(players, 10)
    else:
        stakes = engine.blinds(
            players,
            5,
            10,
            ante=rng.choice([0, 0, 3]),
            big_blind_ante=rng.random() < 0.4,
            straddle=game.limit == "fixed_limit" and rng.random() < 0.2,
        )
    if variant.family == "board" and not variant.last_discard and players < 6:
        boards = rng.choice(["one", "one", "two", "twice_if_agreed"])
    rules = engine.Rules(*game, boards)
    deepest = rng.choice([60, 200, 900])
    stacks = [DEEPER_THAN_FORCED_BETS + rng.randrange(deepest) for _ in range(players)]
    return engine.start_hand(stacks, stakes, engine.shuffle(rng, players, rules), rules)


class InStep:
    def __init__(self, game, seed, seen):
        self.game = game
        self.rng, self.seen = Random(f"{game} {seed}"), seen
        self.hand = random_start(self.rng, game)
        self.state = pokerkit_state(self.hand)
        self.is_pineapple = any(street.throw_away for street in self.hand.variant.streets)
        self.first_cards = [cards[: 2 if self.is_pineapple else None] for cards in self.hand.cards]
        self.is_foreign = False
        """Whether a move was made that pokerkit's own games would refuse."""
        self.raises = []
        """On this street, each with whether it was a full one."""

    def play(self):
        hand = self.hand
        while not hand.finished:
            self.catch_up()
            street = hand.street
            kind, detail = random_move(self.rng, hand)
            if hand.asking == "discard":
                detail = self.discard(detail)
            elif hand.asking != "run_twice":
                kind, detail = self.bet(kind, detail)
            make_move(self.rng, hand, kind, detail)
            if hand.street != street:
                self.raises = []
        self.catch_up()
        self.compare_results()
        if self.game in CODES:
            self.read_each_others_history()

    def catch_up(self):
        state = self.state
        with_chips = [seat for seat in self.hand.live if state.stacks[seat]]
        if with_chips == [state.actor_index] and state.checking_or_calling_amount == 0:
            state.check_or_call()  # It asks for a check of which nothing can come.
        deal_what_is_due(state, self.hand, self.first_cards)

    def discard(self, cards):
        if self.is_pineapple:
            return self.hand.cards[self.hand.to_act][2:]
        assert self.state.stand_patter_or_discarder_index == self.hand.to_act
        self.state.stand_pat_or_discard(written(cards))
        return cards

    def bet(self, kind, to):
        hand, state = self.hand, self.state
        self.allow_for_tied_up_cards()
        assert state.actor_index == hand.to_act
        price = state.effective_bring_in_amount or state.checking_or_calling_amount
        assert price == engine.owed(hand, hand.to_act)
        assert state.can_post_bring_in() == (hand.asking == "bring_in")
        if not self.do_raises_agree() and kind == "raise":
            kind = "call" if price else "check"
        if kind == "raise":
            self.raises.append(self.is_full(to))
            self.is_foreign |= hand.rules.limit == "fixed_limit" and len(self.raises) > 4
            state.complete_bet_or_raise_to(to)
        elif kind == "bring_in":
            state.post_bring_in()
        elif kind == "fold":
            state.fold()
        else:
            state.check_or_call()
        self.seen["moves"] += 1
        return kind, to

    def is_full(self, to):
        hand = self.hand
        if hand.rules.limit == "fixed_limit":
            return to == max(hand.wagers, default=0) + engine.fixed_bet(hand)
        return to >= hand.high_bet + hand.raise_size

    def allow_for_tied_up_cards(self):
        """We go by suit, and pokerkit by seat."""
        hand, state = self.hand, self.state
        is_opening = hand.variant.family == "stud" and hand.street and hand.log[-1][0] == "deal"
        if not is_opening or state.actor_index == hand.to_act:
            return
        ranks = {seat: sorted(card.rank for card in state.get_up_cards(seat)) for seat in hand.live}
        assert list(ranks.values()).count(ranks[state.opener_index]) > 1
        state.actor_indices.rotate(-state.actor_indices.index(hand.to_act))
        self.is_foreign = True
        self.seen["tied up cards"] += 1

    def do_raises_agree(self):
        hand, state = self.hand, self.state
        ours = engine.raise_range(hand, hand.to_act)
        least = state.min_completion_betting_or_raising_to_amount
        theirs = least and (least, state.max_completion_betting_or_raising_to_amount)
        if ours == theirs:
            return True
        difference = self.known_difference(ours, theirs)
        assert difference, (ours, theirs)
        self.seen[difference] += 1
        return difference == "antes in the pot limit"

    def known_difference(self, ours, theirs):
        hand, state = self.hand, self.state
        limit, has_short_raise = hand.rules.limit, not all(self.raises)
        if limit == "fixed_limit":
            if has_short_raise:
                return "half a bet"
            blinds = 0 if hand.street else max(hand.stakes.live) // hand.stakes.min_bet
            is_capped = blinds + len(self.raises) == 4 and len(hand.stacks) > 2
            return is_capped and not ours and "cap"
        if not ours or not theirs:
            return has_short_raise and not ours and "a short all-in does not reopen"
        if hand.stakes.bring_in and not hand.street and self.raises:
            # pokerkit has no such game, and measures a completion from the bring-in.
            return 0 < ours[0] - theirs[0] <= hand.stakes.bring_in and "completion"
        if limit == "pot_limit" and not hand.street:
            bet = state.bets[hand.to_act]
            most = min(2 * max(state.bets) - bet + sum(state.bets), theirs[1])
            return ours == (theirs[0], most) and "antes in the pot limit"
        return None

    def compare_results(self):
        hand, state = self.hand, self.state
        assert not state.status
        pots = hand.awards
        self.seen["hands"] += 1
        self.seen["side pots"] += len(pots) > 1
        if hand.stacks == state.stacks:
            return
        parts = [{(part.board, part.half) for part in pot.parts} for pot in pots]
        if any(each and each != parts[0] for each in parts):
            self.seen["side pot without a low"] += 1
            return
        # It gives all odd chips to one winner, and joins pots that have the same winners.
        odd_chips = sum(len(pot.winners) - 1 + len(pot.parts) for pot in pots if pot.winners[1:])
        assert hand.stacks == pytest.approx(state.stacks, abs=odd_chips)
        self.seen["odd chips"] += 1

    def read_each_others_history(self):
        hand = self.hand
        [ours] = HandHistory.loads_all(export_hand(record_hand(hand), 1))
        is_compressed = self.rng.random() < 0.5
        theirs = HandHistory.from_game_state(ours.create_game(), self.state, is_compressed)
        theirs.ante_trimming_status = ours.ante_trimming_status
        replay = replay_text(theirs.dumps())
        assert (replay.fault, replay.finishing_stacks) == (None, hand.stacks)
        self.seen["its histories read"] += 1
        # It reads no second board, and bets FO/8 as pot limit.
        if not hand.second_board and ours.variant != "FO/8" and not self.is_foreign:
            *_, state = ours
            assert state.stacks == self.state.stacks
            self.seen["exports read"] += 1


@pytest.mark.parametrize("game", GAMES, ids=" ".join)
def test_random_hands_offer_the_same_moves_and_end_the_same(game):
    seen = Counter()
    for seed in range(SEEDS):
        print("seed", seed)
        InStep(game, seed, seen).play()
    assert seen["hands"] == SEEDS
    assert seen["moves"] > SEEDS
