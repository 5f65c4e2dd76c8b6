"""A hand at a classic table. Nothing is dealt or paid until the controller asks."""

from tableside.cards import draw
from tableside.clock import to_ms
from tableside.errors import Illegal
from tableside.game import places_by
from tableside.games.poker import hand as engine
from tableside.games.poker.legacy.classic.state import ClassicTable, LatestHand
from tableside.games.poker.table.button import first_positions, next_positions
from tableside.step import PlayerId, Step

RULES = engine.Rules(on_request=True, checks_implied=True)


def check_start_hand(table: ClassicTable) -> None:
    if not table.started:
        raise Illegal("not_started", "Start the game before dealing a hand.")
    if table.finished:
        raise Illegal("game_over", "The game is over: only one player has chips.")
    if table.in_progress:
        raise Illegal("hand_in_progress", "End this hand before dealing the next.")


def start_hand(table: ClassicTable, hand_id: int, step: Step) -> None:
    check_start_hand(table)
    levels, clock, chairs = table.structure.levels, table.blind_clock, table.chairs_with_chips()
    if table.latest is None:
        clock.start_level(levels, 0, step.now_ms)
        table.clock_started_ms = step.now_ms
        positions = first_positions(chairs[0], chairs)
    else:
        clock.catch_up(levels, step.now_ms)
        positions, chairs = next_positions(table.latest.positions, chairs)
    level, chairs = levels[clock.index], positions.in_order(chairs)
    stakes = engine.blinds(
        len(chairs),
        level.small_blind,
        level.big_blind,
        dead_small_blind=positions.small_blind not in chairs,
        big_blind_seat=chairs.index(positions.big_blind),
    )
    dealt = [table.players[chair] for chair in chairs]
    stacks = [table.entrants[player].stack for player in dealt]
    hand = engine.start_hand(stacks, stakes, draw(step.rng, engine.pack_size(len(dealt))), RULES)
    level_ends_ms = table.clock_started_ms + (clock.index + 1) * to_ms(level.seconds)
    table.latest = LatestHand(hand_id, hand, dealt, positions, clock.index, level_ends_ms)
    _pass_turn(table, table.latest)


def move(table: ClassicTable, player: PlayerId, kind: str) -> None:
    latest, seat = _seated(table, player)
    engine.act(latest.hand, seat, kind)
    _after_request(table, latest)


def bet(table: ClassicTable, player: PlayerId, amount: int) -> None:
    """`amount` comes on top of the call. More than the stack is all in, even for a mere call."""
    latest, seat = _seated(table, player)
    hand = latest.hand
    if amount <= 0:
        raise Illegal("bet_too_small", "A bet must add chips.")
    _, all_in = engine.raise_bounds(hand, seat)
    if all_in <= hand.high_bet:
        engine.act(hand, seat, "call")
    else:
        engine.act(hand, seat, "raise", min(hand.high_bet + amount, all_in))
    _after_request(table, latest)


def sit_out_current(table: ClassicTable, hand_id: int) -> None:
    latest = _named(table, hand_id)
    if latest.hand.to_act is None:
        raise Illegal("nobody_to_act", "Nobody is to act.")
    table.entrants[latest.dealt[latest.hand.to_act]].sitting_out = True
    _after_request(table, latest)


def deal_street(table: ClassicTable, hand_id: int, street: str) -> None:
    latest = _named(table, hand_id)
    engine.check_deal(latest.hand)
    if street != (due := engine.STREETS[latest.hand.street + 1]):
        raise Illegal(
            "wrong_street", "The {due} is dealt next, not the {street}.", due=due, street=street
        )
    engine.deal_street(latest.hand)
    _after_request(table, latest)


def end_hand(table: ClassicTable, hand_id: int) -> None:
    latest = _named(table, hand_id)
    hand, bets = latest.hand, latest.hand.bets.copy()
    engine.finish(hand)
    latest.closing_bets = bets
    busted = {}
    for player, before, after in zip(latest.dealt, hand.starting_stacks, hand.stacks, strict=True):
        table.entrants[player].stack = after
        if not after:
            busted[player] = (before,)
    survivors = len(table.chairs_with_chips())
    for player, place in places_by(busted).items():
        table.entrants[player].place = survivors + place
    table.finished = survivors == 1
    _after_request(table, latest)


def _named(table: ClassicTable, hand_id: int) -> LatestHand:
    latest = table.in_progress
    if latest is None or latest.hand_id != hand_id:
        raise Illegal("hand_over", "That hand is over.")
    return latest


def _seated(table: ClassicTable, player: PlayerId) -> tuple[LatestHand, engine.Seat]:
    latest = table.in_progress
    if latest is None or (seat := latest.seat(player)) is None:
        raise Illegal("not_in_hand", "You are not in a hand.")
    return latest, seat


def _after_request(table: ClassicTable, latest: LatestHand) -> None:
    latest.untouched = False
    _pass_turn(table, latest)


def _pass_turn(table: ClassicTable, latest: LatestHand) -> None:
    hand = latest.hand
    while hand.to_act is not None and table.entrants[latest.dealt[hand.to_act]].sitting_out:
        engine.check_or_fold(hand, hand.to_act)
    # No route reads the log, and a long war of small raises would swell the stored game.
    hand.log.clear()
    table.turn += 1
