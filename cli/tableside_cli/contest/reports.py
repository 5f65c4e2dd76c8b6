"""A contest's results: the standings for everyone, and for each entrant what is its own."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from operator import itemgetter

from tableside.step import Json
from tableside_cli.battle.report import CAUSES, columns, counted_games, score_format
from tableside_cli.battle.scoring import score_unit
from tableside_cli.contest.match import Result, Showing
from tableside_cli.contest.show.facts import Scoreboard
from tableside_cli.contest.terms import Terms


def summary(terms: Terms, board: Scoreboard, seed: int, failures: Mapping[str, str]) -> Json:
    played = [row for row in board.standings if row.score is not None]
    scores = [row.score for row in played]
    return {
        "game": terms.rules.kind,
        "title": terms.title(),
        "games": board.games_played,
        "seed": seed,
        "score_unit": score_unit(terms.rules),
        "standings": [
            {
                "place": scores.index(row.score) + 1,
                "name": row.name,
                "games": row.games,
                "score": row.score,
                "ci95": list(row.interval or ()),
                "forfeits": row.forfeits,
            }
            for row in played
        ],
        "pairings": [asdict(pairing) for pairing in board.pairings],
        "did_not_load": list(failures),
    }


def standings_text(results: Json) -> str:
    show = score_format(results["score_unit"])
    rows = [("Entrant", "Score", "95% interval", "Forfeits")] + [
        (
            f"{row['place']:>2}. {row['name']}",
            show(row["score"]),
            " to ".join(map(show, row["ci95"])),
            f"{row['forfeits']:,}",
        )
        for row in results["standings"]
    ]
    heading = (
        f"{results['title']}: {counted_games(results['games'])}, seed {results['seed']}."
        f" Score: {results['score_unit']}."
    )
    left_out = [f"{name} did not load, and took no part." for name in results["did_not_load"]]
    return "\n".join([heading, "", *columns(rows), *([""] if left_out else []), *left_out])


def entrant_text(name: str, terms: Terms, results: Iterable[Result]) -> str:
    """Its timings, its score in each match, and its faults. Nothing of anyone else's."""
    own = [
        (result, showing)
        for result in sorted(results, key=lambda each: each.number)
        for showing in result.showings
        if showing.name == name
    ]
    show = score_format(score_unit(terms.rules))
    rows = [("Match", "Score", "Forfeits")] + [
        (
            f"{result.number:>3}. Against {_opponents(result, name)}",
            show(showing.tally.score),
            f"{sum(showing.tally.forfeits.values()):,}",
        )
        for result, showing in own
    ]
    faults = [line for result, showing in own for line in _fault_lines(result.number, showing)]
    heading = f"{name}, at {terms.title()}. Score: {score_unit(terms.rules)}."
    timings = _timings([showing for _, showing in own], terms)
    return "\n".join([heading, timings, "", *columns(rows), "", *(faults or ["No faults."]), ""])


def _opponents(result: Result, name: str) -> str:
    return ", ".join(showing.name for showing in result.showings if showing.name != name)


def _timings(showings: Sequence[Showing], terms: Terms) -> str:
    timings = [showing.timing for showing in showings]
    moves = sum(timing.moves for timing in timings)
    if not moves:
        return "It answered no move."
    mean = sum(timing.move_seconds for timing in timings) / moves
    slowest = max(timing.slowest_seconds for timing in timings)
    return (
        f"Moves: {moves:,}. Mean: {1000 * mean:,.1f} ms, of {1000 * terms.mean_seconds:,g} allowed."
        f" Slowest: {1000 * slowest:,.1f} ms, of {1000 * terms.move_seconds:,g} allowed."
    )


def _fault_lines(number: int, showing: Showing) -> Iterable[str]:
    tally = showing.tally
    for cause, (game, detail) in sorted(tally.first_forfeits.items(), key=itemgetter(1)):
        forfeited = counted_games(tally.forfeits[cause])
        yield f"In match {number} it {CAUSES[cause]} and forfeited {forfeited}."
        yield f"  First in game {game:,}: {detail}"
    if tally.first_slip:
        yield f"In match {number} it failed in end_of_hand in {counted_games(tally.slips)}."
        yield f"  First in game {tally.first_slip[0]:,}: {tally.first_slip[1]}"
