"""The table as one viewer may see it. The only hidden cards read here are the viewer's own."""

from collections.abc import Mapping, Sequence

from tableside.cards import card_names
from tableside.clock import Clock
from tableside.games.poker.hand import Hand, Seat, Stakes, posts, pots
from tableside.games.poker.moves import moves_view
from tableside.games.poker.result_shapes import OwnHand, PotView
from tableside.games.poker.settings import Blinds, HoldemSettings
from tableside.games.poker.shapes import (
    BlindsView,
    CorrectionView,
    LastHand,
    LevelView,
    PostView,
    SeatExtras,
    SeatStatus,
    SeatView,
    TableView,
)
from tableside.games.poker.table.dealer import waiting_for
from tableside.games.poker.table.format import Format, SeatNotes
from tableside.games.poker.table.game_view import game_shown, game_view
from tableside.games.poker.table.holdings import own_hand
from tableside.games.poker.table.result import result_view
from tableside.games.poker.table.run_out import street_ms
from tableside.games.poker.table.state import Occupant, PlayedHand, Table
from tableside.games.poker.variants.catalogue import VARIANTS
from tableside.games.poker.variants.variant import Variant
from tableside.step import PlayerId


def table_view(game: Format, viewer: PlayerId | None, clock: Clock, level: LevelView) -> TableView:
    table, settings, notes = game.table, game.settings, game.seat_notes()
    hand, last, witness = table.hand, table.last_hand, table.witness(viewer, table.hand_number)
    small_blind, big_blind, ante = table.blinds or game.next_blinds()
    occupants = table.occupants if game.started else [*map(table.occupant, game.players)]
    paid = posts(hand.stakes, hand.starting_stacks) if hand else []
    own = table.dealt.index(viewer) if viewer in table.dealt else None
    shown, blinds = game_shown(settings, table), [live for _, live, _ in paid]
    variant = VARIANTS[shown.variant]
    return {
        "format": settings.format,
        "variant": shown.variant,
        "limit": shown.limit,
        "game": game_view(settings, table, shown, level["level_blinds"], level["next_blinds"]),
        "real_cards": settings.real_cards,
        "hand_number": table.hand_number,
        "street": _street(hand, variant) if hand else None,
        "button": _button_index(table, variant),
        "small_blind": small_blind,
        "big_blind": big_blind,
        "ante": ante,
        "board": card_names(hand.board) if hand else [],
        "pot": hand.pot if hand else 0,
        "pots": pots_view(hand, table.dealt) if hand else [],
        "high_bet": hand.high_bet if hand and hand.queue else 0,
        "chips_in_play": sum([occupant.stack for occupant in occupants]),
        "seats": _seats(occupants, hand, notes, witness, clock),
        "posts": posts_view(hand.stakes, table.dealt, paid) if hand else [],
        "actions": moves_view(hand.log, table.dealt, blinds, variant) if hand else [],
        "your_hand": _own_hand(hand, own) if witness else None,
        "you_will_act": hand is not None and own in hand.queue,
        "last_hand": last_hand_view(last, table.witness(viewer, last.number)) if last else None,
        "next_hand_ms": clock.wall_ms(table.next_hand_ms),
        "run_out_street_ms": street_ms(settings.next_hand_delay_seconds),
        "waiting_for": None if hand and hand.queue else waiting_for(game),
        "corrections": corrections_view(table),
    }


def empty_table_view(settings: HoldemSettings, blinds: Blinds) -> TableView:
    """For an overview, so that a client finds in it every field that it knows."""
    table, (small_blind, big_blind, ante) = Table(), blinds
    level: BlindsView = {"small_blind": small_blind, "big_blind": big_blind, "ante": ante}
    shown = game_shown(settings, table)
    return {
        "format": settings.format,
        "variant": shown.variant,
        "limit": shown.limit,
        "game": game_view(settings, table, shown, level),
        "real_cards": settings.real_cards,
        "hand_number": 0,
        "street": None,
        "button": None,
        **level,
        "board": [],
        "pot": 0,
        "pots": [],
        "high_bet": 0,
        "chips_in_play": 0,
        "seats": [],
        "posts": [],
        "actions": [],
        "your_hand": None,
        "you_will_act": False,
        "last_hand": None,
        "next_hand_ms": None,
        "run_out_street_ms": street_ms(settings.next_hand_delay_seconds),
        "waiting_for": None,
        "corrections": [],
    }


