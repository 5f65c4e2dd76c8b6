"""Missed blinds and the straddle."""

from collections.abc import Collection
from random import Random

from tableside.errors import Illegal
from tableside.games.poker.actions import Choice
from tableside.games.poker.formats.cash.seating import is_staying
from tableside.games.poker.formats.cash.state import CashState, ForcedBets
from tableside.games.poker.settings import Blinds
from tableside.games.poker.shapes import BlindsOwed
from tableside.games.poker.table.button import Chair, Positions, is_between
from tableside.games.poker.table.format import SeatNotes
from tableside.games.poker.table.lineup import Lineup, line_up, place_button
from tableside.games.poker.table.state import Occupant
from tableside.games.poker.variants.catalogue import VARIANTS
from tableside.step import Json, PlayerId, Step


class PostBlind(Choice):
    name = "post_blind"

    @classmethod
    def terms(cls, game: CashState, player: PlayerId) -> Json | None:
        if not is_staying(game, player):
            return None
        forced = game.forced_bets[player]
        owed = None if forced.posting else _owed(game, forced)
        return dict(owed) if owed else None

    def make(self, game: CashState, player: PlayerId, step: Step) -> None:
        occupant = game.table.occupant(player)
        if not _owed(game, game.forced_bets[player]):
            raise Illegal("no_blind_owed", "You owe no blind.")
        game.forced_bets[player].posting = True
        occupant.sitting_out = False


class Straddle(Choice):
    name = "straddle"
    on: bool = True

    @classmethod
    def terms(cls, game: CashState, player: PlayerId) -> Json | None:
        may_straddle = game.settings.straddle and is_staying(game, player) and _has_blinds(game)
        return {"on": not game.forced_bets[player].straddle} if may_straddle else None

    def make(self, game: CashState, player: PlayerId, step: Step) -> None:
        if not (game.settings.straddle and _has_blinds(game)):
            raise Illegal("no_straddle", "This game has no straddle.")
        game.forced_bets[game.table.occupant(player).player].straddle = self.on


def next_hand(game: CashState, blinds: Blinds, rng: Random) -> Lineup:
    """Whoever is dealt in owes nothing more, and a straddle is for one hand."""
    ready, forced = game.ready(), game.forced_bets
    owing = [each.chair for each in ready if forced[each.player].owes_blinds]
    posting = [each.chair for each in ready if forced[each.player].posting]
    positions, players = place_button(game.table, ready, rng, owing, posting)
    if last := game.table.positions:
        _note_missed_blinds(game, last, positions.big_blind, {each.chair for each in ready})

    # With fewer than two who owe nothing, the game starts afresh and nobody posts.
    is_fresh_start = len(ready) - len(owing) < 2
    lineup = _line_up(game, blinds, positions, players, () if is_fresh_start else posting)
    for seat, occupant in enumerate(players):
        straddle = forced[occupant.player].straddle and seat != lineup.stakes.straddle_seat
        forced[occupant.player] = ForcedBets(straddle=straddle)
    return lineup


def seat_notes(game: CashState) -> dict[PlayerId, SeatNotes]:
    return {
        player: SeatNotes(
            straddle=forced.straddle,
            owes=_owed(game, forced),
            posting=forced.posting,
        )
        for player, forced in game.forced_bets.items()
        if forced.straddle or forced.owes_blinds
    }


def _line_up(
    game: CashState,
    blinds: Blinds,
    positions: Positions,
    players: list[Occupant],
    posting: Collection[Chair],
) -> Lineup:
    in_blinds = (positions.small_blind, positions.big_blind)
    posters = {
        seat: game.forced_bets[occupant.player]
        for seat, occupant in enumerate(players)
        if occupant.chair in posting and occupant.chair not in in_blinds
    }
    big_blind_seat = [occupant.chair for occupant in players].index(positions.big_blind)
    next_up = players[(big_blind_seat + 1) % len(players)]
    can_cover = next_up.stack > 2 * blinds.big_blind + blinds.ante
    return line_up(
        positions,
        players,
        blinds,
        big_blind_ante=game.settings.big_blind_ante,
        straddle=game.forced_bets[next_up.player].straddle and can_cover,
        live_posts=[seat for seat, forced in posters.items() if forced.owes_big_blind],
        dead_posts=[seat for seat, forced in posters.items() if forced.owes_small_blind],
    )


def _note_missed_blinds(
    game: CashState, last: Positions, big_blind: Chair, ready: Collection[Chair]
) -> None:
    for occupant in game.table.occupants:
        if occupant.chair in ready:
            continue
        forced = game.forced_bets[occupant.player]
        if is_between(last.big_blind, occupant.chair, big_blind):
            forced.owes_big_blind = forced.owes_small_blind = True
        elif occupant.chair == last.big_blind:
            forced.owes_small_blind = True


def _owed(game: CashState, forced: ForcedBets) -> BlindsOwed | None:
    if not (forced.owes_blinds and _has_blinds(game)):
        return None
    blinds = game.upcoming_blinds()
    return {
        "live": blinds.big_blind if forced.owes_big_blind else 0,
        "dead": blinds.small_blind if forced.owes_small_blind else 0,
    }


def _has_blinds(game: CashState) -> bool:
    """Whether the next hand has, or may have."""
    upcoming = game.upcoming_game()
    return upcoming is None or VARIANTS[upcoming.variant].opening == "blinds"
