"""The games that can be trained on. Each is imported when it is first asked for."""

from collections.abc import Sequence
from pkgutil import resolve_name

from tableside.env.encoding import Encoding
from tableside.env.episode import Episode

EPISODES = {
    "holdem": "tableside.env.poker.episode:PokerEpisode",
    "rummy": "tableside.env.rummy.episode:RummyEpisode",
    "stones": "tableside.env.stones:StonesEpisode",
}


def episode_class(kind: str) -> type[Episode]:
    path = EPISODES.get(str(kind).strip().lower())
    if path is None:
        raise ValueError(
            f"The kind of game must be one of {', '.join(EPISODES)}, not {kind!r}. "
            "Every poker game is holdem, with a setting such as variant='omaha'."
        )
    found: type[Episode] = resolve_name(path)
    return found


def encoding_for(kind: str, bet_sizes: Sequence[float] | None) -> Encoding:
    """`kind` is a view's, so it may be the arena's."""
    return episode_class(kind.removesuffix("-arena")).encoding_class(bet_sizes)
