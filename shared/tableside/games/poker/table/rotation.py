"""Which game is dealt next: an orbit of each in turn, or of the one that a player chooses."""

from collections.abc import Sequence

from tableside.games.poker.menu import games_played, seats_for
from tableside.games.poker.settings import SEATS, Blinds, HoldemSettings
from tableside.games.poker.table.button import Chair
from tableside.games.poker.table.state import Mix, Occupant, Table
from tableside.games.poker.variants.games import PokerGame


def upcoming(settings: HoldemSettings, table: Table, players: int) -> PokerGame | None:
    """The next hand's game; None if it has yet to be chosen."""
    games, mix = games_played(settings), table.mix
    if not settings.is_mixed:
        return games[0]
    if mix and _goes_on(settings, mix, players):
        return mix.game
    return None if settings.dealers_choice else following(settings, table)


def following(settings: HoldemSettings, table: Table) -> PokerGame:
    """In a rotation, the game after this orbit's."""
    games = games_played(settings)
    return games[_next_index(table, len(games))]


def enter(settings: HoldemSettings, table: Table, game: PokerGame, players: int) -> None:
    """The `upcoming` game is about to be dealt. Begin its orbit, unless that is under way."""
    if not settings.is_mixed:
        table.mix = None
    elif not (table.mix and _goes_on(settings, table.mix, players)):
        index = _next_index(table, len(games_played(settings)))
        table.mix = Mix(game=game, hands_left=players, index=index)


def start_afresh(table: Table) -> None:
    """The list of games has changed. Whose turn it is to choose has not."""
    if table.mix:
        table.mix = Mix(game=table.mix.game, hands_left=0, marker=table.mix.marker)


def count_hand(table: Table) -> None:
    if table.mix and table.mix.hands_left:
        table.mix.hands_left -= 1


def choices(settings: HoldemSettings, players: int) -> list[PokerGame]:
    games = dict.fromkeys(games_played(settings))
    return [game for game in games if seats_for(settings, game) >= players]


def usual_choice(settings: HoldemSettings, table: Table, players: int) -> PokerGame:
    """For someone who does not choose: the same again, if it can be."""
    games, latest = choices(settings, players), table.mix and table.mix.game
    return latest if latest and latest in games else games[0]


def marker(table: Table) -> Chair:
    """Where the last game was chosen."""
    return table.mix.marker if table.mix else -1


def next_chooser(table: Table, ready: Sequence[Occupant]) -> Occupant | None:
    """The first on the left of the marker who is there to choose."""
    present = [occupant for occupant in ready if not occupant.absent]
    return min(present, key=lambda each: (each.chair - marker(table) - 1) % SEATS, default=None)


def blinds_for(settings: HoldemSettings, game: PokerGame, level: Blinds) -> Blinds:
    """Beside fixed limit, the other games would be far larger at the same blinds."""
    if game.limit == "fixed_limit" or not settings.is_mixed:
        return level
    if all(other.limit != "fixed_limit" for other in games_played(settings)):
        return level
    return Blinds(-(-level.small_blind // 2), -(-level.big_blind // 2), level.ante)


def _goes_on(settings: HoldemSettings, mix: Mix, players: int) -> bool:
    """A newcomer, or a change of settings, can end an orbit early."""
    return mix.hands_left > 0 and mix.game in choices(settings, players)


def _next_index(table: Table, games: int) -> int:
    return (table.mix.index + 1) % games if table.mix else 0
