"""What the original Rummy program's flags mean: its rules, and its way of printing results."""

from collections import Counter

from tableside.errors import Invalid
from tableside.game import Game
from tableside.registry import battle_game_class
from tableside.step import Json


def rules(game: str | None) -> type[Game]:
    if (game or "rummy").strip().lower() != "rummy":
        raise Invalid(
            "bad_flags",
            "-strategies, -num_games and -seed are for Rummy. Use --strategies, --games, --seed.",
        )
    return battle_game_class("rummy-classic")


def result_lines(summary: Json) -> str:
    """One line for each distinct strategy."""
    wins: Counter[str] = Counter()
    for result in summary["results"]:
        wins[result["strategy"]] += result["wins"]
    lines = [
        f"{name}: {count} games won ({100 * count / summary['games']:.2f} %)"
        for name, count in wins.items()
    ]
    return "\n".join(["", "Results:", *lines])
