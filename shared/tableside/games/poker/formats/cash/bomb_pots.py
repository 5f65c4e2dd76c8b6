"""The host calls a bomb pot, besides any that the settings bring round."""

from typing import Literal

from tableside.errors import Illegal
from tableside.game import check_in_play
from tableside.games.poker.actions import Ruling
from tableside.games.poker.formats.cash.state import CashState
from tableside.games.poker.menu import games_played, two_board_limit
from tableside.games.poker.settings import Chips
from tableside.games.poker.table.next_hand import usual_bomb_pot
from tableside.games.poker.table.state import BombPot
from tableside.games.poker.variants.catalogue import VARIANTS
from tableside.games.poker.variants.variant import Variant
from tableside.step import Json, Step
from tableside.words import chip_count


class CallBombPot(Ruling):
    """The next hand of a game that has a board."""

    name = "bomb_pot"
    ante: Chips | None = None
    boards: Literal[1, 2] | None = None

    @classmethod
    def terms(cls, game: CashState) -> Json | None:
        if not game.in_play or game.table.bomb_pot or not _board_games(game):
            return None
        ante, boards = usual_bomb_pot(game, game.upcoming_blinds())
        most = 1 if _why_not_two_boards(game) else 2
        return {"ante": ante, "boards": min(boards, most), "max_boards": most}

    def make(self, game: CashState, step: Step) -> None:
        check_in_play(game)
        if not _board_games(game):
            raise Illegal("no_bomb_pot", "A bomb pot needs a game with a board.")
        if game.table.bomb_pot:
            raise Illegal("bomb_pot_called", "A bomb pot has been called already.")
        usual = usual_bomb_pot(game, game.upcoming_blinds())
        called = BombPot(self.ante or usual.ante, self.boards or usual.boards)
        if called.boards == 2 and (refusal := _why_not_two_boards(game)):
            raise refusal
        game.table.bomb_pot, ante = called, chip_count(called.ante)
        if called.boards == 2:
            step.announce("The host called a bomb pot on two boards: {ante} each.", ante=ante)
        else:
            step.announce("The host called a bomb pot: {ante} each.", ante=ante)


class CancelBombPot(Ruling):
    name = "cancel_bomb_pot"

    @classmethod
    def terms(cls, game: CashState) -> Json | None:
        return {} if game.in_play and game.table.bomb_pot else None

    def make(self, game: CashState, step: Step) -> None:
        check_in_play(game)
        if game.table.bomb_pot is None:
            raise Illegal("no_bomb_pot", "No bomb pot is waiting to be dealt.")
        game.table.bomb_pot = None
        step.announce("The host called off the bomb pot.")


def _board_games(game: CashState) -> list[Variant]:
    """Those that it could be a hand of."""
    upcoming = game.upcoming_game()
    if upcoming and VARIANTS[upcoming.variant].family == "board":
        return [VARIANTS[upcoming.variant]]
    variants = [VARIANTS[each.variant] for each in games_played(game.settings)]
    return [variant for variant in variants if variant.family == "board"]


def _why_not_two_boards(game: CashState) -> Illegal | None:
    roomiest = max(_board_games(game), key=lambda variant: variant.two_board_seats)
    if len(game.ready()) <= roomiest.two_board_seats:
        return None
    return Illegal.of("pack_too_small", two_board_limit(roomiest))
