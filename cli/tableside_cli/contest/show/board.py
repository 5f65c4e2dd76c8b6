"""The leaderboard as the page reads it. `web/contest/types.d.ts` has its shape."""

from math import isfinite

from tableside.parts import Titled
from tableside.step import Json
from tableside_cli.battle.scoring import scores_shares
from tableside_cli.contest.show.cameras import has_screens
from tableside_cli.contest.show.facts import Billing, Scoreboard, Standing


def ranked(scoreboard: Scoreboard) -> list[Standing]:
    """Those who take part."""
    return [each for each in scoreboard.standings if each.presence != "failed"]


def board_view(billing: Billing, scoreboard: Scoreboard) -> Json:
    game, standings = billing.rules.create(billing.settings), ranked(scoreboard)
    title = game.title() if isinstance(game, Titled) else None
    is_share = scores_shares(billing.rules)
    scores = [each.score if each.games else None for each in standings]
    rows = {each.name: row for row, each in enumerate(standings)}
    against: list[list[object]] = [[None] * len(rows) for _ in rows]
    for pairing in scoreboard.pairings:
        if pairing.games and pairing.first in rows and pairing.second in rows:
            first, second = rows[pairing.first], rows[pairing.second]
            others = is_share - pairing.score
            against[first][second] = [round(pairing.score, 4), pairing.games, pairing.is_clear]
            against[second][first] = [round(others, 4), pairing.games, pairing.is_clear]
    return {
        "name": billing.name,
        "kind": game.kind,
        "title": title and title.as_json(),
        "has_screens": has_screens(billing.rules),
        "is_share": is_share,
        "has_begun": scoreboard.has_begun,
        "games_played": scoreboard.games_played,
        "games_planned": scoreboard.games_planned,
        "standings": [
            {
                "name": each.name,
                "place": None if score is None else scores.index(score) + 1,
                "score": score,
                "interval": _finite(each.interval) if score is not None else None,
                "forfeits": each.forfeits,
                "is_awaited": each.presence == "awaited",
                "against": against[row],
            }
            for row, (each, score) in enumerate(zip(standings, scores, strict=True))
        ],
        "failed": [each.name for each in scoreboard.standings if each.presence == "failed"],
    }


def _finite(interval: tuple[float, float] | None) -> tuple[float, float] | None:
    return interval if interval and all(map(isfinite, interval)) else None
