"""What buying chips is like in every format."""

from tableside.actions import Buying
from tableside.errors import Illegal
from tableside.games.poker.actions import Choice
from tableside.games.poker.settings import Chips
from tableside.words import chip_count, chips


class Rebuy(Choice, Buying):
    name = "rebuy"
    chips: Chips | None = None


def check_range(count: int, least: int, most: int) -> None:
    if least <= count <= most:
        return
    if least == most:
        raise Illegal(
            "outside_buy_in_range",
            "You can buy {only}, not {asked}.",
            only=chip_count(most),
            asked=chips(count),
        )
    raise Illegal(
        "outside_buy_in_range",
        "You can buy from {least} to {most}, not {asked}.",
        least=chips(least),
        most=chip_count(most),
        asked=chips(count),
    )
