"""What holds at every step of any hand. HANDS multiplies how many are played."""

import os
from collections import Counter
from itertools import product
from random import Random

import msgspec
import pytest

from tableside.errors import Illegal
from tableside.games.poker import hand as engine
from tableside.games.poker.variants.catalogue import VARIANTS
from tests.games.poker.evenings import LIMITS

HANDS = 12 * int(os.environ.get("HANDS", "1"))
every_game = pytest.mark.parametrize(("name", "limit"), list(product(VARIANTS, LIMITS)))


def random_hand(rng, name, limit):
    variant = VARIANTS[name]
    players = rng.choice([2, 3, 4, variant.seats, variant.seats])
    depth = rng.choice([25, 120, 1500, 100_000])
    stacks = [rng.randint(1, depth) for _ in range(players)]
    boards = "one"
    if variant.family == "board":
        fits_two = players <= variant.two_board_seats
        boards = rng.choice(["one", "twice_if_agreed", "two" if fits_two else "one"])
    if variant.family == "stud":
        stakes = engine.stud_stakes(players, 10, ante=3, bring_in=rng.choice([3, 3, 10]))
    elif variant.family == "board" and rng.random() < 0.15:
        stakes = engine.bomb_pot(players, 10, ante=21)
    elif variant.opening == "button_blind":
        stakes = engine.button_blind(players, 10)
    else:
        odd = {
            key: rng.random() < 0.2 for key in ("big_blind_ante", "dead_small_blind", "straddle")
        }
        stakes = engine.blinds(players, 5, 10, ante=rng.choice([0, 3]), **odd)
    rules = engine.Rules(variant=name, limit=limit, boards=boards)
    pack = engine.shuffle(rng, players, rules)
    return engine.start_hand(stacks, stakes, pack, rules), pack


def make(hand, seat, kind, detail):
    if kind == "discard":
        engine.discard(hand, seat, detail, Random(len(hand.log)))
    else:
        engine.act(hand, seat, kind, detail)


def random_move(rng, hand, folding):
    moves = engine.legal_moves(hand)
    weights = {"fold": folding, "raise": 1, "run_once": 1}
    [move] = rng.choices(moves, [weights.get(move["type"], 6) for move in moves])
    size = (
        rng.choice([move["min"], move["max"], rng.randint(move["min"], move["max"])])
        if "min" in move
        else 0
    )
    if move["type"] == "discard":
        return hand.to_act, "discard", rng.sample(hand.cards[hand.to_act], size)
    return hand.to_act, move["type"], size


def steps(name, limit, hands=HANDS):
    """Each hand with its pack and the move about to be made, and at its end with None."""
    rng = Random(f"{name} {limit}")
    for _ in range(hands):
        (hand, pack), folding = random_hand(rng, name, limit), rng.choice([0.01, 1])
        while hand.to_act is not None:
            yield hand, pack, (move := random_move(rng, hand, folding))
            make(hand, *move)
        assert hand.finished
        yield hand, pack, None


def copied(hand):
    return msgspec.json.decode(msgspec.json.encode(hand), type=engine.Hand)


def every_card(hand):
    """Wherever it is. A folded hand joins the dead cards at the next draw."""
    first, *second = hand.boards
    cards = [*hand.undealt, *first, *[card for b in second for card in b if card not in first]]
    if hand.variant.family != "draw":
        thrown = [card for exchange in hand.exchanges for card in exchange.thrown]
        return cards + thrown + [card for held in hand.cards for card in held]
    last_deal = max((at for at, event in enumerate(hand.log) if event[0] == "deal"), default=0)
    just_folded = [seat for kind, seat, _ in hand.log[last_deal:] if kind == "fold"]
    unserved = [
        card for each in hand.exchanges if each.street > hand.street for card in each.thrown
    ]
    held = [card for seat in (*hand.live, *just_folded) for card in hand.cards[seat]]
    return cards + hand.dead_cards + unserved + held


@every_game
def test_chips_and_cards_are_conserved(name, limit):
    for hand, pack, move in steps(name, limit):
        assert sum(hand.stacks) + sum(hand.bets) + hand.pot == sum(hand.starting_stacks)
        assert min(hand.stacks) >= 0
        assert Counter(every_card(hand)) == Counter(pack)
        if move is None:
            check_result(hand)


def check_result(hand):
    for pot in hand.awards:
        assert sum(pot.shares) == pot.amount
        assert sum(sum(part.shares) for part in pot.parts) in (0, pot.amount)
        assert set(pot.winners) <= set(pot.seats) <= set(hand.live)
    if len(hand.live) > 1:
        variant = hand.variant
        size = variant.hand_sizes[-1] + variant.board_sizes[-1]
        assert {len(hand.cards[s]) + len(b) for s in hand.live for b in hand.boards} == {size}
        assert {seat for pot in hand.awards for seat in pot.winners} <= set(hand.shown)


@every_game
def test_legal_is_exactly_what_is_accepted(name, limit):
    for hand, _, move in steps(name, limit, HANDS // 4):
        before, legal = copied(hand), {each["type"]: each for each in engine.legal_moves(hand)}
        assert bool(legal) == bool(move)
        for seat, kind, detail, is_legal in attempts(hand, legal):
            if is_legal:
                make(copied(hand), seat, kind, detail)
            else:
                with pytest.raises(Illegal):
                    make(hand, seat, kind, detail)
        assert hand == before


def attempts(hand, legal):
    on_turn = hand.to_act or 0
    other, held = (on_turn + 1) % len(hand.stacks), hand.cards[on_turn]
    for kind in engine.MOVES:
        entry = legal.get(kind, {"min": hand.high_bet + hand.raise_size, "max": 0})
        if kind == "discard":
            yield other, kind, [], False
            for count in range(len(held) + 1):
                yield (
                    on_turn,
                    kind,
                    held[:count],
                    kind in legal and entry["min"] <= count <= entry["max"],
                )
            yield on_turn, kind, [next(c for c in range(52) if c not in held)], False
            yield on_turn, kind, held[:1] * 2, False
        elif kind == "raise":
            least, most, all_in = (
                entry["min"],
                entry["max"],
                hand.bets[on_turn] + hand.stacks[on_turn],
            )
            yield other, kind, least, False
            for to in (least - 1, least, most, most + 1, all_in):
                yield on_turn, kind, to, kind in legal and least <= to <= most
        else:
            yield other, kind, 0, False
            yield on_turn, kind, 0, kind in legal


@every_game
def test_a_move_can_be_taken_back_until_a_card_is_dealt(name, limit):
    undone = 0
    for hand, _, move in steps(name, limit, HANDS // 4):
        if move:
            after = copied(hand)
            make(after, *move)
            if engine.can_undo(after):
                engine.undo(after)
                assert list(map(sorted, after.cards)) == list(map(sorted, hand.cards))
                after.cards = hand.cards
                assert after == hand
                undone += 1
    assert undone
