"""The melds and lay-offs that the seat on turn may play."""

from collections.abc import Iterable

from tableside.games.rummy.deal import Deal
from tableside.games.rummy.first_melds import first_melds
from tableside.games.rummy.melds import Seat
from tableside.games.rummy.plays import Play, Pool, plain_target


def allowed_melds(deal: Deal, seat: Seat) -> list[Play]:
    pool = deal.pool(deal.holdings[seat].cards)
    if deal.first_meld_due(seat):
        return _without_dead_ends(deal, seat, list(first_melds(pool, deal.options, deal.owed)))
    plays = [play for play in _plays_of_owed_card(deal, pool) if play.onto is None]
    if _may_play_others(deal):
        plays += pool.melds()
    return _without_dead_ends(deal, seat, plays)


def allowed_lay_offs(deal: Deal, seat: Seat) -> list[Play]:
    if not deal.melds or deal.first_meld_due(seat):
        return []
    pool, table = deal.pool(deal.holdings[seat].cards), deal.table
    plays = [play for play in _plays_of_owed_card(deal, pool) if play.onto is not None]
    if _may_play_others(deal):
        plays += pool.lay_offs(table)
    if deal.options.plain_lay_offs:
        plays = [play for play in plays if play.onto == plain_target(play.pieces[0], table)]
    return _without_dead_ends(deal, seat, plays)


def _plays_of_owed_card(deal: Deal, pool: Pool) -> Iterable[Play]:
    if deal.owed is None:
        return ()
    return pool.plays_of(deal.owed, deal.table, chain=not deal.options.plain_lay_offs)


def _may_play_others(deal: Deal) -> bool:
    return deal.owed is None or deal.options.owed_card_can_wait


def _without_dead_ends(deal: Deal, seat: Seat, plays: list[Play]) -> list[Play]:
    allowed = []
    for play in dict.fromkeys(plays):
        after = deal.table
        if play.onto is None:
            after.append(play.pieces)
        else:
            after[play.onto] += play.pieces
        if deal.dead_end(seat, play.pieces, after) is None:
            allowed.append(play)
    return allowed
