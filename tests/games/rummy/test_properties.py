"""Whole deals played at random from `legal`, checked after every move."""

import copy
from collections import Counter
from itertools import combinations
from random import Random

import msgspec
import pytest

from tableside.errors import Refusal
from tableside.game import also_legal, legal
from tableside.games.rummy.cards import JOKER, NAMES, PACK, held_as
from tableside.games.rummy.classic import ClassicRummy
from tableside.games.rummy.melds import arrange, values
from tests.games.rummy.helpers import HOUSE_RULES, PLAYERS, Table, random_rules

TABLES = {
    "two": {"seats": 2},
    "two with jokers": {"seats": 2, "jokers": True, "hand_size": 10},
    "short hands": {"seats": 3, "jokers": True, "hand_size": 3},
    "two packs": {"seats": 5, "jokers": True},
    "eight": {"seats": 8, "hand_size": 15, "jokers": True},
    "every house rule": {"seats": 3, "jokers": True, **HOUSE_RULES},
    "every rule, short hands": {"seats": 4, "jokers": True, "hand_size": 2, **HOUSE_RULES},
    "corners and latecomers": {"seats": 4, "round_the_corner": True, "latecomers": True},
    "classic": {"seats": 2, "rules": ClassicRummy},
    "classic seven": {"seats": 7, "rules": ClassicRummy},
}
FIELDS = {"take": "count", "call_rummy": "count", "meld": "cards", "discard": "card"}

every_table = pytest.mark.parametrize("setup", TABLES.values(), ids=TABLES)


def offers(table):
    for player in table.game.players:
        for entry in legal(table.game, player) + also_legal(table.game, player):
            if entry["type"] != "leave":
                yield player, entry


def variants(entry):
    yield entry
    for choice in entry.get("choices", []):
        yield entry | (choice if entry["type"] == "lay_off" else {FIELDS[entry["type"]]: choice})


def positions(setup, seeds, moves=400):
    for seed in range(seeds):
        table, rng = Table(seed=seed, **{"max_deals": 2} | setup), Random(seed)
        for _ in range(moves):
            yield table, rng
            if table.game.finished:
                break
            assert legal(table.game, table.game.to_act()), f"stuck, with seed {seed}"
            if not table.game.why_closed() and rng.random() < 0.02:
                table.join(PLAYERS[len(table.game.players)])
            player, entry = rng.choice(list(offers(table)))
            table.send(player, rng.choice(list(variants(entry))))


def stored(game):
    return msgspec.json.encode(game)


def twin(table):
    other = copy.copy(table)
    other.game = msgspec.json.decode(stored(table.game), type=type(table.game))
    return other


def points(name, game, *, low=False):
    """The value of a card, worked out from its name alone."""
    if name.startswith("Jk"):
        return 15
    settings = game.settings
    simple = isinstance(game, ClassicRummy) or settings.simple_scoring
    if name[0] == "A" and low:
        return settings.low_ace_points or (settings.ace_points if simple else 1)
    if name[0] == "A":
        return settings.ace_points
    return 10 if name[0] in "TJQK" else 5 if simple else int(name[0])


@every_table
def test_every_card_is_accounted_for_and_scores_match_the_table(setup):
    for table, _ in positions(setup, seeds=5):
        game, deal, state = table.game, table.game.deal, table.state()
        on_table = [held_as(piece) for meld in deal.table for piece in meld]
        held = [card for holding in deal.holdings for card in holding.cards]
        pack = [*PACK, *[JOKER] * 2 * game.settings.jokers]
        assert sorted(deal.stock + deal.pile + held + on_table) == sorted(pack * game.packs)
        assert all(arrange(meld, deal.options.round_the_corner) == meld for meld in deal.table)
        assert all(Counter(each.known) <= Counter(each.cards) for each in deal.holdings)

        melded = dict.fromkeys(game.players, 0)
        for meld in state["melds"]:
            low = meld["cards"][1][-2] == "2"
            for name, player in zip(meld["cards"], meld["laid_by"], strict=True):
                melded[player] += points(name, game, low=low)
        assert [seat["melded"] for seat in state["seats"]] == list(melded.values())
        if game.finished:
            left = [sum(points(name, game) for name in hand) for hand in state["left_in_hand"]]
            scores = [won - lost for won, lost in zip(melded.values(), left, strict=True)]
            assert state["sheet"][-1]["scores"] == scores


@every_table
def test_every_offer_is_accepted_and_leaves_nobody_stuck(setup):
    for table, rng in positions(setup, seeds=2, moves=150):
        assert twin(table).game == table.game
        for player, entry in offers(table):
            choices = list(variants(entry))
            for action in [entry, *rng.sample(choices, min(2, len(choices)))]:
                trial = twin(table)
                trial.send(player, action)
                assert trial.game.turn > table.game.turn
                assert trial.game.finished or legal(trial.game, trial.game.to_act())


@every_table
def test_any_other_move_is_refused_with_no_change_or_leaves_nobody_stuck(setup):
    for table, rng in positions(setup, seeds=2, moves=150):
        before, trial = stored(table.game), twin(table)
        for kind in table.game.actions:
            player = rng.choice([table.game.to_act() or "ann"] * 3 + table.game.players)
            cards = table.state(player)["seats"][table.game.players.index(player)]["cards"]
            pool = table.state()["pile"] if kind == "call_cards" else cards
            chosen = rng.sample(pool, min(len(pool), rng.randint(1, 3))) or ["2c"]
            action = {"type": kind, "cards": chosen, "card": chosen[0]}
            try:
                trial.send(player, action | {"count": rng.randint(1, 6), "meld": rng.randrange(4)})
            except Refusal:
                assert stored(trial.game) == before
            else:
                assert trial.game.finished or legal(trial.game, trial.game.to_act())
                trial = twin(table)


