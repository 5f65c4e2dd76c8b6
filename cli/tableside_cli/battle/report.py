"""A battle's summary, for people to read."""

from collections.abc import Callable, Sequence

from tableside.step import Json
from tableside_cli.battle.playing import MAX_TIMEOUTS
from tableside_cli.battle.scoring import SHARE_OF_WINS
from tableside_cli.strategies.naming import numbered

CAUSES = {
    "exception": "raised an exception",
    "timeout": "timed out",
    "illegal": "played illegally",
    "absent": "was away",
    "barred": "was asked no more",
}


def table(summary: Json) -> str:
    results, unit = summary["results"], summary["score_unit"]
    names, show = _names(results), score_format(unit)
    rows = [("Strategy", "Wins", "Score", "95% interval")] + [
        (name, f"{round(r['wins'], 1):,}", show(r["score"]), " to ".join(map(show, r["ci95"])))
        for name, r in zip(names, results, strict=True)
    ]
    games = counted_games(summary["games"])
    lines = [f"{summary['title']}: {games}, seed {summary['seed']}. Score: {unit}.", ""]
    lines += columns(rows)
    notes = [*_too_close(summary, names), *forfeit_lines(summary)]
    return "\n".join([*lines, "", *notes] if notes else lines)


def score_format(unit: str) -> Callable[[float], str]:
    return ("{:.1%}" if unit == SHARE_OF_WINS else "{:+,.1f}").format


def columns(rows: Sequence[Sequence[str]]) -> list[str]:
    """A name on the left, and figures on the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join([name.ljust(widths[0]), *map(str.rjust, figures, widths[1:])])
        for name, *figures in rows
    ]


def forfeit_lines(summary: Json) -> list[str]:
    lines = []
    for name, result in zip(_names(summary["results"]), summary["results"], strict=True):
        for each in result["forfeit_causes"]:
            lines += [
                f"{name} {CAUSES[each['cause']]} and forfeited {counted_games(each['count'])}.",
                f"  First in game {each['first_game']:,}: {each['detail']}",
            ]
            if each["cause"] == "timeout" and each["count"] > MAX_TIMEOUTS:
                lines.append(f"  After {MAX_TIMEOUTS} time-outs it was not asked again.")
        if slips := result["end_of_hand_faults"]:
            lines += [
                f"{name} failed in end_of_hand in {counted_games(slips['count'])}.",
                f"  First in game {slips['first_game']:,}: {slips['detail']}",
            ]
    return lines


def _too_close(summary: Json, names: list[str]) -> list[str]:
    return [
        f"The difference between {names[first]} and {', '.join(others)} is not significant."
        for first in range(len(names))
        if (others := [names[b] for a, b in summary["not_significant"] if a == first])
    ]


def _names(results: list[Json]) -> list[str]:
    return numbered([result["strategy"] for result in results])


def counted_games(count: int) -> str:
    return f"{count:,} game{'s' * (count != 1)}"
