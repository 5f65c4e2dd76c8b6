"""The kind `holdem`. Its settings choose the format, which is the class that is played."""

from tableside.actions import Actions
from tableside.game import Game
from tableside.games.poker.actions import OfOtherFormat
from tableside.games.poker.formats.cash.game import CashGame
from tableside.games.poker.formats.evening import Evening
from tableside.games.poker.formats.tournament.single_table.game import Tournament
from tableside.games.poker.settings import HoldemSettings
from tableside.games.poker.table.game import TableGame
from tableside.step import Json
from tableside.validation import parse_dataclass

_FORMATS: dict[str, type[Evening]] = {rules.format: rules for rules in (CashGame, Tournament)}


class Holdem(TableGame):
    actions = Actions(
        *{
            name: action
            for rules in _FORMATS.values()
            for name, action in rules.actions.items()
            if not issubclass(action, OfOtherFormat)
        }.values()
    )
    """Those of every format, for a client that needs to know their fields."""

    @classmethod
    def create(cls, settings: Json) -> Game:
        chosen = parse_dataclass(HoldemSettings, settings, "settings")
        rules = _FORMATS[chosen.format]
        rules.check_settings(chosen)
        return rules(settings=chosen)
