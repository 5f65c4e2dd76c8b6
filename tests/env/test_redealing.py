from collections import Counter
from itertools import chain, islice
from random import Random

import pytest

from tests.env.helpers import (
    GAMES,
    allowed,
    any_action,
    game_of,
    is_over,
    made,
    observed,
    positions,
    seeded,
    seeds_for,
    step_named,
)

HIDDEN = [name for name, (kind, _, _) in GAMES.items() if kind != "stones"]


def hand_and_seat(env, agent):
    table = game_of(env).table
    return table.hand, table.dealt.index(agent)


def cards_in_play(env):
    """Every card that is or could be held, once for each copy."""
    game = game_of(env)
    if game.kind == "rummy":
        return sorted(chain(game.deal.stock, *[holding.cards for holding in game.deal.holdings]))
    hand = game.table.hand
    if hand.variant.family == "draw":
        # The cards of those who fold join the dead cards at the next draw.
        this_street = hand.log[[("deal", -1, 0), *hand.log].index(("deal", -1, hand.street)) :]
        holders = hand.live + [seat for kind, seat, _ in this_street if kind == "fold"]
        waiting = [each.thrown for each in hand.exchanges if each.street > hand.street]
        return [*chain(hand.undealt, hand.dead_cards, *waiting, *[hand.cards[s] for s in holders])]
    return [*chain(hand.undealt, *hand.cards, *hand.boards, *[it.thrown for it in hand.exchanges])]


@pytest.mark.parametrize("name", HIDDEN)
def test_a_redeal_changes_nothing_that_the_player_sees_and_owes_nothing_to_the_rest(name):
    env, rng, changed = made(name), Random(0), 0
    is_rummy = GAMES[name][0] == "rummy"
    for _ in islice(positions(env, seeds_for(name, 3)), 1, None, 13 if is_rummy else 4):
        if is_over(env):
            continue
        agent = rng.choice([env.agent_selection, *env.agents])
        before, twin = env.render(), env.redealt(agent)
        changed += twin.render() != before

        assert env.render() == before
        assert observed(twin, agent) == observed(env, agent)
        assert twin.view(agent) == env.view(agent)
        assert game_of(twin.redealt(agent, seed=1)) == game_of(env.redealt(agent, seed=1))
        if is_rummy:
            assert cards_in_play(twin) == cards_in_play(env)
        elif game_of(env).table.hand:
            cards = cards_in_play(twin)
            assert len(set(cards)) == len(cards) == len(cards_in_play(env))
        for _ in twin.agent_iter(12):
            twin.step(None if is_over(twin) else any_action(twin, rng))
    assert changed


def is_even(counts, expected):
    """By a chi-squared within four deviations of its mean."""
    chi_squared = sum((counts[key] - want) ** 2 / want for key, want in expected.items())
    spread = 4 * (2 * len(expected)) ** 0.5
    return set(counts) <= set(expected) and chi_squared < len(expected) + spread


def test_the_others_cards_and_the_cards_to_come_are_uniform_over_what_was_not_seen():
    env = seeded("holdem", 3, variant="pineapple")
    for name in ["check or call"] * 3 + ["discard [1]"] * 3:
        step_named(env, name)
    hand, seat = hand_and_seat(env, env.agent_selection)
    unseen = set(range(52)) - {*hand.cards[seat], *hand.board, *hand.exchanges[seat].thrown}

    hands = [game_of(env.clone().redealt(env.agent_selection)).table.hand for _ in range(920)]
    expected = dict.fromkeys(unseen, 20)
    assert is_even(Counter(hand.cards[seat + 1][0] for hand in hands), expected)
    assert is_even(Counter(hand.undealt[0] for hand in hands), expected)


def test_the_up_card_of_someone_who_folded_is_not_dealt_again():
    env = seeded("holdem", 3, variant="stud")
    step_named(env, "bring_in")
    hand, folder = hand_and_seat(env, env.agent_selection)
    step_named(env, "fold")
    for _ in range(20):
        again = game_of(env.redealt(env.agent_selection)).table.hand
        assert again.cards[folder][2] == hand.cards[folder][2]


