"""One match: a battle between some of the entrants, on cards that no other match has."""

from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass, field, replace
from hashlib import sha256
from multiprocessing.connection import Connection
from pathlib import Path

from tableside.errors import Refusal
from tableside.parts import Notated
from tableside.step import Json
from tableside_cli.battle.plan import Plan
from tableside_cli.battle.playing import Dealer, Outcome
from tableside_cli.battle.standings import Standings, Tally
from tableside_cli.battle.transcripts import Transcript, write_for_player
from tableside_cli.contest.entrants import Entrant
from tableside_cli.contest.files import write_file
from tableside_cli.contest.terms import Terms
from tableside_cli.contest.timekeeper import Timekeeper, Timing
from tableside_cli.intervals import Mean
from tableside_cli.strategies.learner import Learner
from tableside_cli.strategies.user_file import UserStrategy

HIGHLIGHTS = 3
MOVES_WORTH_WATCHING = 8


@dataclass(frozen=True, slots=True)
class Seat:
    id: int
    """The number in its `player_id`, which it keeps through the contest."""
    entrant: Entrant
    hands_folder: Path | None = None
    seems_dead: bool = False


@dataclass(frozen=True, slots=True)
class Match:
    number: int
    terms: Terms
    seats: list[Seat]
    seed: int
    is_quiet: bool = True
    """Whether what the files print is dropped."""


@dataclass(frozen=True, slots=True)
class Showing:
    """How one entrant did in one match."""

    name: str
    tally: Tally
    timing: Timing


@dataclass(frozen=True, slots=True)
class Result:
    """These fields are stored, so that a contest can be resumed."""

    number: int
    games: int
    showings: list[Showing]
    gaps: list[tuple[str, str, Mean]]
    """For each pair, the first's score less the second's."""


@dataclass(frozen=True, slots=True)
class Highlight:
    """A game to show. Its cards are a secret until the whole match is over and saved."""

    seats: list[str]
    card_seed: int
    moves: list[tuple[int, Json]]
    scores: list[float]

    @property
    def interest(self) -> tuple[int, float]:
        return min(len(self.moves), MOVES_WORTH_WATCHING), max(self.scores)


@dataclass(slots=True)
class Played:
    result: Result
    highlights: list[Highlight] = field(default_factory=list)


def match_seed(contest_seed: int, number: int, attempt: int) -> int:
    """No match's cards say anything about another's."""
    return int.from_bytes(sha256(f"{contest_seed} {number} {attempt}".encode()).digest())


def play(match: Match, remotes: Mapping[str, Learner]) -> Played:
    plan, keepers = _plan(match), _timekeepers(match, remotes)
    outcomes: dict[int, Outcome] = {}
    hands: dict[Seat, list[str]] = {seat: [] for seat in match.seats if seat.hands_folder}
    highlights: dict[int, Highlight] = {}
    with closing(Dealer(plan, keepers)) as dealer:
        for number in (each for leg in range(plan.leg_count()) for each in plan.leg(leg)):
            outcomes[number], transcript = dealer.play_and_record(number)
            # An entrant knows its games in the order that it played them.
            transcript = replace(transcript, number=len(outcomes))
            for seat, written in hands.items():
                written.append(write_for_player(transcript, f"p{seat.id}"))
            if not transcript.forfeits:
                _keep_best(highlights, _highlight(match, transcript, dealer.card_seed(number)))
    # Only now, since a file could read in one leg what was dealt in the one before.
    for seat, written in hands.items():
        _save_hands(match, seat, "".join(written))
    return Played(_result(match, plan, outcomes, keepers), list(highlights.values()))


def work(connection: Connection) -> None:
    """In a worker process, for matches with no remote bot."""
    while True:
        try:
            connection.send(play(connection.recv(), {}))
        except Refusal as refusal:
            connection.send(refusal)


def _plan(match: Match) -> Plan:
    entrants = [seat.entrant for seat in match.seats]
    return match.terms.plan(
        [entrant.strategy for entrant in entrants],
        match.seed,
        [seat.id for seat in match.seats],
        # A remote bot cannot be made to forget.
        fresh=any(entrant.is_remote for entrant in entrants),
    )


def _timekeepers(match: Match, remotes: Mapping[str, Learner]) -> dict[int, Timekeeper]:
    keepers, seconds = {}, match.terms.move_seconds
    for index, seat in enumerate(match.seats):
        named = seat.entrant.strategy
        if seat.entrant.is_remote:
            learner = remotes[seat.entrant.name]
        elif named.file:
            learner = UserStrategy(named.file, named.name, seconds, is_quiet=match.is_quiet)
        else:
            continue
        keepers[index] = Timekeeper(learner, match.terms, seems_dead=seat.seems_dead)
    return keepers


def _highlight(match: Match, transcript: Transcript, card_seed: int) -> Highlight:
    names = {f"p{seat.id}": seat.entrant.name for seat in match.seats}
    players = [player.id for player in transcript.room.players]
    return Highlight(
        [names[player] for player in players],
        card_seed,
        [(players.index(player), move) for player, move in transcript.moves],
        [transcript.scores[player] for player in players],
    )


def _keep_best(by_cards: dict[int, Highlight], new: Highlight) -> None:
    by_cards.setdefault(new.card_seed, new)
    if len(by_cards) > HIGHLIGHTS:
        del by_cards[min(by_cards.values(), key=lambda each: each.interest).card_seed]


def _save_hands(match: Match, seat: Seat, text: str) -> None:
    assert seat.hands_folder
    suffix = "phhs" if issubclass(match.terms.rules, Notated) else "jsonl"
    write_file(seat.hands_folder / f"match-{match.number}.{suffix}", text)


def _result(
    match: Match, plan: Plan, outcomes: dict[int, Outcome], keepers: dict[int, Timekeeper]
) -> Result:
    standings, names = Standings(plan), [seat.entrant.name for seat in match.seats]
    for number, position in sorted((number, at) for at, number in enumerate(outcomes, 1)):
        standings.add(outcomes[number], shown_as=position)
    showings = [
        Showing(names[index], tally, keepers[index].timing if index in keepers else Timing())
        for index, tally in enumerate(standings.tallies)
    ]
    gaps = [(names[first], names[second], gap) for (first, second), gap in standings.gaps.items()]
    return Result(match.number, plan.games, showings, gaps)
