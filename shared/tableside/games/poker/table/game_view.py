"""The part of a view that says which game is being played, and which comes next."""

from functools import cache

from tableside.cards import card_names
from tableside.games.poker.hand import Hand, fixed_bet
from tableside.games.poker.menu import games_played
from tableside.games.poker.settings import HoldemSettings
from tableside.games.poker.shapes import GameView, MixView, NamedGame
from tableside.games.poker.table import rotation
from tableside.games.poker.table.state import Table
from tableside.games.poker.variants.catalogue import VARIANTS
from tableside.games.poker.variants.games import PokerGame


def game_shown(settings: HoldemSettings, table: Table) -> PokerGame:
    """This hand's, or else the last hand's, or else the first."""
    if hand := table.hand:
        return PokerGame(hand.rules.variant, hand.rules.limit)
    return table.last_hand.game if table.last_hand else games_played(settings)[0]


def game_view(settings: HoldemSettings, table: Table, game: PokerGame) -> GameView:
    hand, variant, called = table.hand, VARIANTS[game.variant], table.bomb_pot
    second_board = hand.second_board if hand else None
    return {
        **named_game(game),
        "family": variant.family,
        "split": len(variant.ranked_by) > 1,
        "asking": hand.asking if hand and hand.queue else "variant" if table.chooser else None,
        "bet_size": _bet_size(hand),
        "bring_in": hand.stakes.bring_in if hand else 0,
        "second_board": None if second_board is None else card_names(second_board),
        "bomb_pot": hand is not None and hand.stakes.is_bomb_pot,
        "next_bomb_pot": called and {"ante": called.ante, "boards": called.boards},
        "mix": _mix_view(settings, table) if settings.is_mixed else None,
    }


@cache
def named_game(game: PokerGame) -> NamedGame:
    return {
        "variant": game.variant,
        "limit": game.limit,
        "name": str(game.title),
        "message": game.title.as_json(),
    }


def _bet_size(hand: Hand | None) -> int | None:
    return fixed_bet(hand) if hand and hand.rules.limit == "fixed_limit" else None


def _mix_view(settings: HoldemSettings, table: Table) -> MixView:
    is_listed = not settings.dealers_choice
    return {
        "hands_left": table.mix.hands_left if table.mix else 0,
        "next": named_game(rotation.following(settings, table)) if is_listed else None,
    }
