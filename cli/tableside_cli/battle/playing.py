"""Playing one game of a battle, with the views that the API would give."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from random import Random

from tableside.errors import Invalid, Refusal
from tableside.game import Game, Strategy
from tableside.parts import TellsHands, Timed
from tableside.room import view
from tableside.room.members import Player
from tableside.room.model import Room
from tableside.step import Json, PlayerId, Step
from tableside_cli.battle import scoring
from tableside_cli.battle.plan import Plan
from tableside_cli.battle.telling import Past
from tableside_cli.battle.transcripts import Transcript, write_in_full
from tableside_cli.strategies.faults import Cause, Fault, ask, illegal
from tableside_cli.strategies.learner import Learner
from tableside_cli.strategies.user_file import UserStrategy

MAX_TIMEOUTS = 5
"""After this many a strategy is asked no more, so that a battle with an endless loop ends."""


@dataclass(frozen=True, slots=True)
class Forfeit:
    entrant: int
    cause: Cause
    detail: str


@dataclass(slots=True)
class Outcome:
    scores: list[float]
    """By entrant."""
    forfeits: list[Forfeit]
    transcript: str = ""
    slips: list[Forfeit] = field(default_factory=list)
    """Faults in `end_of_hand`, which forfeit nothing."""


class Dealer:
    """Plays a plan's games in this process, in any order. No memory meets a shuffle twice."""

    def __init__(self, plan: Plan, learners: Mapping[int, Learner] | None = None) -> None:
        """`learners` are by entrant, and by default those of the plan's files."""
        self._plan = plan
        self._built_in = plan.rules.bots()
        self._learners = _files(plan) if learners is None else learners
        self._names = plan.names()
        self._ids = plan.ids or range(1, len(plan.entrants) + 1)
        self._pasts = {entrant: Past() for entrant in self._learners}
        self._latest: int | None = None

        # Hashed, so that battles with nearby seeds share no cards.
        self._first_seed = Random(str(plan.seed)).getrandbits(63)
        self._cards, self._whims = Random(), Random()
        self._surroundings: dict[int, Json] = {}

    def check(self) -> None:
        """Refuse settings, seats or files that no game could be played with."""
        self._seat(0, Step(0, self._cards))
        for learner in self._learners.values():
            if isinstance(learner, UserStrategy):
                learner.load()

    def close(self) -> None:
        for learner in self._learners.values():
            learner.close()

    def card_seed(self, number: int) -> int:
        return self._first_seed + 2 * self._plan.shuffle(number)

    def play_all(self, numbers: Iterable[int], timeouts: list[int]) -> Iterator[Outcome]:
        """`timeouts` is each entrant's count in the games played before these."""
        for number in numbers:
            barred = [entrant for entrant, count in enumerate(timeouts) if count >= MAX_TIMEOUTS]
            outcome = self.play(number, barred)
            timeouts = add_timeouts(timeouts, [outcome])
            yield outcome

    def play(self, number: int, barred: Collection[int] = ()) -> Outcome:
        outcome, transcript = self.play_and_record(number, barred)
        if self._plan.keep_hands:
            outcome.transcript = write_in_full(transcript, self._plan.saved_names(number))
        return outcome

    def play_and_record(
        self, number: int, barred: Collection[int] = ()
    ) -> tuple[Outcome, Transcript]:
        plan = self._plan
        self._forget_unless_next(number)
        # The cards have a generator of their own, so that no strategy's choices can change them.
        self._cards.seed(self.card_seed(number))
        self._whims.seed(self._first_seed + 2 * number + 1)
        step = Step(0, self._cards)
        room, entrants = self._seat(number, step)
        players = {player.id: player for player in room.players}
        strategies = {player: self._strategy(e, e in barred) for player, e in entrants.items()}
        told = {e: players[p] for p, e in entrants.items() if e in self._pasts and e not in barred}
        forfeits: dict[PlayerId, Forfeit] = {}
        moves: list[tuple[PlayerId, Json]] = []
        slips: list[Forfeit] = []
        game, is_shared = room.game, scoring.scores_shares(plan.rules)
        has_hands, told_at_turn = bool(told) and isinstance(game, TellsHands), -1

        for entrant in told:
            self._pasts[entrant].begin_game(room)
        room.start(step)
        around = self._surroundings_of(room, first_entrant=plan.seating(number)[0])
        while True:
            # A fault leaves the game as it was, and no hand is told of twice.
            if has_hands and game.turn != told_at_turn:
                told_at_turn = game.turn
                self._tell(room, told, step, slips)
            if game.finished or (is_shared and len(forfeits) == len(players) - 1):
                break
            player = game.to_act()
            if player is None:
                _wait(game, step)
            elif player in forfeits:
                scoring.move_for_forfeit(game, step)
            else:
                seen = {**around, **view.play(room, players[player], step.now_ms)}
                if past := self._pasts.get(entrants[player]):
                    seen = past.added_to(seen)
                try:
                    moves.append((player, _move(game, strategies[player], seen, step)))
                except Fault as fault:
                    forfeits[player] = Forfeit(entrants[player], fault.cause, fault.detail)
                    if learner := self._learners.get(entrants[player]):
                        learner.note_fault(fault)
            room.version += 1
        if not has_hands:
            self._tell(room, told, step, slips)

        scores = scoring.scores(game, forfeits)
        by_entrant = sorted(entrants, key=entrants.__getitem__)
        faults = {player: forfeit.detail for player, forfeit in forfeits.items()}
        return (
            Outcome([scores[player] for player in by_entrant], [*forfeits.values()], slips=slips),
            Transcript(number + 1, room, step, moves, faults, scores),
        )

    def _forget_unless_next(self, number: int) -> None:
        """Only a later game of the same leg is sure to have cards that are new to the learners."""
        latest, self._latest = self._latest, number
        if latest is None or not self._learners:
            return
        if number <= latest or self._plan.leg_of(number) != self._plan.leg_of(latest):
            self.close()
            self._pasts = {entrant: Past() for entrant in self._learners}

    def _tell(self, room: Room, told: dict[int, Player], step: Step, slips: list[Forfeit]) -> None:
        for entrant, player in told.items():
            learner = self._learners[entrant]
            for ending in self._pasts[entrant].endings(room, player, step.now_ms):
                # One slip a game is enough, where a game may have hundreds of hands.
                if learner.listens and all(slip.entrant != entrant for slip in slips):
                    try:
                        learner.end_of_hand(ending())
                    except Fault as fault:
                        slips.append(Forfeit(entrant, fault.cause, fault.detail))

    def _seat(self, number: int, step: Step) -> tuple[Room, dict[PlayerId, int]]:
        plan, entrants = self._plan, {}
        room = Room(game_id="BATTLE", name="Battle", game=plan.rules.create(plan.settings))
        for entrant in plan.seating(number):
            # The room numbers players as they come, but an id must follow its entrant.
            room.players_ever = self._ids[entrant] - 1
            player = room.seat(step, self._names[entrant], bot=plan.entrants[entrant].name)
            entrants[player.id] = entrant
        room.game.seating_chosen = True
        return room, entrants

    def _surroundings_of(self, room: Room, first_entrant: int) -> Json:
        """The same for every game of one seating: nobody comes or goes, and no clock runs."""
        if first_entrant not in self._surroundings:
            seen = view.surroundings(room, room.players[0])
            self._surroundings[first_entrant] = {**seen, "next_change_ms": None}
        return self._surroundings[first_entrant]

    def _strategy(self, entrant: int, is_barred: bool) -> Strategy:
        if is_barred:
            return _not_asked
        if learner := self._learners.get(entrant):
            learner.seed(self._whims.getrandbits(64))
            return learner
        return self._built_in[self._plan.entrants[entrant].name].make(self._whims)


