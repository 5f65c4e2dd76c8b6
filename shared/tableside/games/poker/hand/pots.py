"""The chips in the middle: uncalled bets, side pots and splits."""

from collections import Counter
from collections.abc import Sequence

from tableside.games.poker.hand.state import Hand, Part, Pot, Seat
from tableside.games.poker.variants.variant import Half


def pots(hand: Hand) -> list[Pot]:
    """The main pot, then the side pots. Until the hand is paid they add up to `hand.pot`."""
    if hand.finished:
        return hand.awards
    if len(hand.able) == len(hand.live):
        return [Pot(amount, list(hand.live))] if (amount := hand.pot) else []
    gathered = [paid - bet for paid, bet in zip(hand.paid, hand.bets, strict=True)]
    caps = sorted({hand.paid[seat] for seat in hand.live if not hand.stacks[seat]})
    dead = sum(hand.dead)
    found = []
    taken = 0
    for cap in caps:
        reached = dead + sum([chips if chips < cap else cap for chips in gathered])
        if reached > taken:
            seats = [seat for seat in hand.live if hand.stacks[seat] or hand.paid[seat] >= cap]
            found.append(Pot(reached - taken, seats))
            taken = reached
    if rest := dead + sum(gathered) - taken:
        if seats := [seat for seat in hand.live if hand.stacks[seat]]:
            found.append(Pot(rest, seats))
        else:
            # Only unequal antes can leave folded chips above every live stake.
            found[-1].amount += rest
    return found


def return_uncalled(hand: Hand) -> None:
    """Give back what nobody matched. The bets must have been gathered."""
    *_, matched, most = sorted(hand.paid)
    if most > matched:
        seat = hand.paid.index(most)
        hand.paid[seat] = matched
        hand.stacks[seat] += most - matched
        hand.uncalled = (seat, most - matched)


def pot_parts(hand: Hand) -> list[tuple[int, Half]]:
    """What a pot is played for: each board in turn, and its high half before its low."""
    return [(board, half) for board in range(len(hand.boards)) for half in hand.variant.halves]


def pay(hand: Hand, pot: Pot, winners: Sequence[Sequence[Seat]]) -> None:
    """Split one pot. `winners` has one entry for all of it, or one for each of `pot_parts`.

    Odd chips go to the first board, then to the high half, and then one each to the winners in the
    order given. A low half that has no winner goes with the high.
    """
    if len(winners) == 1:
        pot.winners, pot.shares = _share(pot.amount, winners[0])
    else:
        pot.parts = _divide(hand, pot.amount, winners)
        won: Counter[Seat] = Counter()
        for part in pot.parts:
            won.update(dict(zip(part.winners, part.shares, strict=True)))
        pot.winners = sorted(won)
        pot.shares = [won[seat] for seat in pot.winners]
    for seat, chips in zip(pot.winners, pot.shares, strict=True):
        hand.stacks[seat] += chips
    hand.awards.append(pot)


def _divide(hand: Hand, amount: int, winners: Sequence[Sequence[Seat]]) -> list[Part]:
    named = dict(zip(pot_parts(hand), winners, strict=True))
    parts = []
    for board, of_board in enumerate(_evenly(amount, len(hand.boards))):
        halves = [half for half in hand.variant.halves if named.get((board, half))]
        for half, chips in zip(halves, _evenly(of_board, len(halves)), strict=True):
            parts.append(Part(board, half, *_share(chips, named[board, half])))
    return parts


def _share(amount: int, winners: Sequence[Seat]) -> tuple[list[Seat], list[int]]:
    """The winners from the left of the button, and the chips of each."""
    if len(winners) == 1:
        return [winners[0]], [amount]
    taken = sorted(zip(winners, _evenly(amount, len(winners)), strict=True))
    return [seat for seat, _ in taken], [chips for _, chips in taken]


def _evenly(amount: int, ways: int) -> list[int]:
    share, odd_chips = divmod(amount, ways)
    return [share + 1] * odd_chips + [share] * (ways - odd_chips)


def winnings(hand: Hand) -> list[int]:
    """What each seat took from the pots, its own chips included. A returned bet is no win."""
    won = [0] * len(hand.stacks)
    for pot in hand.awards:
        for seat, chips in zip(pot.winners, pot.shares, strict=True):
            won[seat] += chips
    return won


def last_pot_winners(paid: Sequence[Pot], seat: Seat) -> list[Seat]:
    """Who knocked a seat out: the winners of the pot that held its last chips, but not of a low."""
    pot = next((pot for pot in reversed(paid) if seat in pot.seats), None)
    if pot is None:
        return []
    highs = {winner for part in pot.parts if part.half == "high" for winner in part.winners}
    return sorted(highs) or pot.winners


def stack_risked(hand: Hand, seat: Seat) -> int:
    """A big-blind ante is paid for the whole table, so it is no part of the payer's stack."""
    return hand.starting_stacks[seat] - hand.dead[seat]
