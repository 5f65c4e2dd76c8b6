"""A bar of the games played, on a terminal only."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress


@contextmanager
def progress_bar(games: int) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with each number of games that have been played."""
    console = Console(stderr=True)
    if not console.is_terminal:
        yield lambda played: None
        return
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, transient=True) as bar:
        yield partial(bar.advance, bar.add_task("Playing", total=games))
