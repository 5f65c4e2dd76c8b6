"""The course of play: dealing a hand, passing the turn, paying out and waiting for the next."""

from collections.abc import Sequence

from tableside.cards import Card
from tableside.clock import to_ms
from tableside.game import not_your_turn
from tableside.games.poker.hand import (
    Hand,
    Rules,
    Stakes,
    act,
    awaits_winners,
    cards_to_come,
    discard,
    give_up,
    pass_turn,
    shuffle,
    start_hand,
)
from tableside.games.poker.shapes import Waiting
from tableside.games.poker.table import corrections, next_hand, rotation
from tableside.games.poker.table.format import Format
from tableside.games.poker.table.records import HANDS, hand_record
from tableside.games.poker.table.run_out import street_ms
from tableside.games.poker.table.state import BombPot, Mix, Occupant, PlayedHand
from tableside.games.poker.variants.games import PokerGame
from tableside.step import PlayerId, Step

TIMEOUTS_TO_SIT_OUT = 2
EMPTY_TABLE_DELAY_SECONDS = 1
"""With everyone absent a hand takes no time, so with no delay the dealing would never stop."""


def deal_next_hand(game: Format, step: Step) -> None:
    """Or, in dealer's choice, first ask what to deal."""
    table, poker_game = game.table, game.upcoming_game()
    table.next_hand_ms = None
    if poker_game is None:
        _ask_for_a_game(game, step)
        return
    latest = table.last_hand.game if table.last_hand else poker_game
    if latest != poker_game and not game.settings.dealers_choice:
        step.announce("The game is now {game}.", game=poker_game.title)
    rotation.enter(game.settings, table, poker_game, len(game.ready()))
    lineup, rules = next_hand.prepare(game, poker_game, step)
    table.hand_number += 1
    if table.last_hand:
        table.last_hand.betting = None
    table.previous_positions = table.positions
    table.positions, table.blinds = lineup.positions, lineup.blinds
    _deal_to(game, lineup.players, lineup.stakes, rules, step)


def deal_chosen_game(game: Format, chosen: PokerGame, step: Step) -> None:
    table = game.table
    marker = table.occupant(table.chooser).chair if table.chooser else rotation.marker(table)
    table.mix = Mix(game=chosen, hands_left=len(game.ready()), marker=marker)
    table.chooser = None
    deal_next_hand(game, step)


def _ask_for_a_game(game: Format, step: Step) -> None:
    table = game.table
    table.blinds = table.blinds or game.next_blinds()
    if chooser := rotation.next_chooser(table, game.ready()):
        table.chooser = chooser.player
        game.turn += 1
    else:
        _deal_usual_choice(game, step)


def _deal_usual_choice(game: Format, step: Step) -> None:
    chosen = rotation.usual_choice(game.settings, game.table, len(game.ready()))
    step.announce("Nobody chose, so the game is {game}.", game=chosen.title)
    deal_chosen_game(game, chosen, step)


def deal_again(game: Format, step: Step) -> None:
    """Give the chips back and deal afresh, after whatever was waiting for the hand to end."""
    table, hand = game.table, game.table.hand_in_play()
    players, ready = [table.occupant(player) for player in table.dealt], game.ready()
    if not table.corrections and not any(occupant.leaving for occupant in players):
        _deal_cards(game, hand.starting_stacks, hand.stakes, hand.rules, step)
        return
    _clear_hand(game, step)
    game.release_leavers(step)
    if game.ready() == ready and all(each.stack and each in table.occupants for each in players):
        _deal_to(game, players, hand.stakes, hand.rules, step)
        return
    # Other people are to play it, so the button is placed again.
    table.hand_number -= 1
    table.positions = table.previous_positions
    if hand.stakes.is_bomb_pot:
        table.bomb_pot = BombPot(max(hand.stakes.antes), 2 if hand.rules.boards == "two" else 1)
    game.turn += 1
    game.check_outcome(step)
    if not game.finished and not game.holding_up():
        deal_next_hand(game, step)


def _deal_to(
    game: Format, players: list[Occupant], stakes: Stakes, rules: Rules, step: Step
) -> None:
    for seat, occupant in enumerate(players):
        occupant.seat = seat
    game.table.dealt = [occupant.player for occupant in players]
    _deal_cards(game, [occupant.stack for occupant in players], stakes, rules, step)


def _deal_cards(game: Format, stacks: list[int], stakes: Stakes, rules: Rules, step: Step) -> None:
    pack = () if rules.real_cards else shuffle(step.rng, len(stacks), rules)
    hand = start_hand(stacks, stakes, pack, rules)
    game.table.hand, game.table.dealt_ms = hand, step.wall_ms
    game.table.show_live_cards()
    next_turn(game, hand, step)


def move(game: Format, player: PlayerId, kind: str, to: int, step: Step) -> None:
    hand, occupant = game.table.hand, game.table.occupant(player)
    if hand is None or occupant.seat is None:
        raise not_your_turn()
    act(hand, occupant.seat, kind, to)
    occupant.timeouts = 0
    next_turn(game, hand, step)


