"""Late entry, busting and the finishing order."""

from tableside.errors import Illegal
from tableside.game import already_started, places_by
from tableside.games.poker.formats.tournament.contest import Bust, Venue
from tableside.games.poker.formats.tournament.purchases import may_rebuy
from tableside.step import PlayerId


def why_entry_closed(venue: Venue) -> Illegal | None:
    levels = venue.settings.late_entry_levels
    if not venue.started or venue.contest.clock.index < levels:
        return None
    if levels:
        return Illegal("already_started", "Late entry closed after level {level}.", level=levels)
    return already_started()


def eliminate(
    venue: Venue,
    player: PlayerId,
    bust: Bust,
    takers: list[PlayerId],
    now_ms: int,
    level_index: int | None = None,
) -> None:
    """`level_index` is the level that they busted in, if not the present one."""
    entry = venue.contest.entries[player]
    entry.bust = bust
    entry.note_takers(takers)
    if venue.in_play and may_rebuy(venue, player, level_index):
        entry.rebuy_by_ms = now_ms + venue.settings.rebuy_ms


def survivors(venue: Venue) -> dict[PlayerId, int]:
    """Those who are still in, with their chips."""
    entries = venue.contest.entries
    return {player: held for player, held in venue.chips().items() if not entries[player].bust}


def standings(venue: Venue) -> dict[PlayerId, int]:
    """The places if play stopped now: survivors by their chips, then the rest as they went out."""
    entries = venue.contest.entries
    return places_by(
        {
            player: (0, *bust) if (bust := entries[player].bust) else (1, held)
            for player, held in venue.chips().items()
        }
    )


def places(venue: Venue) -> dict[PlayerId, int]:
    """The places that can no longer change.

    None is sure while a newcomer may enter. A player's also waits for anyone who went out before
    or with them, and may yet rebuy.
    """
    if venue.finished:
        return standings(venue) if venue.started else {}
    out = {player: entry.bust for player, entry in venue.contest.entries.items() if entry.bust}
    if not out or not venue.why_closed():
        return {}
    first_deciding = min((out[player] for player in venue.contest.deciding()), default=None)
    still_in = len(venue.contest.entries) - len(out)
    return {
        player: still_in + place
        for player, place in places_by(out).items()
        if first_deciding is None or out[player] < first_deciding
    }
