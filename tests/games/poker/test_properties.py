"""What holds at every step of any evening. A failure prints the seed of its evening."""

import os
from collections import Counter
from fractions import Fraction
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tableside.errors import Refusal
from tableside.games.poker.game import Holdem
from tableside.money.ledger import row_holders
from tableside.storage import codec
from tests.games.poker.helpers import HOST, level, random_evening

pytestmark = pytest.mark.usefixtures("rough_chances")

MOVES = ("fold", "check", "call", "raise")
TAKING_BACK = ("strike_purchase", "undo_award", "require_approval", "merge_rows", "change_buy_in")
RISING = [level(5 * 2**index, seconds=60, ante=index) for index in range(8)]


def evenings(count):
    """Set EVENINGS to a multiplier for a longer search."""
    count *= int(os.environ.get("EVENINGS", "1"))
    return lambda test: settings(max_examples=count)(given(seed=st.integers(0, 2**32))(test))


def whole_tournament(seed, without=(), **fixed):
    fixed |= {"format": "tournament", "starting_stack": 200, "levels": RISING}
    without = ("end", "accept_deal", "set_level", "remove_player", "leave", *without)
    return random_evening(seed, steps=None, without=without, **fixed)


def any_evening(seed):
    return whole_tournament(seed) if seed % 3 == 0 else random_evening(seed, any_game=seed % 3 > 1)


def chips_on_the_table(state):
    seats = state["seats"]
    incoming = sum(seat["extras"]["incoming"] for seat in seats if seat["extras"])
    on_view = state["pot"] + sum(seat["stack"] + seat["bet"] for seat in seats)
    assert on_view == state["chips_in_play"]
    assert sum(pot["amount"] for pot in state["pots"]) == state["pot"]
    assert all(seat["stack"] >= 0 and seat["bet"] >= 0 for seat in seats)
    return on_view + incoming


@evenings(15)
def test_a_tournament_ends_with_every_chip_that_was_bought_in_one_stack(seed):
    bought = None
    for night, _, action in whole_tournament(seed, without=["correct_stack", *TAKING_BACK]):
        bought = (bought or 200 * len(night.ids)) + action.get("chips", 0)
        assert chips_on_the_table(night.raw_view()["state"]) == bought
    [winner] = [name for name, place in night.places.items() if place == 1]
    assert (night.stacks[winner], len(night.places)) == (bought, len(night.ids))
    numbers = [record["number"] for record in night.records("hands")]
    assert numbers == list(range(1, night.state["hand_number"] + 1))


@evenings(40)
def test_chips_and_cents_are_conserved_through_a_messy_evening(seed):
    for night, _, _ in random_evening(seed, any_game=seed % 2):
        state = night.raw_view()["state"]

        assert chips_on_the_table(state) == sum(night.table.brought.values())
        if ledger := state["ledger"]:
            assert sum(row["net"] for row in ledger["rows"]) == 0
            assert all(row["paid_in"] >= 0 and row["paid_out"] >= 0 for row in ledger["rows"])
            assert [row["player_id"] for row in ledger["rows"]] == row_holders(night.game.accounts)
            if state["payouts"]:
                assert sum(place["amount"] for place in state["payouts"]) == state["prize_pool"]
            if ledger["payments"] is not None:
                check_payments(ledger)


def check_payments(ledger):
    received = Counter()
    for payment in ledger["payments"]:
        received[payment["to"]] += payment["amount"]
        received[payment["from"]] -= payment["amount"]
    for row in ledger["rows"]:
        assert received[row["player_id"]] - row["paid_in_cash"] == row["net"]


@evenings(15)
def test_in_a_cash_game_money_follows_chips_to_within_the_rounding_of_its_prices(seed):
    roundings = 1
    for night, _, action in random_evening(
        seed, format="cash", buy_in=2000, without=["merge_rows"]
    ):
        roundings += action["type"] not in (*MOVES, "wait")
        worth = Fraction(2000, night.game.settings.starting_stack)
        won = night.table.chips_won()
        for row in night.raw_view()["state"]["ledger"]["rows"]:
            assert abs(row["net"] - won[row["player_id"]] * worth) <= roundings


