"""Whether to fold, call or raise, at any limit, given what a `Model` makes of the cards."""

from dataclasses import dataclass
from math import prod

from tableside.games.poker.bots.any_variant import reading
from tableside.games.poker.bots.any_variant.model import Model
from tableside.games.poker.bots.any_variant.sight import Sight
from tableside.games.poker.bots.holdings import opening_percent
from tableside.games.poker.bots.situation import Situation
from tableside.games.poker.bots.wagers import edge_of, give_up, raise_by, stay
from tableside.step import Json

USUAL_POTS = 0.7
EFFORT_FOR_A_BIG_CALL = 3
TINY_PRICE = 0.1
"""As a share of the pot. A wrong fold then costs far more than a wrong call."""


@dataclass(frozen=True, slots=True)
class Prospects:
    equity: float
    rivals: int
    may_fold: float
    """The chance that all of them look at their cards, and so could be bluffed."""
    never_fold: float
    """The chance that none does."""

    @property
    def edge(self) -> float:
        return edge_of(self.equity, self.rivals)


def bring_in(model: Model) -> Json:
    """Completing at once gives a good hand away, so it does so only now and then."""
    now = model.sight.now
    if now.raise_range and model.rng.random() < 0.3 and model.standing() < 10:
        return {"type": "raise", "to": now.raise_range[0]}
    return {"type": "bring_in"}


def bet(model: Model) -> Json:
    sight, now = model.sight, model.sight.now
    if not now.street and not now.raises:
        return _open(sight, model.standing())
    prospects = _prospects(model)
    if now.is_war and not sight.is_fixed_limit:
        return _end_war(sight, prospects)
    if not now.street and _is_too_weak_to_start(model, prospects):
        return give_up(now)
    if now.to_call:
        return _answer_bet(sight, prospects, model.rng.random())
    return _bet_or_check(sight, prospects, model.rng.random())


def _prospects(model: Model) -> Prospects:
    now = model.sight.now
    is_big = now.to_call > max(now.stack, now.pot) / 4
    effort = EFFORT_FOR_A_BIG_CALL if is_big and len(now.rivals) <= 3 else 1
    ranges = reading.read(model, now.rivals, effort)
    can_all_fold = all(other.stack for other in now.opponents)
    return Prospects(
        equity=reading.equity(model, now.cards, ranges, effort),
        rivals=len(ranges),
        may_fold=can_all_fold * prod(1 - each.stubborn for each in ranges),
        never_fold=prod(each.stubborn for each in ranges),
    )


def _open(sight: Sight, standing: int) -> Json:
    """Nobody has raised yet. It limps with some hands, as people do at home."""
    now = sight.now
    limpers = sum(other.has_put_in for other in now.opponents)
    waiting = sum(not other.moves and other.stack > 0 for other in now.opponents)
    percent = 0.85 * opening_percent(waiting)
    if limpers:
        percent = min(percent, opening_percent(0)) * 0.9 ** (limpers - 1)

    if now.is_short and not sight.is_fixed_limit:
        pots_held = max(now.stack / now.pot, 0.5)
        if standing < percent * (4 / pots_held) ** 0.5:
            return raise_by(now, now.stack if pots_held < 5 else 1.0)
    elif standing < percent:
        return raise_by(now, 1.0 if limpers else USUAL_POTS)
    price = now.to_call / (now.pot + now.to_call)
    worth_a_look = max(percent + 10, 100 * (1 - (2.5 if limpers or waiting < 2 else 5) * price))
    return stay(now) if standing < worth_a_look or now.stack <= now.to_call else give_up(now)


def _is_too_weak_to_start(model: Model, prospects: Prospects) -> bool:
    """With every card to come, rubbish has fair equity, but it can seldom pay its way that far."""
    now = model.sight.now
    price = now.to_call / (now.pot + now.to_call)
    playable = 100 * (1 - 1.4 * price * (1 - prospects.never_fold / 2))
    return not _is_last_call(now) and model.standing() > playable


def _is_last_call(now: Situation) -> bool:
    return now.to_call >= now.stack or not any(other.stack for other in now.opponents)


