"""A cash game's actions, each answered with the reason that it does nothing in a tournament."""

from tableside.games.poker.actions import refused
from tableside.words import Message

_NO_BOMB_POTS = Message("Bomb pots are for cash games only.")

OF_CASH_GAMES = (
    refused(
        "change_buy_in",
        "outside_buy_in_range",
        Message("Every entry costs the same."),
        in_play=False,
    ),
    refused("post_blind", "no_blind_owed", Message("You owe no blind.")),
    refused("straddle", "no_straddle", Message("This game has no straddle.")),
    refused("bomb_pot", "no_bomb_pot", _NO_BOMB_POTS, host=True),
    refused("cancel_bomb_pot", "no_bomb_pot", _NO_BOMB_POTS, host=True),
)
