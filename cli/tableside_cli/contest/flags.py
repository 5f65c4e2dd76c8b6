"""The flags that `contest` and `check-bot` share, so that an entrant can copy the organiser's."""

from typing import Annotated

import typer

from tableside.registry import BATTLE_KINDS

USUAL_MOVE_SECONDS, USUAL_MEAN_SECONDS = 2, 0.1
USUAL_WAIT_SECONDS = 300
USUAL_PORT = 3100

GameKind = Annotated[str, typer.Option(metavar="KIND", help=f"One of: {BATTLE_KINDS}.")]
Settings = Annotated[
    str, typer.Option(metavar="JSON", help='The game\'s settings, such as {"variant": "omaha"}.')
]
Seats = Annotated[int, typer.Option(help="At each table. With 2, every pair plays a match.")]
MoveSeconds = Annotated[float, typer.Option(help="The longest that one move may take.")]
MeanSeconds = Annotated[float, typer.Option(help="The longest that moves may take on average.")]
WaitSeconds = Annotated[
    float, typer.Option(help="How long, in all, a remote bot is waited for while it is away.")
]
Port = Annotated[int, typer.Option(min=0, max=65_535, help="0 picks a free one.")]
