"""The course of play: dealing a hand, moving it on, paying it out and waiting for the next."""

from tableside.cards import draw
from tableside.clock import to_ms
from tableside.errors import Illegal
from tableside.game import PlayerId, Step, not_your_turn
from tableside.games.poker.formats.cash import game as cash
from tableside.games.poker.formats.tournament import chops as deals
from tableside.games.poker.formats.tournament import entries as tournament
from tableside.games.poker.hand import (
    Hand,
    Rules,
    Stakes,
    act,
    awaits_winners,
    check_or_fold,
    name_winners,
    pack_size,
    start_hand,
    undo,
)
from tableside.games.poker.hand.betting import MOVES
from tableside.games.poker.table import corrections
from tableside.games.poker.table.lineup import line_up, ready_seats
from tableside.games.poker.table.records import HANDS, hand_record
from tableside.games.poker.table.result import run_out_chances
from tableside.games.poker.table.state import PlayedHand, Table

TIMEOUTS_TO_SIT_OUT = 2
MAX_RUN_OUT_STREET_SECONDS = 2
EMPTY_TABLE_DELAY_SECONDS = 1
"""With everyone absent a hand takes no time, so with no delay the dealing would never stop."""
LONGEST_BETTING = 200
"""After this many moves a raise must be all in, which bounds the stored game."""

_DEALT_CARDS = Rules(all_in_only_after=LONGEST_BETTING)
_REAL_CARDS = Rules(all_in_only_after=LONGEST_BETTING, real_cards=True)


def deal(table: Table, step: Step) -> None:
    table.next_hand_ms = None
    table.hand_number += 1
    table.hand_level = table.blind_clock.index
    seats, stakes = line_up(table, step)
    for index, seat in enumerate(seats):
        seat.in_hand = index
    table.dealt = [seat.player for seat in seats]
    _give_cards(table, [seat.stack for seat in seats], stakes, step)


def move(table: Table, player: PlayerId, kind: str, to: int, step: Step) -> None:
    seat = table.seat(player)
    if table.hand is None or seat.in_hand is None:
        raise not_your_turn()
    act(table.hand, seat.in_hand, kind, to)
    seat.timeouts = 0
    _play_on(table, table.hand, step)


def time_out(table: Table, step: Step) -> None:
    hand = _hand_in_play(table)
    seat = table.seat(table.dealt[hand.queue[0]])
    check_or_fold(hand, hand.queue[0])
    # A bot could never sit back in.
    if not table.accounts[seat.player].bot:
        seat.timeouts += 1
        seat.sitting_out = seat.timeouts >= TIMEOUTS_TO_SIT_OUT
    _play_on(table, hand, step)


def carry_on(table: Table, step: Step) -> None:
    """Do what follows from a change to the seats, the clock or the money."""
    if not table.in_play:
        return
    hand = table.hand
    if hand is None:
        _await_next_hand(table, step)
    elif hand.queue and table.seat(table.dealt[hand.queue[0]]).absent:
        _play_on(table, hand, step)
    else:
        deals.refresh(table)


def waiting_for(table: Table) -> str | None:
    """What keeps the table from going on by itself."""
    if not table.in_play:
        return None
    if table.hand:
        return "award" if awaits_winners(table.hand) else None
    if table.offer:
        return "deal"
    if table.blind_clock.on_break:
        return "break"
    if len(ready_seats(table)) < 2:
        return "players" if table.settings.is_cash else "rebuy"
    return None


def award(table: Table, winners: list[list[PlayerId]], step: Step) -> None:
    hand = _hand_in_play(table)
    if any(player not in table.dealt for pot in winners for player in pot):
        raise Illegal("not_in_pot", "Only a player who is in a pot can win it.")
    name_winners(hand, [[table.dealt.index(player) for player in pot] for pot in winners])
    given = [
        " and ".join(
            f"{chips:,} to {step.name(table.dealt[seat])}"
            for seat, chips in zip(pot.winners, pot.shares, strict=True)
        )
        for pot in hand.awards
    ]
    step.announce(
        "The host awarded hand {hand}: {choices}.", hand=table.hand_number, choices="; ".join(given)
    )
    _play_on(table, hand, step)


