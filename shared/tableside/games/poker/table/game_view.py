"""The part of a view that says which game is being played, and which comes next."""

from functools import cache

from tableside.cards import card_names
from tableside.games.poker.hand import Hand, fixed_bet
from tableside.games.poker.menu import games_played
from tableside.games.poker.result_shapes import NamedGame
from tableside.games.poker.settings import Blinds, HoldemSettings
from tableside.games.poker.shapes import BlindsView, GameStakes, GameView, MixView, StakesView
from tableside.games.poker.table import rotation
from tableside.games.poker.table.next_hand import stud_ante
from tableside.games.poker.table.state import Table
from tableside.games.poker.variants.catalogue import VARIANTS
from tableside.games.poker.variants.games import NO_LIMIT_HOLDEM, PokerGame
from tableside.words import Message

# On one board, and on two.
_DEAL = {
    "flop": (Message("Deal the flop"), Message("Deal the flop on two boards")),
    "turn": (Message("Deal the turn"), Message("Deal the turn on two boards")),
    "river": (Message("Deal the river"), Message("Deal the river on two boards")),
}
_DISCARD_AND_DEAL = {
    "flop": (
        Message("Discard one each, then deal the flop"),
        Message("Discard one each, then deal the flop on two boards"),
    ),
    "turn": (
        Message("Discard one each, then deal the turn"),
        Message("Discard one each, then deal the turn on two boards"),
    ),
}


def game_shown(settings: HoldemSettings, table: Table) -> PokerGame:
    """This hand's, or else the last hand's, or else the first."""
    if hand := table.hand:
        return PokerGame.of(hand.rules.variant, hand.rules.limit)
    return table.last_hand.game if table.last_hand else games_played(settings)[0]


def game_view(
    settings: HoldemSettings,
    table: Table,
    game: PokerGame,
    level: BlindsView,
    next_level: BlindsView | None = None,
) -> GameView:
    hand, seen = table.hand, _with_nothing_going_on(game).copy()
    if hand and hand.queue:
        seen["asking"] = hand.asking
    elif table.chooser:
        seen["asking"] = "variant"
    if _is_plain(settings, table, game):
        return seen
    seen["plain"], seen["stakes"] = False, _game_stakes(settings, table, game, level, next_level)
    if settings.is_mixed:
        seen["mix"] = _mix_view(settings, table)
    if called := table.bomb_pot:
        seen["next_bomb_pot"] = {"ante": called.ante, "boards": called.boards}
    if hand:
        seen["bring_in"], seen["bomb_pot"] = hand.stakes.bring_in, hand.stakes.is_bomb_pot
        if game.limit == "fixed_limit":
            seen["bet_size"] = fixed_bet(hand)
        if hand.second_board is not None:
            seen["second_board"] = card_names(hand.second_board)
        if hand.queue and settings.real_cards:
            seen["to_deal"] = _to_deal(hand).as_json()
    return seen


@cache
def _with_nothing_going_on(game: PokerGame) -> GameView:
    variant = VARIANTS[game.variant]
    return {
        **named_game(game),
        "plain": True,
        "family": variant.family,
        "split": len(variant.ranked_by) > 1,
        "draws": variant.last_discard if variant.family == "draw" else 0,
        "asking": None,
        "bet_size": None,
        "bring_in": 0,
        "second_board": None,
        "bomb_pot": False,
        "next_bomb_pot": None,
        "mix": None,
        "stakes": None,
        "to_deal": None,
    }


@cache
def named_game(game: PokerGame) -> NamedGame:
    return {
        "variant": game.variant,
        "limit": game.limit,
        "name": str(game.title),
        "message": game.title.as_json(),
    }


def _is_plain(settings: HoldemSettings, table: Table, game: PokerGame) -> bool:
    if settings.rotation or settings.dealers_choice or game != NO_LIMIT_HOLDEM:
        return False
    if PokerGame.of(settings.variant, settings.limit) != game:
        return False
    if settings.run_it_twice or settings.rabbit_hunt or settings.seven_deuce_bounty:
        return False
    if settings.bomb_pot_every or table.bomb_pot:
        return False
    if hand := table.hand:
        return hand.rules.boards == "one" and not hand.stakes.is_bomb_pot
    last = table.last_hand
    return last is None or (last.second_board is None and not last.rabbit and not last.bounty)


def _game_stakes(
    settings: HoldemSettings,
    table: Table,
    game: PokerGame,
    level: BlindsView,
    next_level: BlindsView | None,
) -> GameStakes:
    now = rotation.blinds_for(settings, game, Blinds(**level))
    later = rotation.blinds_for(settings, game, Blinds(**next_level)) if next_level else None
    return {
        "hand": _stakes(game, table.blinds or now),
        "level": _stakes(game, now),
        "next_level": later and _stakes(game, later),
    }


def _stakes(game: PokerGame, blinds: Blinds) -> StakesView:
    variant, (small_blind, big_blind, ante), bring_in = VARIANTS[game.variant], blinds, 0
    if variant.family == "stud":
        small_blind, ante, bring_in = 0, stud_ante(big_blind), stud_ante(big_blind)
    elif variant.opening == "button_blind":
        small_blind, ante = 0, big_blind
    return {
        "small_blind": small_blind,
        "big_blind": big_blind,
        "ante": ante,
        "bring_in": bring_in,
        "bets": [big_blind, 2 * big_blind] if game.limit == "fixed_limit" else None,
    }


def _to_deal(hand: Hand) -> Message:
    street = hand.variant.streets[hand.street]
    if street.draw:
        return Message("Discard and draw")
    if street.down:
        return Message("Deal {count} cards each", count=street.down)
    two_boards = hand.second_board is not None
    if hand.stakes.is_bomb_pot and hand.street == 1:
        return _bomb_pot_deal(hand.variant.hand_sizes[0], bool(street.throw_away), two_boards)
    return (_DISCARD_AND_DEAL if street.throw_away else _DEAL)[street.name][two_boards]


def _bomb_pot_deal(count: int, discards: bool, two_boards: bool) -> Message:
    if discards and two_boards:
        return Message(
            "Deal {count} cards each, discard one, then deal the flop on two boards", count=count
        )
    if discards:
        return Message("Deal {count} cards each, discard one, then deal the flop", count=count)
    if two_boards:
        return Message("Deal {count} cards each, then the flop on two boards", count=count)
    return Message("Deal {count} cards each, then the flop", count=count)


def _mix_view(settings: HoldemSettings, table: Table) -> MixView:
    is_listed = not settings.dealers_choice
    return {
        "hands_left": table.mix.hands_left if table.mix else 0,
        "next": named_game(rotation.following(settings, table)) if is_listed else None,
    }
