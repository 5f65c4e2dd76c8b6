"""Setting up a hand of any game: its players, its stakes and its rules."""

from random import Random

from tableside.games.poker import hand
from tableside.games.poker.hand import Boards, Rules
from tableside.games.poker.settings import Blinds
from tableside.games.poker.table import rotation
from tableside.games.poker.table.button import first_positions, next_button
from tableside.games.poker.table.format import Format
from tableside.games.poker.table.lineup import Lineup, by_seat, place_button
from tableside.games.poker.table.state import BombPot, Occupant, Table
from tableside.games.poker.variants.catalogue import VARIANTS
from tableside.games.poker.variants.games import PokerGame
from tableside.step import Step

LONGEST_BETTING = 200
"""After this many moves a raise must be the most allowed, which bounds the stored game."""


def prepare(game: Format, poker_game: PokerGame, step: Step) -> tuple[Lineup, Rules]:
    """The hand is dealt at once."""
    settings, table, ready = game.settings, game.table, game.ready()
    variant = VARIANTS[poker_game.variant]
    blinds = rotation.blinds_for(settings, poker_game, game.next_blinds())
    boards: Boards = "twice_if_agreed" if settings.run_it_twice else "one"
    table.parked_button = None
    if variant.family == "board" and (bomb := _take_bomb_pot(game, blinds)):
        lineup = _bomb_pot(table, ready, blinds, bomb.ante, step.rng)
        # Someone may have sat down since it was called.
        if bomb.boards == 2 and len(ready) <= variant.two_board_seats:
            boards = "two"
    elif variant.opening == "blinds":
        lineup = game.next_hand(blinds, step)
    else:
        if variant.opening == "button_blind":
            lineup = _button_blind(table, ready, blinds.big_blind, step.rng)
        else:
            lineup = _stud(game, ready, blinds.big_blind, step.rng)
        game.deal_in_without_blinds(lineup.players)
    if poker_game.variant == "holdem":
        lineup.stakes.seven_deuce = settings.seven_deuce_bounty
    rules = Rules(
        variant=poker_game.variant,
        limit=poker_game.limit,
        boards=boards if variant.family == "board" else "one",
        real_cards=settings.real_cards,
        all_in_only_after=LONGEST_BETTING,
    )
    return lineup, rules


def stud_ante(small_bet: int) -> int:
    """It is the bring-in too."""
    return -(-small_bet // 4)


def usual_bomb_pot(game: Format, blinds: Blinds) -> BombPot:
    settings = game.settings
    return BombPot(settings.bomb_pot_ante or 2 * blinds.big_blind, settings.bomb_pot_boards)


def _take_bomb_pot(game: Format, blinds: Blinds) -> BombPot | None:
    table, every = game.table, game.settings.bomb_pot_every
    called, table.bomb_pot = table.bomb_pot, None
    is_due = every and (table.hand_number + 1) % every == 0
    return called or (usual_bomb_pot(game, blinds) if is_due else None)


def _bomb_pot(
    table: Table, ready: list[Occupant], blinds: Blinds, ante: int, rng: Random
) -> Lineup:
    """The button stays, so that nobody skips a blind."""
    positions = table.positions or place_button(table, ready, rng)[0]
    stakes = hand.bomb_pot(len(ready), blinds.big_blind, ante)
    return Lineup(positions, by_seat(positions, ready), blinds, stakes)


def _button_blind(table: Table, ready: list[Occupant], ante: int, rng: Random) -> Lineup:
    chairs = [occupant.chair for occupant in ready]
    button = next_button(table.positions, chairs) if table.positions else rng.choice(chairs)
    positions = first_positions(button, chairs)
    stakes = hand.button_blind(len(ready), ante)
    return Lineup(positions, by_seat(positions, ready), Blinds(0, ante, ante), stakes)


def _stud(game: Format, ready: list[Occupant], small_bet: int, rng: Random) -> Lineup:
    """The positions are left as they were, so the button is shown where it will start again."""
    table, quarter = game.table, stud_ante(small_bet)
    table.positions = table.positions or place_button(table, ready, rng)[0]
    resuming, _ = place_button(table, ready, rng)
    if game.settings.is_mixed:
        table.parked_button = resuming.button
    stakes = hand.stud_stakes(len(ready), small_bet, ante=quarter, bring_in=quarter)
    return Lineup(table.positions, by_seat(resuming, ready), Blinds(0, small_bet, quarter), stakes)
