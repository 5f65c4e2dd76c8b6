"""Numba, with the types that it lacks."""

from collections.abc import Callable
from inspect import getmembers, isfunction
from typing import Any, TypeVar

from numba import njit
from numba.extending import register_jitable

from tableside.games.poker.bots.master import betting, features, spots

Function = TypeVar("Function", bound=Callable[..., Any])
Record = Any
"""One element of a structured array, whose fields compiled code reads as attributes."""


def compiled(function: Function) -> Function:
    return njit(nogil=True, error_model="numpy")(function)  # type: ignore[no-any-return]


def inner(function: Function) -> Function:
    """For one that makes no array. Counting references to its arguments would halve its speed."""
    return njit(nogil=True, error_model="numpy", fastmath={"reassoc", "nsz"}, _nrt=False)(function)  # type: ignore[no-any-return]


for _module in (betting, features, spots):
    for _, _function in getmembers(_module, isfunction):
        if _function.__module__ == _module.__name__:
            register_jitable(error_model="numpy", _nrt=False)(_function)