def _end_war(sight: Sight, prospects: Prospects) -> Json:
    """Each call looks cheap but buys only another raise, so the true price is the whole stack."""
    now = sight.now
    final_pot = now.pot + now.stack + sum(min(other.stack, now.stack) for other in now.rivals)
    if prospects.equity > 1.05 * now.stack / final_pot:
        return raise_by(now, now.stack)
    return give_up(now)


def _answer_bet(sight: Sight, prospects: Prospects, whim: float) -> Json:
    now, edge = sight.now, prospects.edge
    is_worth_calling = _is_worth_calling(sight, prospects)
    if is_worth_calling and edge > _edge_to_raise(sight, prospects):
        return raise_by(now, 1.0)
    if now.raises == 1 and prospects.rivals == 1 and now.stack > 4 * (now.pot + now.to_call):
        # A hand that may yet improve is the best to bluff with.
        may_improve = now.street and sight.streets_left and edge > -0.15
        bluffs = 0.12 if may_improve else 0.04 * (edge > -0.1 or not sight.streets_left)
        if whim < bluffs * prospects.may_fold**2 / sight.parts:
            return raise_by(now, USUAL_POTS)
    return stay(now) if is_worth_calling else give_up(now)


def _is_worth_calling(sight: Sight, prospects: Prospects) -> bool:
    now = sight.now
    # Our equity is against all of them, so count on most of the calls that they have yet to make.
    level = now.bet + now.to_call
    to_come = sum(min(max(0, level - other.bet), other.stack) for other in now.rivals)
    price = now.to_call / (now.pot + now.to_call + 0.7 * to_come)
    if price < TINY_PRICE:
        price /= 2
    elif now.to_call > now.stack / 2 and not now.is_short:
        # A deep stack is not staked on an edge that is within the error of the estimate.
        price *= 1.05
    unheard = len(now.opponents) - prospects.rivals
    return prospects.equity * _realised(sight, prospects) * 0.97**unheard > price


def _realised(sight: Sight, prospects: Prospects) -> float:
    """The part of its equity that a hand keeps, when later bets may drive it out."""
    now = sight.now
    if _is_last_call(now):
        return 1.0
    # In stud the up cards decide who acts last.
    acts_last = now.in_position and sight.variant.family != "stud"
    kept = (0.92 if acts_last or sight.is_fixed_limit else 0.89) ** sight.streets_left
    return min(1.0, kept + max(0.0, prospects.edge + 0.1))


def _edge_to_raise(sight: Sight, prospects: Prospects) -> float:
    """Whoever calls a raise holds better than whoever bet, unless they call with anything."""
    now = sight.now
    if not now.street:
        against_sound = 0.04
    elif sight.is_fixed_limit:
        against_sound = 0.08 if sight.streets_left else 0.18
    else:
        against_sound = 0.17 if sight.streets_left else 0.26
    # This grows without bound, so that two good hands do not raise each other for ever.
    return max(0.06, against_sound * (1 - prospects.never_fold)) + 0.035 * (now.raises - 1)


def _bet_or_check(sight: Sight, prospects: Prospects, whim: float) -> Json:
    now, edge, may_fold = sight.now, prospects.edge, prospects.may_fold
    # A player who can fold pays off only with good hands, the more so for a large bet.
    caution = (0.08 if sight.streets_left else 0.2) * (0.5 if sight.is_fixed_limit else 1)
    if edge > 0.03 + caution * may_fold:
        return raise_by(now, 1.0 if edge > 0.25 and whim < 0.6 else USUAL_POTS)

    if sight.streets_left:
        bluffs = (0.4 if edge > -0.15 else 0.12) * (1.5 if now.raised_last else 1)
    else:
        # A hand that may win a showdown gains nothing by bluffing, and a small bet is often called.
        bluffs = (prospects.equity < 0.2) * (0.15 if sight.is_fixed_limit else 0.3)
    chance = bluffs * may_fold**2 / prospects.rivals / sight.parts
    is_cheap = sight.is_fixed_limit or now.stack > 2 * now.pot
    if prospects.rivals <= 2 and is_cheap and whim < chance:
        return raise_by(now, 1.0 if whim < chance / 4 else USUAL_POTS)
    return stay(now)
