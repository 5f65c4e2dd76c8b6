"""Short stacks near the money, where chips that are won count for less than chips that are lost.

The policy plays for chips. Here, before the flop, a small game of all in or fold is solved instead,
in which a stack is worth its share of the prizes by the independent chip model.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from tableside.games.poker.bots.master.betting import COLD, Betting
from tableside.games.poker.bots.master.decision import COMMITTED_POTS, Decision, Mix
from tableside.games.poker.bots.master.features import STARTING_SHARES
from tableside.games.poker.bots.master.policy import Policy
from tableside.money.prizes import by_icm
from tableside.step import Json

SHORT_BIG_BLINDS = 13
PLACES_FROM_THE_MONEY = 2
STEPS = 16
WHOLE_POOL = 10**6
RAISED_AGAIN_SHARE = 0.1
"""Of all holdings, those put on an all-in that follows someone else's raise or call."""
DEEP_SHARE = 0.05
"""The most that are put on an all-in by a stack that is not short."""


def mix_near_the_money(policy: Policy, decision: Decision, view: Json, bucket: int) -> Mix | None:
    """None unless the choice is between going all in and folding, and the prizes bear on it."""
    now, seat, state = decision.now, decision.seat, view["state"]
    if now.street or not (prizes := _prizes_at_stake(state)) or _has_rebuys_open(view):
        return None
    race = _race(policy, decision, state, prizes)
    entered = [other for other in range(now.seats) if now.role[other] != COLD]
    rivals = [other for other in entered if other != seat and not now.folded[other]]
    short = SHORT_BIG_BLINDS * state["big_blind"]

    if not entered and (behind := _behind(now, seat)):
        if max(race.at_stake(seat, other) for other in behind) > short:
            return None
        stays = race.gains_by_pushing(seat, behind)[bucket] > 0
        return {decision.all_in() if stays else decision.give_up(): 1.0}

    raiser = now.aggressor[0]
    if rivals != [raiser]:
        return None
    kept_back = race.at_stake(seat, raiser) - now.high_bet
    if kept_back >= COMMITTED_POTS * now.pot:
        return None
    if race.at_stake(seat, raiser) > 2 * short:
        pushed = DEEP_SHARE
    elif entered == [raiser]:
        added = next(each["amount"] for each in state["actions"] if each["type"] == "raise")
        before = race.before_raise(raiser, now.bet[raiser] - added)
        pushed = _share_above(before.gains_by_pushing(raiser, _behind(now, raiser)), 0)
    else:
        pushed = RAISED_AGAIN_SHARE
    if policy.against_best(pushed)[bucket] <= race.share_needed(seat, raiser):
        return {decision.give_up(): 1.0}
    return {decision.all_in() if kept_back > 0 else decision.stay(): 1.0}


def _has_rebuys_open(view: Json) -> bool:
    """Whoever busts may then come back, so nobody is near the money."""
    return "settings" in view and view["state"]["level"] <= view["settings"]["rebuy_levels"]


def _prizes_at_stake(state: Json) -> tuple[int, ...]:
    """One for each player left. None if it is far from the money, or chips are as good a guide."""
    left = sum(seat["status"] != "busted" for seat in state["seats"])
    percents = [each["percent"] for each in state.get("payouts") or ()]
    if left < 3 or not percents:
        return ()
    if (field := state.get("tournament")) and field["remaining"] > left:
        percents = _for_one_table(percents, field, left)
    if left > len(percents) + PLACES_FROM_THE_MONEY:
        return ()
    percents = (percents + [0] * left)[:left]
    unsure = [percent - min(percents) for percent in percents]
    if not any(unsure[1:]):
        return ()
    return tuple(round(WHOLE_POOL * each / sum(unsure)) for each in unsure)


def _for_one_table(percents: list[float], field: Json, left: int) -> list[float]:
    """The other tables' stacks are not in the view, so this table stands for the whole field.

    Its first place is the field's first, and its last is the field's next to go out.
    """
    # A table is told only of the highest prizes.
    if (unlisted := field["paid_places"] - len(percents)) > 0:
        percents = percents + [max(0, 100 - sum(percents)) / unlisted] * unlisted
    places = (round(place * (field["remaining"] - 1) / (left - 1)) for place in range(left))
    return [percents[place] for place in places if place < len(percents)]


