"""Nothing that a viewer is sent changes when the cards hidden from them are swapped for others."""

from copy import deepcopy
from itertools import product
from random import Random

import pytest

from tableside.cards import CARD_NAMES, card_names, parse_cards
from tableside.games.poker.table.records import recorded_result
from tableside.games.poker.variants.catalogue import VARIANTS
from tests.games.poker.evenings import LIMITS
from tests.games.poker.helpers import HOST, random_evening

pytestmark = pytest.mark.usefixtures("rough_chances")

HOLDING_UP = ("end", "pause", "leave", "remove_player", "sit_out", "sit_out_player", "rebuy")


@pytest.mark.parametrize(("variant", "limit"), list(product(VARIANTS, LIMITS)))
def test_no_view_or_history_depends_on_a_hidden_card(variant, limit):
    seed = f"{variant} {limit}"
    rng = Random(seed)
    game = {"variant": variant, "limit": limit, "rotation": None, "dealers_choice": False}
    evening = random_evening(
        seed, steps=70, without=HOLDING_UP, any_game=True, real_cards=False, **game
    )
    changed = 0
    for night, _, _ in evening:
        who = rng.choice([None, HOST, *(night.name(player) for player in night.game.players)])
        other = night.copy()
        table, viewer = other.table, night.ids.get(who)
        if hand := table.hand:
            own = seat_of(viewer, table.dealt)
            swap_held_cards(hand, own, rng)
            swap(hand.undealt, rng)
            swap(hand.dead_cards, rng)
            for exchange in hand.exchanges:
                swap(exchange.thrown, rng)
                swap(exchange.drawn, rng)
        if last := table.last_hand:
            swap_held_cards(last, seat_of(viewer, last.players), rng)
        changed += other.table != night.table
        assert other.raw_view(who) == night.raw_view(who)
    assert changed

    for viewer in (None, night.ids["A"]):
        other = night.copy()
        other.archive = deepcopy(night.archive)
        for record in other.records("hands"):
            swap_recorded_cards(record, viewer, night, rng)
        assert other.history.replay_page(viewer, 1, None) == night.history.replay_page(
            viewer, 1, None
        )
        assert other.history.phh_page(viewer, 1, None) == night.history.phh_page(viewer, 1, None)


def seat_of(viewer, players):
    return players.index(viewer) if viewer in players else None


def swap(cards, rng):
    cards[:] = rng.sample(range(len(CARD_NAMES)), len(cards))


def swap_held_cards(hand, own, rng):
    for seat, cards in enumerate(hand.cards):
        if seat != own and seat not in hand.shown:
            up = hand.variant.up_cards(cards)
            others = rng.sample([card for card in range(52) if card not in up], len(cards))
            cards[:] = [
                card if card in up else new for card, new in zip(cards, others, strict=True)
            ]


def swap_recorded_cards(record, viewer, night, rng):
    """Another player's hidden cards are renamed throughout, so that their draws still add up."""
    played, hand = recorded_result(record), record["hand"]
    later = [each for each in night.records("hands") if each["number"] == played.number + 1]
    shown_late = later[0]["shown_late_before"] if later else night.table.last_hand.shown_late
    for seat, cards in enumerate(played.cards):
        if played.players[seat] == viewer:
            continue
        known = cards if seat in (*played.shown, *shown_late) else played.variant.up_cards(cards)
        hidden = [card for card in range(52) if card not in known]
        renamed = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
        hand["cards"][seat] = rename(hand["cards"][seat], renamed)
        for exchange in hand.get("exchanges", ()):
            if exchange[0] == seat:
                exchange[2:] = [rename(text, renamed) for text in exchange[2:]]


def rename(text, renamed):
    return "".join(card_names(renamed.get(card, card) for card in parse_cards(text)))