def pots_view(hand: Hand, players: Sequence[PlayerId]) -> list[PotView]:
    if not hand.pot:
        return []
    return [
        {"amount": pot.amount, "eligible": [players[seat] for seat in pot.seats]}
        for pot in pots(hand)
    ]


def corrections_view(table: Table) -> list[CorrectionView]:
    return [
        {"player_id": each.player, "chips": each.chips, "borne_by": each.borne_by}
        for each in table.corrections
    ]


def posts_view(
    stakes: Stakes, players: Sequence[PlayerId], paid: Sequence[Sequence[int]]
) -> list[PostView]:
    """`paid` is as `posts` gives it."""
    roles = {
        stakes.small_blind_seat: "small_blind",
        stakes.big_blind_seat: "big_blind",
        stakes.straddle_seat: "straddle",
    }
    antes: list[PostView] = []
    others: list[PostView] = []
    for seat, (ante, live, dead) in enumerate(paid):
        if ante:
            antes.append({"player_id": players[seat], "type": "ante", "amount": ante})
        if live:
            kind = roles.get(seat, "post")
            others.append({"player_id": players[seat], "type": kind, "amount": live})
        if dead:
            kind = "ante" if seat == stakes.big_blind_seat else "dead_blind"
            others.append({"player_id": players[seat], "type": kind, "amount": dead})
    return antes + others


def _street(hand: Hand, variant: Variant) -> str:
    return variant.streets[hand.street].name if hand.queue else "showdown"


def last_hand_view(played: PlayedHand, viewer: PlayerId | None) -> LastHand:
    moves = None
    if betting := played.betting:
        blinds = [live for _, live, _ in posts(betting.stakes, played.starting_stacks)]
        moves = moves_view(betting.log, played.players, blinds, played.variant)
    return {**result_view(played, viewer), "actions": moves}


def _seats(
    occupants: Sequence[Occupant],
    hand: Hand | None,
    notes: Mapping[PlayerId, SeatNotes],
    viewer: PlayerId | None,
    clock: Clock,
) -> list[SeatView]:
    seats: list[SeatView] = []
    is_stud = hand and hand.stakes.bring_in
    status: SeatStatus
    for occupant in occupants:
        player, seat = occupant.player, occupant.seat
        if hand is None or seat is None:
            may_rebuy = player in notes and notes[player].rebuy_by_ms is not None
            stack, bet, held = occupant.stack, 0, []
            status = "waiting" if stack else "deciding" if may_rebuy else "busted"
        else:
            stack, bet, held = hand.stacks[seat], hand.bets[seat], hand.cards[seat]
            status = "folded" if seat not in hand.live else "playing" if stack else "all_in"
        seen: SeatView = {
            "player_id": player,
            "stack": stack,
            "bet": bet,
            "cards": card_names(held) if player == viewer and held else None,
            "up_cards": [],
            "down_cards": 0 if status == "folded" else len(held),
            "status": status,
            "sitting_out": occupant.sitting_out,
            "extras": None,
        }
        if is_stud and hand and seen["down_cards"]:
            seen["up_cards"] = card_names(hand.variant.up_cards(held))
            seen["down_cards"] -= len(seen["up_cards"])
        if occupant.incoming or occupant.leaving or player in notes:
            seen["extras"] = _extras(occupant, notes.get(player, SeatNotes()), clock)
        seats.append(seen)
    return seats


def _extras(occupant: Occupant, notes: SeatNotes, clock: Clock) -> SeatExtras:
    return {
        "incoming": occupant.incoming,
        "leaving": occupant.leaving,
        "straddle": notes.straddle,
        "owes": notes.owes,
        "posting": notes.posting,
        "rebuy_ends_ms": clock.wall_ms(notes.rebuy_by_ms),
        "rebuy_left_ms": clock.frozen_ms(notes.rebuy_by_ms),
    }


def _button_index(table: Table, variant: Variant) -> int | None:
    """A button at an empty chair is shown at the player before it, who then acts last."""
    if table.positions is None or not table.occupants:
        return None
    button = table.parked_button if variant.family == "stud" else table.positions.button
    if button is None:
        return None
    reached = [occupant for occupant in table.occupants if occupant.chair <= button]
    return (len(reached) - 1) % len(table.occupants)


def _own_hand(hand: Hand | None, seat: Seat | None) -> OwnHand | None:
    if hand is None or seat is None or not hand.cards[seat]:
        return None
    return own_hand(hand, seat)
