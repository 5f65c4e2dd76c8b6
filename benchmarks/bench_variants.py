"""Whole six-player hands of each variant beside pokerkit, and the slowest commits.

The hands are played as in `bench_hands`, at each variant's usual limit. A player who must bring it
in does so, and one who may draw takes a random number of cards. pokerkit has no Pineapple, so it
deals Hold'em beside those two, which is less work. Rates are in CPU time, the best of three rounds.

A commit is the move that leaves everyone all in, in the first round. It covers the run-out, the
chances before each street, the record, the stored game and the mover's view. Each is the first of a
fresh process, so it includes loading the rankings. The slowest of three is given, in CPU time.
"""

import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from random import Random

import pokerkit as kit

from benchmarks.bench_hands import PLAYERS, STACK, bet_in_pokerkit, choose
from benchmarks.measure import best_seconds, print_table
from tableside.games.poker import hand as engine
from tableside.games.poker.variants.catalogue import HOLDEM, VARIANTS
from tableside.games.poker.variants.variant import Variant

ANTE, SMALL_BLIND, BIG_BLIND = 1, 1, 2
STUD_BET = 4
OUR_HANDS, THEIR_HANDS = 1000, 30
TARGET_RATIO, TARGET_MS = 20, 200

HAND_TYPES = {
    "high": kit.StandardHighHand,
    "omaha_high": kit.OmahaHoldemHand,
    "omaha_low": kit.OmahaEightOrBetterLowHand,
    "short_deck": kit.ShortDeckHoldemHand,
    "eight_or_better": kit.EightOrBetterLowHand,
    "ace_to_five": kit.RegularLowHand,
    "deuce_to_seven": kit.StandardLowHand,
    "badugi": kit.BadugiHand,
}
OPENINGS = {
    "low_card": (kit.Opening.LOW_CARD, kit.Opening.HIGH_HAND),
    "high_card": (kit.Opening.HIGH_CARD, kit.Opening.LOW_HAND),
}
ALL_INS = [
    ("big_o", 8, False),
    ("big_o", 6, True),
    ("stud_hi_lo", 8, False),
    ("stud_hi_lo", 7, False),
]
"""The variant, the players, and whether it is run twice. Fewer players leave more run-outs."""


def stakes_of(variant: Variant) -> engine.Stakes:
    if variant.family == "stud":
        return engine.stud_stakes(PLAYERS, STUD_BET, ANTE, ANTE)
    if variant.opening == "button_blind":
        return engine.button_blind(PLAYERS, BIG_BLIND)
    return engine.blinds(PLAYERS, SMALL_BLIND, BIG_BLIND)


def tableside(name: str, hands: int) -> int:
    rng, moves, variant = Random(0), 0, VARIANTS[name]
    stakes, rules = stakes_of(variant), engine.Rules(variant=name, limit=variant.usual_limit)
    for _ in range(hands):
        pack = engine.shuffle(rng, PLAYERS, rules)
        hand = engine.start_hand([STACK] * PLAYERS, stakes, pack, rules)
        while (seat := hand.to_act) is not None:
            moves += 1
            if hand.asking == "discard":
                count = rng.randint(*engine.discard_range(hand))
                engine.discard(hand, seat, hand.cards[seat][:count], rng)
            elif hand.asking == "bring_in":
                engine.act(hand, seat, "bring_in")
            else:
                price, bounds = engine.owed(hand, seat), engine.raise_range(hand, seat)
                move = choose(rng, price > 0, bounds is not None)
                if move == "raise" and bounds:
                    engine.act(hand, seat, move, rng.randint(*bounds))
                else:
                    engine.act(hand, seat, move if price else "check")
        assert sum(hand.stacks) == STACK * PLAYERS
    return moves


def pokerkit(name: str, hands: int) -> int:
    rng, moves = Random(0), 0
    variant = HOLDEM if name.endswith("pineapple") else VARIANTS[name]
    stakes, streets = stakes_of(variant), streets_of(variant)
    for _ in range(hands):
        state = kit.State(
            tuple(kit.Automation),
            kit.Deck.SHORT_DECK_HOLDEM if name == "short_deck" else kit.Deck.STANDARD,
            tuple(HAND_TYPES[ranking] for ranking in variant.ranked_by),
            streets,
            kit.BettingStructure[variant.usual_limit.upper()],
            True,
            stakes.antes,
            stakes.live,
            stakes.bring_in,
            STACK,
            PLAYERS,
        )
        while state.status:
            moves += 1
            if (seat := state.stand_patter_or_discarder_index) is not None:
                cards = state.hole_cards[seat]
                state.stand_pat_or_discard(cards[: rng.randint(0, len(cards))])
            elif state.bring_in_status:
                state.post_bring_in()
            else:
                bet_in_pokerkit(state, rng)
        assert sum(state.stacks) == STACK * PLAYERS
    return moves


def streets_of(variant: Variant) -> tuple[kit.Street, ...]:
    is_fixed, bet = variant.usual_limit == "fixed_limit", stakes_of(variant).min_bet
    openings = OPENINGS.get(variant.opening, (kit.Opening.POSITION,) * 2)
    return tuple(
        kit.Street(
            at > 0,
            (False,) * street.down + (True,) * street.up,
            street.board,
            street.draw > 0,
            openings[at > 0],
            2 * bet if is_fixed and at > 1 else bet,
            4 if is_fixed else None,
        )
        for at, street in enumerate(variant.streets)
    )


def compare(name: str) -> list[str]:
    ours, theirs = partial(tableside, name, OUR_HANDS), partial(pokerkit, name, THEIR_HANDS)
    moves = f"{ours() / OUR_HANDS:.0f}; {theirs() / THEIR_HANDS:.0f}"
    seconds = best_seconds({"ours": ours, "theirs": theirs}, rounds=3)
    rate, their_rate = OUR_HANDS / seconds["ours"], THEIR_HANDS / seconds["theirs"]
    return [name, f"{rate:,.0f}", f"{their_rate:,.0f}", moves, f"{rate / their_rate:.0f}×"]


def last_commit_ms(variant: str, players: int, twice: bool) -> float:
    from tableside.storage import codec
    from tests.games.poker.helpers import Night

    night = Night(players, variant=variant, limit="no_limit", format="cash", run_it_twice=twice)
    night.host("start")
    while who := night.to_act:
        legal = night.legal(who)
        action = legal.get("run_twice") or legal.get("raise") or legal["call"]
        began = time.process_time()
        night.send(who, action | {"to": action.get("max")})
        codec.encode(night.room)
        seen = night.raw_view(who)
        spent = time.process_time() - began
    assert len(seen["state"]["last_hand"]["run_out"]) == VARIANTS[variant].last_street
    return 1000 * spent


def main() -> None:
    print_table(
        f"Whole six-player hands of each variant (target {TARGET_RATIO}×)",
        ["Variant", "Hands a second", "pokerkit's", "Moves a hand: ours; its", "Ratio"],
        map(compare, VARIANTS),
    )
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh:
        print_table(
            f"The slowest commits (target {TARGET_MS} ms)",
            ["Variant", "Players", "Run twice", "CPU, ms"],
            (
                [*case, round(max(fresh.submit(last_commit_ms, *case).result() for _ in range(3)))]
                for case in ALL_INS
            ),
        )


if __name__ == "__main__":
    main()
