"""What buying chips is like in every format."""

from tableside.errors import Illegal
from tableside.games.poker.actions import Choice
from tableside.games.poker.settings import Chips


class Rebuy(Choice):
    name = "rebuy"
    chips: Chips | None = None


def check_range(chips: int, least: int, most: int) -> None:
    if least <= chips <= most:
        return
    if least == most:
        raise Illegal(
            "outside_buy_in_range", "You can buy {only} chips, not {chips}.", only=most, chips=chips
        )
    raise Illegal(
        "outside_buy_in_range",
        "You can buy from {least} to {most} chips, not {chips}.",
        least=least,
        most=most,
        chips=chips,
    )