@evenings(15)
def test_a_player_pays_only_the_price_shown_and_the_host_does_nothing_unlogged(seed):
    paid, logged = None, 0
    for night, who, action in random_evening(
        seed, buy_in=333, without=("correct_stack", *TAKING_BACK)
    ):
        before, paid = paid, night.by_row("paid_in")
        stack = night.game.settings.starting_stack
        if action["type"] in ("join", "rebuy", "add_on"):
            by_chips = -(-action["chips"] * 333 // stack)
            price = action["price"] if action["type"] == "add_on" else by_chips
            assert paid == before | {who: before.get(who, 0) + price}
        elif action["type"] not in (
            "create",
            "void_buy_in",
            "remove_player",
            "leave",
            "set_settings",
        ):
            assert paid == before
        changes_nothing = action == {"type": "set_call_link", "url": None}  # There is none.
        assert who != HOST or changes_nothing or len(night.log) > logged
        logged = len(night.log)


@evenings(8)
def test_everything_in_legal_is_accepted_and_any_other_move_is_refused_with_no_change(seed):
    rng = Random(seed)
    for night, _, _ in any_evening(seed):
        if rng.random() < 0.85:
            continue
        players = [night.name(player) for player in night.game.players]
        for who in {HOST, night.to_act or HOST, rng.choice(players or [HOST])}:
            seen = night.raw_view(who)
            legal = {entry["type"]: entry for entry in seen["legal"]}
            for entry in seen["legal"] + seen["also_legal"]:
                night.copy().send(who, entry)
            check_refused(
                night, who, list(illegal_moves(legal, night.game.settings.starting_stack))
            )


def illegal_moves(legal, stack):
    yield from ({"type": kind, "to": stack} for kind in MOVES if kind not in legal)
    if "raise" in legal:
        yield from ({"type": "raise", "to": to} for to in (0, legal["raise"]["min"] - 1))
        yield {"type": "raise", "to": legal["raise"]["max"] + 1}


def check_refused(night, who, actions):
    before = codec.encode(night.room)
    for action in actions:
        with pytest.raises(Refusal):
            night.send(who, action)
    assert codec.encode(night.room) == before


@evenings(8)
def test_any_action_at_any_time_is_applied_or_refused_with_no_change(seed):
    rng = Random(seed)
    for night, _, _ in random_evening(seed, steps=80, any_game=seed % 2):
        ids, trial = [*night.ids.values(), "nobody"], night.copy()
        for kind in rng.sample([*Holdem.actions], 5):
            action = {
                "type": kind,
                "player_id": rng.choice(ids),
                "borne_by": rng.choice([*ids, None]),
                "into": rng.choice([*ids, None]),
                "winners": [rng.sample(ids, 1)],
                "method": rng.choice(["icm", "chips"]),
                "cards": rng.choice([[], ["As"], ["2c", "2c"]]),
                "variant": rng.choice(["omaha", "triple_draw"]),
            } | {
                field: rng.choice([-3, 0, 1, 2, 50, 10**6])
                for field in ("to", "chips", "amount", "level", "seconds", "purchase", "ante")
            }
            before = codec.encode(trial.room)
            try:
                trial.send(
                    HOST if Holdem.actions[kind].by_host else rng.choice([*night.ids]), action
                )
            except Refusal:
                assert codec.encode(trial.room) == before
            chips_on_the_table(trial.raw_view(HOST)["state"])


@evenings(15)
def test_nobody_wins_more_from_a_player_than_they_put_in_themselves(seed):
    *_, (night, _, _) = whole_tournament(seed)
    for record in night.records("hands"):
        hand = record["hand"]
        dead, won = [paid[2] for paid in hand["posts"]], Counter()
        for pot in hand["pots"]:
            won.update(dict(zip(pot["winners"], pot["shares"], strict=True)))
        put_in = [
            before - hand["finishing_stacks"][seat] + won[seat] - dead[seat]
            for seat, before in enumerate(hand["starting_stacks"])
        ]
        for seat, own in enumerate(put_in):
            assert won[seat] <= sum(dead) + sum(min(other, own) for other in put_in)


@evenings(8)
def test_a_game_read_back_from_the_store_at_every_step_plays_out_the_same(seed):
    for (kept, *done), (stored, *also_done) in zip(
        any_evening(seed), any_evening(seed), strict=True
    ):
        stored.room = codec.decode(codec.encode(stored.room))
        assert (stored.game, also_done) == (kept.game, done)
    assert stored.archive == kept.archive
