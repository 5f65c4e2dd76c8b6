"""Spreading games over processes, and handing back their outcomes as if played in order."""

import time
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from multiprocessing.connection import Connection, wait

from tableside.errors import Refusal
from tableside_cli.battle.plan import Plan
from tableside_cli.battle.playing import MAX_TIMEOUTS, Dealer, Outcome, add_timeouts
from tableside_cli.battle.pool import worker_lost, working

BATCH_SECONDS = 0.1
REPORT_SECONDS = 0.5
BATCHES_AHEAD_PER_WORKER = 32

Played = Iterator[tuple[int, Outcome]]
"""Each with its game's number, in the order that one worker would play them."""
Progress = Callable[[int], None]
"""Told how many more games have been played."""


@dataclass(slots=True, eq=False)
class Batch:
    start: int
    numbers: Sequence[int]
    timeouts: list[int]
    """Each entrant's earlier time-outs, as far as they were known when this was sent."""
    sent_at: float
    outcomes: list[Outcome] = field(default_factory=list)

    @property
    def is_done(self) -> bool:
        return len(self.outcomes) == len(self.numbers)


def outcomes(
    plan: Plan, workers: int, progress: Progress = lambda games: None
) -> Generator[Outcome, None, None]:
    """Every game's outcome, in order. Close the iterator to stop early."""
    with closing(Dealer(plan)) as dealer:
        dealer.check()
        if workers == 1:
            yield from _by_number(_alone(plan, dealer, progress))
            return
    try:
        with working(min(workers, _steps(plan)), partial(_work, plan)) as connections:
            yield from _by_number(_together(plan, connections, progress))
    except (EOFError, ConnectionError):
        raise worker_lost() from None


def _can_remember(plan: Plan) -> bool:
    return any(named.file for named in plan.entrants)


def _steps(plan: Plan) -> int:
    """The smallest parts that the games divide into: a leg must stay with one worker."""
    return plan.leg_count() if _can_remember(plan) else plan.games


def _batch_from(plan: Plan, start: int, size: int) -> tuple[Sequence[int], int]:
    """The games of a batch that begins at this step, and the step that follows it."""
    if _can_remember(plan):
        return plan.leg(start), start + 1
    numbers = range(start, min(start + size, plan.games))
    return numbers, numbers.stop


def _by_number(played: Played) -> Iterator[Outcome]:
    early, following = {}, 0
    for number, outcome in played:
        early[number] = outcome
        while following in early:
            yield early.pop(following)
            following += 1


def _alone(plan: Plan, dealer: Dealer, progress: Progress) -> Played:
    timeouts, following, steps = [0] * len(plan.entrants), 0, _steps(plan)
    while following < steps:
        numbers, following = _batch_from(plan, following, plan.games)
        for number, outcome in zip(numbers, dealer.play_all(numbers, timeouts), strict=True):
            timeouts = add_timeouts(timeouts, [outcome])
            progress(1)
            yield number, outcome


def _together(plan: Plan, idle: list[Connection], progress: Progress) -> Played:
    most_ahead, steps = BATCHES_AHEAD_PER_WORKER * len(idle), _steps(plan)
    timeouts = [0] * len(plan.entrants)
    batches: list[Batch] = []
    busy: dict[Connection, Batch] = {}
    following, size = 0, 1
    while batches or following < steps:
        while idle and following < steps and len(batches) < most_ahead:
            start, (numbers, following) = following, _batch_from(plan, following, size)
            if numbers:
                worker = idle.pop()
                worker.send((numbers, timeouts))
                busy[worker] = Batch(start, numbers, timeouts, time.monotonic())
                batches.append(busy[worker])

        ready = wait(list(busy)) if busy else []
        for worker in [worker for worker in busy if worker in ready]:
            batch, reply = busy[worker], worker.recv()
            if isinstance(reply, Refusal):
                raise reply
            batch.outcomes += reply
            progress(len(reply) if batch in batches else 0)
            if batch.is_done:
                del busy[worker]
                idle.append(worker)
                was_quick = time.monotonic() - batch.sent_at < BATCH_SECONDS
                size = 2 * len(batch.numbers) if was_quick else max(1, len(batch.numbers) // 2)

        while batches and batches[0].is_done:
            batch, after = batches[0], add_timeouts(timeouts, batches[0].outcomes)
            if _missed_a_bar(batch.timeouts, timeouts, after):
                progress(-sum(len(each.outcomes) for each in batches))
                following, batches = batch.start, []
            else:
                timeouts = after
                del batches[0]
                yield from zip(batch.numbers, batch.outcomes, strict=True)


def _missed_a_bar(assumed: list[int], before: list[int], after: list[int]) -> bool:
    """Whether a strategy was barred while this batch ran. If so, the batch is played again."""
    return any(
        guess != truth and total >= MAX_TIMEOUTS
        for guess, truth, total in zip(assumed, before, after, strict=True)
    )


def _work(plan: Plan, connection: Connection) -> None:
    with closing(Dealer(plan)) as dealer:
        while True:
            try:
                _report(dealer.play_all(*connection.recv()), connection)
            except Refusal as refusal:
                connection.send(refusal)


def _report(played: Iterator[Outcome], connection: Connection) -> None:
    """A leg can take minutes, so its outcomes are sent as it goes."""
    unsent, due = [], time.monotonic() + REPORT_SECONDS
    for outcome in played:
        unsent.append(outcome)
        if time.monotonic() > due:
            connection.send(unsent)
            unsent, due = [], time.monotonic() + REPORT_SECONDS
    if unsent:
        connection.send(unsent)