def play_to_the_last_round(env, rng):
    while game_of(env).table.hand.street < 3:
        is_drawing = game_of(env).table.hand.asking == "discard"
        step_named(
            env, f"discard {sorted(rng.sample(range(5), 3))}" if is_drawing else "check or call"
        )


def test_discards_that_were_shuffled_back_in_are_as_likely_anywhere_as_they_really_are():
    """Over many deals, the redeals must put a player's own discards where the deals do."""
    env = seeded("holdem", 6, variant="triple_draw")
    real, redealt, got_back = Counter(), Counter(), 0

    def places_of_discards(hand):
        thrown = {card for each in hand.exchanges if each.seat == 0 for card in each.thrown}
        piles = {"stock": hand.undealt, "dead": hand.dead_cards, **dict(enumerate(hand.cards))}
        return [place for place, cards in piles.items() for card in cards if card in thrown]

    for seed in range(120):
        env.reset(seed=seed)
        play_to_the_last_round(env, Random(seed))
        hand = game_of(env).table.hand
        again = game_of(env.redealt(game_of(env).table.dealt[0])).table.hand
        own = [[each for each in one.exchanges if each.seat == 0] for one in (hand, again)]
        assert own[0] == own[1]
        real.update(places_of_discards(hand))
        redealt.update(places_of_discards(again))
        got_back += 0 in places_of_discards(hand)

    assert got_back > 12
    assert real[0] == redealt[0]
    for place in real | redealt:
        assert abs(real[place] - redealt[place]) < 4 * (real[place] + redealt[place]) ** 0.5


def test_in_rummy_cards_seen_taken_stay_and_the_rest_are_uniform():
    env = seeded("rummy")
    taker = game_of(env).deal.on_turn
    step_named(env, "take")
    deal, viewer = game_of(env).deal, f"player_{1 - taker}"
    [taken] = deal.holdings[taker].known
    unseen = {*deal.stock, *deal.holdings[taker].cards} - {taken}

    deals = [game_of(env.redealt(viewer)).deal for _ in range(10 * len(unseen))]
    held = Counter(card for each in deals for card in each.holdings[taker].cards)
    assert held.pop(taken) == len(deals)
    assert is_even(held, dict.fromkeys(unseen, 130))
    assert is_even(Counter(each.stock[-1] for each in deals), dict.fromkeys(unseen, 10))


def test_in_rummy_a_stock_that_was_the_pile_keeps_to_the_piles_cards():
    env = seeded("rummy", reshuffles=1)
    deal = game_of(env).deal
    while not deal.reshuffled:
        pile, drawer = set(deal.pile), deal.on_turn
        step_named(env, "draw")
        if not deal.reshuffled:
            env.step(allowed(env)[0])  # A discard.

    deals = [game_of(env.redealt(f"player_{1 - drawer}")).deal for _ in range(20)]
    drawn = [pile.intersection(each.holdings[drawer].cards) for each in deals]
    assert all(pile.issuperset(each.stock) for each in deals)
    assert {len(cards) for cards in drawn} == {1}
    assert len(set().union(*drawn)) > 5


def test_in_rummy_someone_who_dug_into_the_pile_can_still_play_the_deepest_card():
    env = made("rummy_house_rules")
    for _ in positions(env, range(5)):
        if game_of(env).deal.owed is not None and not game_of(env).deal.melds:
            break
    viewer = next(agent for agent in env.agents if agent != env.agent_selection)
    assert game_of(env).deal.owed is not None
    assert all(allowed(env.redealt(viewer)) for _ in range(10))


def test_a_redeal_changes_the_deals_to_come():
    env = seeded("rummy", 2)
    twins = [env.redealt("player_0", seed=seed) for seed in (1, 1, 2)]
    first, same, other = [twin.reset() or twin.render() for twin in twins]
    assert first == same != other