def throw_cards(game: Format, player: PlayerId, cards: Sequence[Card], step: Step) -> None:
    hand, occupant = game.table.hand, game.table.occupant(player)
    if hand is None or occupant.seat is None:
        raise not_your_turn()
    discard(hand, occupant.seat, cards, step.rng)
    occupant.timeouts = 0
    next_turn(game, hand, step)


def time_out(game: Format, step: Step) -> None:
    if game.table.chooser:
        _deal_usual_choice(game, step)
        return
    hand = game.table.hand_in_play()
    occupant = game.table.in_seat(hand.queue[0])
    # A bot could never sit back in, and silence is a fair answer about running it twice.
    if not occupant.bot and hand.asking != "run_twice":
        occupant.timeouts += 1
        occupant.sitting_out = occupant.timeouts >= TIMEOUTS_TO_SIT_OUT
    pass_turn(hand, step.rng)
    next_turn(game, hand, step)


def next_turn(game: Format, hand: Hand, step: Step) -> None:
    """After a change to the hand: move for the absent, until someone must decide or it ends."""
    game.turn += 1
    while hand.queue and (occupant := game.table.in_seat(hand.queue[0])).absent:
        if occupant.leaving:
            give_up(hand, step.rng)
        else:
            pass_turn(hand, step.rng)
    if hand.finished:
        _conclude(game, hand, step)
    else:
        game.check_outcome(step)


def keep_playing(game: Format, step: Step) -> None:
    """After any action but a move: skip a player who is now absent, or schedule the next hand."""
    if not game.in_play:
        return
    hand = game.table.hand
    if hand is None:
        _await_next_hand(game, step)
    elif hand.queue and game.table.in_seat(hand.queue[0]).absent:
        next_turn(game, hand, step)
    else:
        game.check_outcome(step)


def waiting_for(game: Format) -> Waiting | None:
    """What keeps the table from going on by itself, other than a player's move."""
    if not game.in_play or game.table.chooser:
        return None
    if hand := game.table.hand:
        return "award" if awaits_winners(hand) else None
    return game.holding_up() or ("ready" if _waits_to_be_asked(game) else None)


def _waits_to_be_asked(game: Format) -> bool:
    """Bots and the absent would never ask, so they play on alone."""
    return game.settings.wait_between_hands and any(
        not occupant.bot and not occupant.absent for occupant in game.ready()
    )


def stop(game: Format, step: Step) -> None:
    """End the game. The stacks are still as they were before any unfinished hand."""
    if game.table.hand:
        _clear_hand(game, step)
    game.table.next_hand_ms = game.table.chooser = None
    game.finished = True


def _conclude(game: Format, hand: Hand, step: Step) -> None:
    table = game.table
    if hand.variant.family == "draw":
        # In the order dealt, a hand that is shown would tell which of its cards were drawn.
        for cards in hand.cards:
            cards.sort(reverse=True)
    played = PlayedHand.of(hand, table.hand_number, table.dealt, game.run_out_chances(hand))
    if game.settings.rabbit_hunt and len(hand.board) < hand.variant.board_sizes[-1]:
        played.rabbit = cards_to_come(hand)
    if not hand.stakes.is_bomb_pot:
        rotation.count_hand(table)
    for occupant in table.occupants:
        if occupant.seat is not None:
            occupant.stack = hand.stacks[occupant.seat]
    _clear_hand(game, step)
    step.record(HANDS, hand_record(table, hand, played, step.wall_ms))
    table.last_hand = played
    game.after_hand(hand, played.players, step)
    if not game.finished:
        _await_next_hand(game, step, run_out_streets=len(played.chances) + _reading_time(played))


def _reading_time(played: PlayedHand) -> int:
    """In streets of a run-out. A table screen shows the divided pots one after another."""
    divided = sum([1 for pot in played.pots if len(pot.parts) > 1])
    return 2 * max(0, divided - 1)


def _clear_hand(game: Format, step: Step) -> None:
    table = game.table
    table.hand, table.dealt = None, []
    for occupant in table.occupants:
        occupant.stack += occupant.incoming
        occupant.incoming, occupant.seat = 0, None
    if table.corrections:
        corrections.apply_waiting(game.correction_rules(), step)


def _await_next_hand(game: Format, step: Step, run_out_streets: int = 0) -> None:
    game.check_outcome(step)
    table = game.table
    if table.chooser:
        if _is_still_choosing(game):
            return
        table.chooser = None
        game.turn += 1
    if game.finished or game.holding_up() or _waits_to_be_asked(game):
        table.next_hand_ms = None
    elif table.next_hand_ms is None:
        table.next_hand_ms = step.now_ms + rest_ms(game, run_out_streets)


def _is_still_choosing(game: Format) -> bool:
    chooser = game.table.find(game.table.chooser)
    if chooser is None or chooser.absent or chooser not in game.ready():
        return False
    return not game.holding_up() and game.upcoming_game() is None


def rest_ms(game: Format, run_out_streets: int) -> int:
    """The wait between two hands."""
    delay = game.settings.next_hand_delay_seconds
    if all(occupant.absent for occupant in game.ready()):
        delay = max(delay, EMPTY_TABLE_DELAY_SECONDS)
    return to_ms(delay) + run_out_streets * street_ms(delay)
