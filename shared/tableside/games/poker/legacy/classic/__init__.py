"""The rules of the classic protocol: a freeze-out that a controller deals, street by street."""

from tableside.games.poker.legacy.classic.game import ClassicHoldem

__all__ = ["ClassicHoldem"]
