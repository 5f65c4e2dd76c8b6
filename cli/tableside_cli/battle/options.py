"""The limits on the flags that `battle` and `contest` share."""

from tableside.errors import Invalid

MAX_GAMES = 100_000_000
MAX_SECONDS = 3600


def check_games(games: int, most: int = MAX_GAMES) -> None:
    if not 1 <= games <= most:
        raise Invalid("bad_games", "The number of games must be from 1 to {most}.", most=most)


def check_seconds(seconds: float, flag: str) -> None:
    if not 0 < seconds <= MAX_SECONDS:
        raise Invalid(
            "bad_time", "{flag} must be above 0 and at most {most}.", flag=flag, most=MAX_SECONDS
        )
