"""The kind `holdem`. Its settings choose the format, which is the class that is played."""

from tableside.actions import Actions
from tableside.errors import Invalid
from tableside.game import Game
from tableside.games.poker.actions import OfOtherFormat
from tableside.games.poker.formats.books import Books
from tableside.games.poker.formats.cash.game import CashGame
from tableside.games.poker.formats.tournament.several_tables.director import Director
from tableside.games.poker.formats.tournament.single_table.game import Tournament
from tableside.games.poker.menu import check_games
from tableside.games.poker.settings import HoldemSettings
from tableside.games.poker.table.game import TableGame
from tableside.step import Json
from tableside.validation import parse_dataclass


class Holdem(TableGame):
    actions = Actions(
        *{
            name: action
            for actions in (
                CashGame.actions,
                Tournament.actions,
                Director.actions,
                Director.branch_actions,
            )
            for name, action in actions.items()
            if not issubclass(action, OfOtherFormat)
        }.values()
    )
    """Those of every format, for a client that needs to know their fields."""

    @classmethod
    def create(cls, settings: Json) -> Game:
        chosen = parse_dataclass(HoldemSettings, settings, "settings")
        rules = _format_for(chosen)
        rules.check_settings(chosen)
        check_games(chosen)
        return rules(settings=chosen)


def _format_for(settings: HoldemSettings) -> type[Books]:
    if settings.format == "tournament":
        return Tournament if settings.table_size is None else Director
    if settings.table_size is not None or settings.bounty:
        raise Invalid("invalid_settings", "Only a tournament has several tables, or bounties.")
    return CashGame