def add_timeouts(timeouts: list[int], outcomes: list[Outcome]) -> list[int]:
    faults = [fault for outcome in outcomes for fault in outcome.forfeits + outcome.slips]
    late = [fault.entrant for fault in faults if fault.cause == "timeout"]
    if not late:
        return timeouts
    return [min(count + late.count(e), MAX_TIMEOUTS) for e, count in enumerate(timeouts)]


def _files(plan: Plan) -> dict[int, Learner]:
    return {
        entrant: UserStrategy(named.file, named.name, plan.move_seconds)
        for entrant, named in enumerate(plan.entrants)
        if named.file
    }


def _not_asked(seen: Json) -> Json:
    raise Fault("timeout", f"It was not asked, having timed out {MAX_TIMEOUTS} times.")


def _move(game: Game, strategy: Strategy, seen: Json, step: Step) -> Json:
    chosen, action = ask(strategy, seen, type(game))
    try:
        action.apply(game, seen["you"], step)
    except Refusal as refusal:
        raise illegal(chosen, refusal.detail) from None
    return chosen


def _wait(game: Game, step: Step) -> None:
    if not isinstance(game, Timed) or not game.deadlines():
        raise Invalid("stalled", "Strategies alone cannot finish a game of {kind}.", kind=game.kind)
    step.now_ms = max(step.now_ms, min(game.deadlines()))
    game.on_deadline(step)
