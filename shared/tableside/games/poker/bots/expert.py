"""The house player at no-limit Hold'em. It remembers nothing between moves."""

from math import prod
from random import Random

from tableside.games.poker.bots import ranges
from tableside.games.poker.bots.holdings import grade, has_draw, opening_percent
from tableside.games.poker.bots.situation import Opponent, Situation
from tableside.games.poker.bots.wagers import edge_of, give_up, raise_by, stay
from tableside.step import Json

TRIALS, TRIALS_FOR_A_BIG_CALL = 200, 800
"""Run-outs behind an estimate of equity: counted, not timed, so that a seed repeats."""
OPENING_POTS = 0.55
VALUE_POTS = 0.7
SURELY = 0.8
"""A chance that is enough to act on."""


def expert(rng: Random, view: Json) -> Json:
    now = Situation.of(view)
    if not now.board and not now.raises:
        return open_pot(now)
    held = ranges_faced(now)
    return choose(now, ranges.equity(now.cards, now.board, held, trials_for(now), rng), held, rng)


def ranges_faced(now: Situation) -> list[ranges.Range]:
    moves = [other.moves for other in now.rivals]
    return ranges.read(moves, now.board, now.cards, now.players_dealt, now.folded)


def trials_for(now: Situation) -> int:
    return TRIALS_FOR_A_BIG_CALL if now.is_war or now.to_call > now.stack / 4 else TRIALS


def choose(now: Situation, equity: float, held: list[ranges.Range], rng: Random) -> Json:
    """Once the pot has been raised, or the flop has come."""
    if now.is_war:
        return _end_war(now, equity, now.rivals)
    if now.to_call:
        return _answer_bet(now, equity, held, rng)
    return _bet_or_check(now, equity, held, rng)


def open_pot(now: Situation) -> Json:
    """Nobody has raised yet."""
    limpers = sum(other.has_put_in for other in now.opponents)
    waiting = sum(not other.moves and other.stack > 0 for other in now.opponents)
    standing = grade(now.cards)
    percent: float = opening_percent(waiting)
    if limpers:
        percent = min(percent, opening_percent(0)) * 0.9 ** (limpers - 1)

    if now.is_short:
        # The fewer pots a stack holds, the less it risks and the sooner the blinds will take it.
        pots_held = max(now.stack / now.pot, 0.5)
        if standing < percent * (4 / pots_held) ** 0.5 or now.stack <= now.to_call <= now.pot / 3:
            return raise_by(now, now.stack)
    elif standing < percent:
        return raise_by(now, 1.0 if limpers else OPENING_POTS)
    elif limpers and standing < 100 * (1 - 4.5 * now.to_call / (now.pot + now.to_call)):
        return stay(now)
    return give_up(now)


def _end_war(now: Situation, equity: float, rivals: list[Opponent]) -> Json:
    """Each call looks cheap but buys only another raise, so the true price is the whole stack."""
    final_pot = now.pot + now.stack + sum(min(other.stack, now.stack) for other in rivals)
    if equity > 1.05 * now.stack / final_pot:
        return raise_by(now, now.stack)
    return give_up(now)


def _answer_bet(now: Situation, equity: float, held: list[ranges.Range], rng: Random) -> Json:
    price = now.to_call / (now.pot + now.to_call)
    if now.to_call > now.stack / 2 and not now.is_short:
        # A deep stack is not staked on an edge that is within the error of the estimate.
        price *= 1.03
    is_final = now.to_call >= now.stack or not any(other.stack for other in now.opponents)
    unheard = len(now.opponents) - len(held)
    is_worth_calling = equity * _realised(now, equity, held, is_final) * 0.97**unheard > price

    if now.is_short and not now.board and not is_final:
        all_in_price = now.stack / (now.pot + 2 * now.stack - now.to_call)
        if equity * 0.97**unheard > all_in_price:
            return raise_by(now, now.stack)
        return stay(now) if is_worth_calling and now.to_call < now.stack / 5 else give_up(now)

    # Those who never fold call a raise with all that they hold, so a small edge is enough.
    if prod(each.stubborn for each in held) > SURELY and edge_of(equity, len(held)) > 0.125 / len(
        held
    ):
        return raise_by(now, 1.0)
    # Whoever calls a raise holds better than whoever bet, the more so with each raise.
    edge = (0.22 if now.board else 0.05) + 0.03 * min(now.raises, 3)
    if edge_of(equity, len(held)) > edge and is_worth_calling:
        return raise_by(now, 1.0)
    if now.raises == 1 and len(held) == 1 and now.stack > 4 * (now.pot + now.to_call):
        bluffs = 0.5 if _has_outs(now) else 0.1 * (not is_worth_calling and len(now.board) >= 3)
        if rng.random() < bluffs * _all_may_fold(now, held) ** 2:
            return raise_by(now, VALUE_POTS)
    return stay(now) if is_worth_calling else give_up(now)


def _bet_or_check(now: Situation, equity: float, held: list[ranges.Range], rng: Random) -> Json:
    edge, may_fold = edge_of(equity, len(held)), _all_may_fold(now, held)
    is_river = len(now.board) == 5
    # A player who can fold pays off only with good hands, so value against them must be clearer.
    if edge > 0.04 + (0.2 if is_river else 0.1) * may_fold:
        return raise_by(now, 1.0 if edge > 0.25 and rng.random() < 0.8 else VALUE_POTS)

    if _has_outs(now):
        bluffs = 0.7
    elif is_river:
        bluffs = 0.35 * (equity < 0.25)
    elif len(now.board) == 3:
        bluffs = 0.6 if now.raised_last else 0.25
    else:
        bluffs = 0.3
    if len(held) <= 2 and rng.random() < bluffs * may_fold**2 / len(held):
        return raise_by(now, 1.0 if rng.random() < 0.15 else VALUE_POTS)
    return stay(now)


def _realised(now: Situation, equity: float, held: list[ranges.Range], is_final: bool) -> float:
    """The part of its equity that a hand keeps, when later bets may drive it out."""
    if is_final or len(now.board) == 5:
        return 1.0
    if now.board and has_draw(now.cards, now.board):
        return 0.95
    kept = 0.85 if now.in_position else 0.75
    return min(1.0, kept + max(0.0, edge_of(equity, len(held)) + 0.1))


def _all_may_fold(now: Situation, held: list[ranges.Range]) -> float:
    if not all(other.stack for other in now.opponents):
        return 0.0
    return prod(1 - each.stubborn for each in held)


def _has_outs(now: Situation) -> bool:
    """Whether a bluff that is called can still make the best hand."""
    if now.board:
        return has_draw(now.cards, now.board)
    return now.cards[0] % 4 == now.cards[1] % 4 and grade(now.cards) < 100 / now.players_dealt + 10
