"""Numba, as training uses it. It also compiles the parts of the bot that training shares."""

from collections.abc import Callable
from inspect import getmembers, isfunction
from typing import Any, TypeVar, cast

from numba import njit
from numba.extending import register_jitable

from tableside.games.poker.bots.master import betting, features, spots

Function = TypeVar("Function", bound=Callable[..., Any])
Record = Any
"""One element of a structured array, whose fields compiled code reads as attributes."""


def compiled(function: Function) -> Function:
    return _compile(function)


def inner(function: Function) -> Function:
    """For one that makes no array. Counting references to its arguments would halve its speed."""
    return _compile(function, fastmath={"reassoc", "nsz"}, _nrt=False)


def _compile(function: Function, **options: Any) -> Function:
    return cast(Function, njit(nogil=True, error_model="numpy", **options)(function))


for _module in (betting, features, spots):
    for _, _function in getmembers(_module, isfunction):
        if _function.__module__ == _module.__name__:
            register_jitable(error_model="numpy", _nrt=False)(_function)
