"""Playing one game of a battle, with the views that the API would give."""

from collections.abc import Collection
from dataclasses import dataclass
from random import Random

from tableside.errors import Invalid, Refusal
from tableside.game import Game, Strategy
from tableside.parts import Timed
from tableside.room import view
from tableside.room.model import Room
from tableside.step import Json, PlayerId, Step
from tableside_cli.battle import scoring
from tableside_cli.battle.plan import Plan
from tableside_cli.battle.transcripts import Transcript, write_up
from tableside_cli.strategies.faults import Cause, Fault, ask, illegal
from tableside_cli.strategies.naming import numbered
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


class Dealer:
    """Plays a plan's games in this process."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._built_in = plan.rules.bots()
        self._users = {
            entrant: UserStrategy(named.file, named.name, plan.move_seconds)
            for entrant, named in enumerate(plan.entrants)
            if named.file
        }
        self._names = numbered([named.name for named in plan.entrants])

        # Hashed, so that battles with nearby seeds share no cards.
        self._first_seed = Random(str(plan.seed)).getrandbits(63)
        self._cards, self._whims = Random(), Random()
        self._surroundings: dict[int, Json] = {}

    def check(self) -> None:
        """Refuse settings, seats or files that no game could be played with."""
        self._seat(0, Step(0, self._cards))
        for strategy in self._users.values():
            strategy.load()

    def close(self) -> None:
        for strategy in self._users.values():
            strategy.close()

    def play_all(self, numbers: range, timeouts: list[int]) -> list[Outcome]:
        """`timeouts` is each entrant's count in the games before these."""
        outcomes = []
        for number in numbers:
            barred = [entrant for entrant, count in enumerate(timeouts) if count >= MAX_TIMEOUTS]
            outcomes.append(self.play(number, barred))
            timeouts = add_timeouts(timeouts, outcomes[-1:])
        return outcomes

    def play(self, number: int, barred: Collection[int] = ()) -> Outcome:
        plan = self._plan
        # The cards have a generator of their own, so that no strategy's choices can change them.
        self._cards.seed(self._first_seed + 2 * plan.shuffle(number))
        self._whims.seed(self._first_seed + 2 * number + 1)
        step = Step(0, self._cards)
        room, entrants = self._seat(number, step)
        players = {player.id: player for player in room.players}
        strategies = {player: self._strategy(e, e in barred) for player, e in entrants.items()}
        forfeits: dict[PlayerId, Forfeit] = {}
        moves: list[tuple[PlayerId, Json]] = []
        game, is_shared = room.game, scoring.scores_shares(plan.rules)

        room.start(step)
        around = self._surroundings_of(room, first_entrant=plan.seating(number)[0])
        while not (game.finished or (is_shared and len(forfeits) == len(players) - 1)):
            player = game.to_act()
            if player is None:
                _wait(game, step)
            elif player in forfeits:
                scoring.move_for_forfeit(game, step)
            else:
                seen = {**around, **view.play(room, players[player], step.now_ms)}
                try:
                    moves.append((player, _move(game, strategies[player], seen, step)))
                except Fault as fault:
                    forfeits[player] = Forfeit(entrants[player], fault.cause, fault.detail)
            room.version += 1

        scores = scoring.scores(game, forfeits)
        by_entrant = sorted(entrants, key=entrants.__getitem__)
        outcome = Outcome([scores[player] for player in by_entrant], list(forfeits.values()))
        if plan.keep_hands:
            faults = {player: forfeit.detail for player, forfeit in forfeits.items()}
            outcome.transcript = write_up(Transcript(number + 1, room, step, moves, faults, scores))
        return outcome

    def _seat(self, number: int, step: Step) -> tuple[Room, dict[PlayerId, int]]:
        plan = self._plan
        room = Room(game_id="BATTLE", name="Battle", game=plan.rules.create(plan.settings))
        entrants = {
            room.seat(step, self._names[entrant], bot=plan.entrants[entrant].name).id: entrant
            for entrant in plan.seating(number)
        }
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
        if user := self._users.get(entrant):
            user.seed(self._whims.getrandbits(64))
            return user
        return self._built_in[self._plan.entrants[entrant].name].make(self._whims)


def add_timeouts(timeouts: list[int], outcomes: list[Outcome]) -> list[int]:
    late = [f.entrant for outcome in outcomes for f in outcome.forfeits if f.cause == "timeout"]
    if not late:
        return timeouts
    return [min(count + late.count(e), MAX_TIMEOUTS) for e, count in enumerate(timeouts)]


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
