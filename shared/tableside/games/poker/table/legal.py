"""What each player and the host may do now. Every entry is accepted as it stands."""

from collections.abc import Iterator

from tableside.game import Json, PlayerId
from tableside.games.poker.formats.cash import game as cash
from tableside.games.poker.formats.tournament import chops as deals
from tableside.games.poker.formats.tournament import entries as tournament
from tableside.games.poker.hand import awaits_winners, legal_moves
from tableside.games.poker.table import corrections
from tableside.games.poker.table.dealer import moves_to_undo
from tableside.games.poker.table.result import may_show
from tableside.games.poker.table.seating import may_sit_out_or_in
from tableside.games.poker.table.state import Seat, Table
from tableside.games.poker.table.views import pots_view, price_shown
from tableside.money import ledger
from tableside.money.prizes import divide

USUAL_ADDED_SECONDS = 60


def player_legal(table: Table, player: PlayerId) -> list[Json]:
    hand = table.hand
    if hand and hand.queue and table.dealt[hand.queue[0]] == player:
        # A client that acts only on its turn must not be offered a way never to have another.
        return [*legal_moves(hand), *_deal_answers(table, player)]
    entries: list[Json] = [{"type": "show"}] if may_show(table, player) else []
    if not table.in_play:
        return entries
    seat = table.find_seat(player)
    if seat and may_sit_out_or_in(seat):
        entries.append({"type": "sit_in" if seat.sitting_out else "sit_out"})
    if table.settings.is_cash:
        entries += _cash_choices(table, seat)
    elif seat:
        entries += _tournament_choices(table, seat)
    return entries + _deal_answers(table, player)


def host_legal(table: Table) -> list[Json]:
    entries: list[Json] = []
    if table.in_play:
        entries += [*_hand_controls(table), *_seat_controls(table), *_clock_controls(table)]
    if players := corrections.correctable(table):
        entries.append(
            {
                **_for_one_of("correct_stack", players),
                "chips": 0,
                "borne_by": players[0] if table.settings.is_cash else None,
                "bearers": corrections.bearers(table),
            }
        )
    if table.has_money:
        entries += [*_deal_controls(table), *_ledger_controls(table)]
    return entries


def _deal_answers(table: Table, player: PlayerId) -> list[Json]:
    if table.offer is None or player not in table.offer.shares:
        return []
    if player in table.offer.accepted:
        return [{"type": "decline_deal"}]
    return [{"type": "accept_deal"}, {"type": "decline_deal"}]


def _rebuy(table: Table, least: int, usual: int, most: int) -> Json:
    price = price_shown(table, table.settings.price(usual))
    return {"type": "rebuy", "chips": usual, "min": least, "max": most, "price": price}


def _cash_choices(table: Table, seat: Seat | None) -> Iterator[Json]:
    if allowed := cash.top_up_range(table, seat):
        yield _rebuy(table, *allowed)
    if seat is None or seat.leaving:
        return
    yield {"type": "leave"}
    if seat.owes_blinds and not seat.posting:
        yield {"type": "post_blind", **cash.blinds_owed(table, seat)}
    if table.settings.straddle:
        yield {"type": "straddle", "on": not seat.straddle}


def _tournament_choices(table: Table, seat: Seat) -> Iterator[Json]:
    if seat.rebuy_by_ms is not None:
        stack = table.settings.starting_stack
        yield _rebuy(table, stack, stack, stack)
        yield {"type": "leave"}
    if tournament.why_no_add_on(table, seat) is None:
        chips, price = table.settings.add_on
        yield {"type": "add_on", "chips": chips, "price": price_shown(table, price)}


def _for_one_of(kind: str, players: list[PlayerId]) -> Json:
    return {"type": kind, "player_id": players[0], "players": players}


def _hand_controls(table: Table) -> Iterator[Json]:
    if table.hand is None:
        return
    if moves_to_undo(table):
        yield {"type": "undo"}
    yield {"type": "cancel_hand"}
    if awaits_winners(table.hand):
        pots = pots_view(table.hand, table.dealt)
        yield {"type": "award", "winners": [pot["eligible"][:1] for pot in pots], "pots": pots}


def _seat_controls(table: Table) -> Iterator[Json]:
    seats = [seat for seat in table.seats if may_sit_out_or_in(seat)]
    if present := [seat.player for seat in seats if not seat.sitting_out]:
        yield _for_one_of("sit_out_player", present)
    if absent := [seat.player for seat in seats if seat.sitting_out]:
        yield _for_one_of("sit_in_player", absent)


def _clock_controls(table: Table) -> Iterator[Json]:
    clock, last = table.blind_clock, len(table.settings.structure)
    if clock.ends_ms is not None:
        yield {"type": "add_time", "seconds": USUAL_ADDED_SECONDS}
    if last > 1:
        yield {"type": "set_level", "level": min(clock.index + 2, last), "min": 1, "max": last}


def _deal_controls(table: Table) -> Iterator[Json]:
    if table.offer:
        yield {"type": "withdraw_deal"}
    elif table.in_play and deals.why_no_deal(table) is None:
        previews = {method: deals.shares(table, method) for method in ("icm", "chips")}
        yield {"type": "offer_deal", "method": "icm", "methods": [*previews], "previews": previews}
    elif deals.can_settle(table):
        previews = {method: divide(table, method) for method in deals.METHOD_NAMES}
        method = table.settlement or "refund"
        yield {"type": "settle", "method": method, "methods": [*previews], "previews": previews}


def _ledger_controls(table: Table) -> Iterator[Json]:
    if players := [player for player in table.accounts if ledger.can_void(table, player)]:
        yield {**_for_one_of("void_buy_in", players), "amount": None}
    if table.accounts:
        yield {**_for_one_of("mark_paid", list(table.accounts)), "amount": None}
