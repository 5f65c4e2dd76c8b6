"""Is one policy stronger than another? They play in the simulator, which can tell in seconds.

The first has each seat in turn, with the same cards, and the second has the rest. Both must come
from the same seed, whose buckets are read from its run's folder. With no trained answer, a seat
calls.
"""

from pathlib import Path
from typing import Annotated, Any

import numpy as np
import typer

from tableside.games.poker.bots.master.betting import MOST_SEATS, NOBODY
from tableside.games.poker.bots.master.policy import UNTRAINED, WHOLE, Policy
from tableside_cli.intervals import Mean
from tableside_cli.training import holdem, simulator
from tableside_cli.training.compiling import Record, compiled, inner
from tableside_cli.training.course import Course
from tableside_cli.training.ranking import BITS
from tableside_cli.training.solver import POT

DEALS_A_BOARD = 50


def sections(path: Path) -> tuple[Any, ...]:
    policy = Policy(memoryview(path.read_bytes()))
    return tuple(np.array(each) for each in (policy._spots, policy._starts, policy._rows))


@inner
def drawn(policy: Any, spot: int, moves: int, bucket: int) -> int:
    spots, starts, rows = policy
    at = min(np.searchsorted(spots, spot), len(spots) - 1)
    start = starts[at] + bucket * (moves // 2)
    if spots[at] != spot or rows[start] == UNTRAINED:
        return spot & 1
    luck = np.random.random() * WHOLE
    for index in range(moves - 1):
        if luck < rows[start + index // 2] >> 4 * (index % 2) & 15:
            return index
    return moves - 1


@compiled
def won_on_a_board(hand: Record, deal: Record, pots: Any, first: Any, second: Any) -> float:
    """In big blinds per 100 hands, which is chips a hand."""
    won, held = 0.0, np.zeros(hand.seats, np.int64)
    for _ in range(DEALS_A_BOARD):
        taken = seated = 0
        while seated < hand.seats:
            at = held[seated] = np.random.randint(len(deal.first))
            bits = BITS[deal.first[at]] | BITS[deal.second[at]]
            if not taken & bits:
                taken, seated = taken | bits, seated + 1
        strengths = deal.strength[held]
        for own in range(hand.seats):
            simulator.start(hand, 0)
            while hand.to_act != NOBODY and not hand.folded[own]:
                spot, street, moves, _ = holdem.decision(hand)
                policy = first if hand.to_act == own else second
                bucket = deal.buckets[street, held[hand.to_act]]
                holdem.play(hand, spot, drawn(policy, spot, moves, bucket))
            won += simulator.winnings(hand, own, strengths, pots) - simulator.paid(hand, own)
    return won / DEALS_A_BOARD / hand.seats


def main(
    first: Path,
    second: Path,
    seats: Annotated[int, typer.Option(min=2, max=MOST_SEATS)] = 2,
    big_blinds: Annotated[int, typer.Option(min=2, max=200)] = 100,
    boards: int = 40_000,
    progress: Path = Path("build/master"),
    seed: int = 1,
) -> None:
    game = holdem.holdem(Course(progress, seed).buckets(), holdem.heads_up)
    hand, deal, pots = np.zeros(1, game.state)[0], np.zeros(1, game.deal)[0], np.zeros(seats, POT)
    policies, mean = (sections(first), sections(second)), Mean()
    for _ in range(boards):
        game.begin(hand, deal)
        hand["seats"], hand["starting_stack"] = seats, big_blinds * simulator.BIG_BLIND
        mean.add(won_on_a_board(hand, deal, pots, *policies))
    low, high = mean.interval()
    print(f"{first} wins {mean.value:+.1f} ({low:+.1f} to {high:+.1f}) big blinds per 100 hands.")


if __name__ == "__main__":
    typer.run(main)