@every_table
def test_no_view_depends_on_a_card_hidden_from_it(setup):
    for table, rng in positions(setup, seeds=2, moves=200):
        viewer, other = rng.choice([None, *table.game.players]), twin(table)
        deal = other.game.deal
        hidden = [
            each for seat, each in enumerate(deal.holdings) if table.game.players[seat] != viewer
        ]
        counts = [len(each.cards) - len(each.known) for each in hidden]
        secrets = deal.stock + [
            card
            for each in hidden
            for card in (Counter(each.cards) - Counter(each.known)).elements()
        ]
        rng.shuffle(secrets)
        for each, count in zip(hidden, counts, strict=True):
            each.cards = each.known + [secrets.pop() for _ in range(count)]
        deal.stock = secrets
        if isinstance(table.game, ClassicRummy) and viewer != table.game.to_act():
            other.game.last_pick_up = [rng.choice(PACK)]

        assert other.state(viewer) == table.state(viewer)
        for offered in (legal, also_legal):
            assert viewer is None or offered(other.game, viewer) == offered(table.game, viewer)
        assert other.game.bot_wait_ms() == table.game.bot_wait_ms()


@pytest.mark.parametrize(
    "rules", [{}, {"round_the_corner": True, "discard_to_go_out": True}, HOUSE_RULES]
)
def test_a_pick_up_is_offered_whenever_some_play_holds_its_deepest_card(rules):
    offered = 0
    for table, _ in positions({"seats": 3, "hand_size": 5, "take_backs": False} | rules, seeds=4):
        deal, options = table.game.deal, table.game.options
        if deal.phase != "draw":
            continue
        least = deal.first_meld_due(deal.on_turn)
        for count in range(2, min(len(deal.pile), 5) + 1):
            deepest, *above = deal.pile[-count:]
            others = deal.holdings[deal.on_turn].cards + above
            near = [card for card in others if card % 4 == deepest % 4 or card // 4 == deepest // 4]
            possible = any(
                (made := arrange((*meld, deepest, *extra), options.round_the_corner))
                and sum(values(made, options)) >= least
                for size in range(min(6, len(others) + 1 - options.discard_to_go_out))
                for extra in combinations(near, size)
                for meld in [(), *([] if least else deal.table)]
            )
            assert (count in deal.take_counts(deal.on_turn)) == possible, NAMES[deepest]
            offered += possible
    assert offered > 5


@pytest.mark.long
def test_under_any_house_rules_nobody_is_stuck_and_a_take_back_restores_the_deal():
    undone = Counter()
    for seed in range(40):
        setup = random_rules(Random(seed)) | {"seats": 2 + seed % 4, "take_backs": True}
        for table, rng in positions(setup, seeds=1, moves=100):
            if table.game.finished:
                continue
            player, entry = rng.choice(list(offers(table)))
            trial = twin(table)
            trial.send(player, rng.choice(list(variants(entry))))
            assert trial.game.finished or legal(trial.game, trial.game.to_act()), setup
            if entry["type"] != "take_back" and trial.can_take_back(player):
                trial.act(player, "take_back")
                assert in_order(trial.game.deal) == in_order(twin(table).game.deal), setup
                undone[entry["type"]] += 1
            if not trial.game.finished:
                trial.game.time_out(trial.step)
                assert trial.game.deal.phase != "play", setup
    assert undone.keys() == {"take", "call_rummy", "meld", "lay_off", "discard"}


@pytest.mark.parametrize("name", ["two with jokers", "every house rule", "two packs"])
def test_by_the_story_a_take_back_undoes_only_an_open_move_that_nobody_has_followed(name):
    undone = 0
    for table, _ in positions(TABLES[name], seeds=3, moves=200):
        for player in filter(table.can_take_back, table.game.players):
            seat, to_skip = table.game.players.index(player), 0
            for move in reversed(table.game.moves):
                assert (move.seat, move.kind != "draw") == (seat, True)
                to_skip += 1 if move.note == "takes_back" else -1
                if to_skip < 0:
                    undone += 1
                    break
    assert undone > 100


def in_order(deal):
    """No view shows the order of a hand."""
    for holding in deal.holdings:
        holding.cards.sort()
    return deal


@every_table
def test_a_client_that_echoes_entries_at_random_finishes(setup):
    # As bots: a classic deal with a person in it has no limit on its turns.
    table, rng = Table(seed=7, bots=PLAYERS, max_deals=3, **setup), Random(7)
    table.play_out(dict.fromkeys(table.game.players, lambda view: rng.choice(view["legal"])))

    assert min(table.game.places().values()) == 1
    assert len(stored(table.game)) < 8000


@every_table
def test_a_time_out_finishes_the_turn_from_any_position(setup):
    for table, rng in positions(setup, seeds=2, moves=120):
        if not table.game.finished and rng.random() < 0.5:
            trial = twin(table)
            trial.game.time_out(trial.step)
            assert trial.game.deal.phase != "play"
