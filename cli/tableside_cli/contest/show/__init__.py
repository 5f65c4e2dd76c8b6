"""The watching side of a contest: the projector's page, and the audience's games.

The engine tells a `Show` what has happened, and the show does the rest on its own threads:

    with (
        listen(port, lan=lan) as listener,
        running_show(Billing(...), listener, lan=lan, routes={"/bot": bots_app}) as show,
    ):
        print(show.own_url, show.addresses.for_phones())
        while playing:
            show.update(Scoreboard(...))  # As often as is cheap: pages read it once a second.
            if show.wants_game():
                show.feature(PlayedGame(...))
        show.finish(Scoreboard(...), seed, opponents)
        show.wait()  # The podium stays up, and the audience plays, until Ctrl-C.

Every method of `Show` may be called from any thread, and all but `wait` return at once.
"""

from tableside_cli.contest.show.facts import (
    Billing,
    Opponent,
    Opponents,
    Pairing,
    PlayedGame,
    Scoreboard,
    Standing,
)
from tableside_cli.contest.show.server import Show, running_show

__all__ = [
    "Billing",
    "Opponent",
    "Opponents",
    "Pairing",
    "PlayedGame",
    "Scoreboard",
    "Show",
    "Standing",
    "running_show",
]
