"""Spreading games over processes, and handing back their outcomes as if played in order."""

import multiprocessing
import time
from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait

from tableside.errors import Refusal, Unavailable
from tableside_cli.battle.plan import Plan
from tableside_cli.battle.playing import MAX_TIMEOUTS, Dealer, Outcome, add_timeouts
from tableside_cli.strategies.children import end_with_parent

BATCH_SECONDS = 0.1
BATCHES_AHEAD_PER_WORKER = 32


@dataclass(slots=True)
class Batch:
    numbers: range
    timeouts: list[int]
    """Each entrant's earlier time-outs, as far as they were known when this was sent."""
    sent_at: float
    outcomes: list[Outcome] | None = None


def outcomes(plan: Plan, workers: int) -> Generator[Outcome, None, None]:
    """Every game's outcome, in order. Close the iterator to stop early."""
    with closing(Dealer(plan)) as dealer:
        dealer.check()
        if workers == 1:
            timeouts = [0] * len(plan.entrants)
            for number in range(plan.games):
                played = dealer.play_all(range(number, number + 1), timeouts)
                timeouts = add_timeouts(timeouts, played)
                yield from played
            return

    context = multiprocessing.get_context("spawn")
    processes, connections = [], []
    try:
        for _ in range(min(workers, plan.games)):
            ours, theirs = context.Pipe()
            process = context.Process(target=_work, args=(theirs, plan))
            process.start()
            theirs.close()
            processes.append(process)
            connections.append(ours)
        yield from _in_order(plan, connections)
    except (EOFError, ConnectionError):
        raise Unavailable("worker_lost", "A worker process ended before its games did.") from None
    finally:
        for process in processes:
            process.kill()
            process.join()


def _in_order(plan: Plan, idle: list[Connection]) -> Iterator[Outcome]:
    most_ahead = BATCHES_AHEAD_PER_WORKER * len(idle)
    timeouts = [0] * len(plan.entrants)
    batches: list[Batch] = []
    busy: dict[Connection, Batch] = {}
    following, size = 0, 1
    while batches or following < plan.games:
        while idle and following < plan.games and len(batches) < most_ahead:
            numbers = range(following, min(following + size, plan.games))
            following, worker = numbers.stop, idle.pop()
            worker.send((numbers, timeouts))
            busy[worker] = Batch(numbers, timeouts, time.monotonic())
            batches.append(busy[worker])

        ready = wait(list(busy))
        for worker in [worker for worker in busy if worker in ready]:
            batch, reply = busy.pop(worker), worker.recv()
            if isinstance(reply, Refusal):
                raise reply
            batch.outcomes = reply
            idle.append(worker)
            was_quick = time.monotonic() - batch.sent_at < BATCH_SECONDS
            size = 2 * len(batch.numbers) if was_quick else max(1, len(batch.numbers) // 2)

        while batches and (played := batches[0].outcomes) is not None:
            batch, after = batches.pop(0), add_timeouts(timeouts, played)
            if _missed_a_bar(batch.timeouts, timeouts, after):
                following, batches = batch.numbers.start, []
            else:
                timeouts = after
                yield from played


def _missed_a_bar(assumed: list[int], before: list[int], after: list[int]) -> bool:
    """Whether a strategy was barred while this batch ran. If so, the batch is played again."""
    return any(
        guess != truth and total >= MAX_TIMEOUTS
        for guess, truth, total in zip(assumed, before, after, strict=True)
    )


def _work(connection: Connection, plan: Plan) -> None:
    end_with_parent()
    with closing(Dealer(plan)) as dealer:
        while True:
            try:
                connection.send(dealer.play_all(*connection.recv()))
            except Refusal as refusal:
                connection.send(refusal)
            except (EOFError, ConnectionError):
                return