def moves_to_undo(table: Table) -> int:
    """Back past the checks and folds of the absent, who would only repeat them."""
    for count, (kind, seat, _) in enumerate(reversed(table.hand.log if table.hand else []), 1):
        if kind not in MOVES:
            break
        if kind in ("call", "raise") or not table.seat(table.dealt[seat]).absent:
            return count
    return 0


def undo_move(table: Table, step: Step) -> None:
    hand = _hand_in_play(table)
    count = moves_to_undo(table)
    if not count:
        raise Illegal(
            "cannot_undo",
            "Nobody who is sitting in has moved since cards were last dealt. "
            "You can cancel the hand instead.",
        )
    kind, seat, _ = hand.log[-count]
    for _ in range(count):
        undo(hand)
    table.turn += 1
    step.announce(
        "The host took back {name}'s {kind}.", name=step.name(table.dealt[seat]), kind=kind
    )


def cancel_hand(table: Table, step: Step) -> None:
    hand = _hand_in_play(table)
    step.announce("The host cancelled hand {hand}, and it was dealt again.", hand=table.hand_number)
    _give_cards(table, hand.starting_stacks, hand.stakes, step)


def stop(table: Table, step: Step) -> None:
    """End the game. The seats still hold what they had before an unfinished hand."""
    if table.hand:
        _clear_hand(table, step)
    for seat in table.seats:
        seat.rebuy_by_ms = None
        seat.leaving = False
    table.finished = True
    table.offer = table.next_hand_ms = table.blind_clock.ends_ms = None
    table.blind_clock.on_break = False


def _hand_in_play(table: Table) -> Hand:
    if table.hand is None:
        raise Illegal("no_hand", "No hand is being played.")
    return table.hand


def _give_cards(table: Table, stacks: list[int], stakes: Stakes, step: Step) -> None:
    if table.settings.real_cards:
        table.hand = start_hand(stacks, stakes, (), _REAL_CARDS)
    else:
        pack = draw(step.rng, pack_size(len(stacks)))
        table.hand = start_hand(stacks, stakes, pack, _DEALT_CARDS)
    _play_on(table, table.hand, step)


def _play_on(table: Table, hand: Hand, step: Step) -> None:
    """Move for the absent, until someone who is here must decide or the hand ends."""
    table.turn += 1
    while hand.queue and (seat := table.seat(table.dealt[hand.queue[0]])).absent:
        if seat.leaving:
            act(hand, hand.queue[0], "fold")
        else:
            check_or_fold(hand, hand.queue[0])
    if hand.finished:
        _conclude(table, hand, step)
    elif table.offer:
        deals.refresh(table)


def _conclude(table: Table, hand: Hand, step: Step) -> None:
    played = PlayedHand(table.hand_number, table.dealt, hand)
    if not table.for_battle:
        played.chances = run_out_chances(hand)
    for seat in table.seats:
        if seat.in_hand is not None:
            seat.stack = hand.stacks[seat.in_hand]
    _clear_hand(table, step)
    step.record(HANDS, hand_record(table, played))
    table.last_hand = played

    if table.for_battle:
        stop(table, step)
        return
    if table.settings.is_cash:
        cash.after_hand(table)
    else:
        tournament.eliminate(table, hand, played.players, step)
    _await_next_hand(table, step, run_out_streets=len(played.chances))


def _clear_hand(table: Table, step: Step) -> None:
    table.hand = None
    table.dealt = []
    for seat in table.seats:
        seat.stack += seat.incoming
        seat.incoming = 0
        seat.in_hand = None
    corrections.apply_waiting(table, step)


def _await_next_hand(table: Table, step: Step, run_out_streets: int = 0) -> None:
    if not table.settings.is_cash and tournament.is_won(table):
        table.settlement = "places"
        stop(table, step)
        return
    deals.refresh(table)
    if waiting_for(table):
        table.next_hand_ms = None
    elif table.next_hand_ms is None:
        delay = table.settings.next_hand_delay_seconds
        if all(seat.absent for seat in ready_seats(table)):
            delay = max(delay, EMPTY_TABLE_DELAY_SECONDS)
        # The screens turn a run-out's cards one street at a time.
        delay += run_out_streets * min(delay / 4, MAX_RUN_OUT_STREET_SECONDS)
        table.next_hand_ms = step.now_ms + to_ms(delay)