def _race(policy: Policy, decision: Decision, state: Json, prizes: tuple[int, ...]) -> "_Race":
    """Someone who is all in by a blind or an ante may yet win, so those chips stay theirs."""
    now = decision.now
    behind, bets, pot = list(now.stack), list(now.bet), now.pot
    for post in state["posts"]:
        seat = decision.players.index(post["player_id"])
        if not now.stack[seat] and now.role[seat] == COLD:
            behind[seat] += post["amount"]
            bets[seat] = 0
            pot -= post["amount"]
    waiting = [each["stack"] for each in state["seats"] if each["status"] == "waiting"]
    return _Race(policy, behind + waiting, bets, pot, prizes)


def _behind(now: Betting, seat: int) -> list[int]:
    """Who had a turn to come at this seat's first. The big blind is last."""
    order = [*range(2, now.seats), 0, 1] if now.seats > 2 else [1, 0]
    return [other for other in order[order.index(seat) + 1 :] if now.stack[other]]


def _share_above(values: Iterable[float], least: float) -> float:
    return sum(share for share, value in zip(STARTING_SHARES, values, strict=True) if value > least)


@dataclass(frozen=True, slots=True)
class _Race:
    """At most two players stay in. All that the others have put in is dead."""

    policy: Policy
    behind: Sequence[int]
    """Each seat's chips if it folds, and then those of anyone who was not dealt in."""
    bets: Sequence[int]
    pot: int
    prizes: tuple[int, ...]

    def before_raise(self, raiser: int, posted: int) -> "_Race":
        behind, bets, added = list(self.behind), list(self.bets), self.bets[raiser] - posted
        behind[raiser] += added
        bets[raiser] = posted
        return replace(self, behind=behind, bets=bets, pot=self.pot - added)

    def at_stake(self, one: int, other: int) -> int:
        return min(self.behind[seat] + self.bets[seat] for seat in (one, other))

    def share_needed(self, caller: int, pusher: int) -> float:
        """The chance of winning at which a call is as good as a fold."""
        folded = self._worth(self._uncalled(pusher))[caller]
        won, lost = (
            self._worth(self._called(*pair))[caller]
            for pair in ((caller, pusher), (pusher, caller))
        )
        return (folded - lost) / max(won - lost, 1)

    def gains_by_pushing(self, pusher: int, callers: Sequence[int]) -> list[float]:
        """For each starting bucket, over folding. Each side answers the other's average so far."""
        folded = self._worth(self._uncalled(callers[-1]))[pusher]
        stolen = self._worth(self._uncalled(pusher))[pusher] - folded
        fights = [
            (
                self.share_needed(caller, pusher),
                self._worth(self._called(pusher, caller))[pusher] - folded,
                self._worth(self._called(caller, pusher))[pusher] - folded,
            )
            for caller in callers
        ]
        pushed = 0.3
        for step in range(STEPS):
            gains, reached = [0.0] * len(STARTING_SHARES), 1.0
            for needed, won, lost in fights:
                calls = _share_above(self.policy.against_best(pushed), needed)
                outcomes = (
                    lost + share * (won - lost) for share in self.policy.against_best(calls)
                )
                gains = [
                    gain + reached * calls * each
                    for gain, each in zip(gains, outcomes, strict=True)
                ]
                reached *= 1 - calls
            gains = [gain + reached * stolen for gain in gains]
            pushed += (_share_above(gains, 0) - pushed) / (step + 2)
        return gains

    def _uncalled(self, winner: int) -> list[int]:
        stacks = list(self.behind)
        stacks[winner] += self.pot
        return stacks

    def _called(self, winner: int, loser: int) -> list[int]:
        stacks, stake = list(self.behind), self.at_stake(winner, loser)
        stacks[loser] += self.bets[loser] - stake
        stacks[winner] += self.pot + stake - self.bets[loser]
        return stacks

    def _worth(self, stacks: Sequence[int]) -> list[int]:
        """Whoever has no chips takes the next prize from the bottom."""
        alive = tuple(stack for stack in stacks if stack)
        shares = iter(by_icm(alive, self.prizes[: len(alive)]))
        bust = self.prizes[min(len(alive), len(self.prizes) - 1)]
        return [next(shares) if stack else bust for stack in stacks]
