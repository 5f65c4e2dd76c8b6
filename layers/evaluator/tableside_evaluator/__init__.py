"""Ranks poker hands.

A card is `rank * 4 + suit`, with ranks `23456789TJQKA` and suits `cdhs` counted from 0.
A strength is 1 to 7462, and higher wins. `batch` ranks NumPy arrays of hands.
"""

from tableside_evaluator._cards import card
from tableside_evaluator._rank import rank, rank7

__all__ = ["card", "rank", "rank7"]


def __getattr__(name: str) -> object:
    """Import `batch` on first use, since it alone needs NumPy."""
    if name != "batch":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from importlib import import_module

    return import_module(f"{__name__}.batch")
