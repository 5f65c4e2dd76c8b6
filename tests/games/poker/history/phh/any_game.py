"""Random hands of any game, with every extra, as a table would deal them."""

from itertools import product
from random import Random

from tableside.cards import parse_cards
from tableside.games.poker import hand as engine
from tableside.games.poker.variants.catalogue import VARIANTS
from tableside.games.poker.variants.games import LIMIT_TITLES, PokerGame

GAMES = [PokerGame(*game) for game in product(VARIANTS, LIMIT_TITLES)]


def random_stakes(rng, variant, players):
    if variant.family == "stud":
        return engine.stud_stakes(players, 12, ante=3, bring_in=3)
    if variant.family == "board" and rng.random() < 0.2:
        return engine.bomb_pot(players, 10, 20)
    if variant.opening == "button_blind":
        return engine.button_blind(players, 10)
    late = range(2, players) if rng.random() < 0.3 else ()
    return engine.blinds(
        players,
        5,
        10,
        ante=rng.choice([0, 0, 3, 10]),
        big_blind_ante=rng.random() < 0.4,
        dead_small_blind=rng.random() < 0.2,
        straddle=rng.random() < 0.15,
        live_posts=[seat for seat in late if rng.random() < 0.4],
        dead_posts=[seat for seat in late if rng.random() < 0.4],
    )


def random_move(rng, hand, folding=1):
    """The kind, with the cards of a discard or the total of a raise."""
    moves = engine.legal_moves(hand)
    weights = {"fold": folding, "raise": 2, "run_once": 1}
    [move] = rng.choices(moves, [weights.get(move["type"], 5) for move in moves])
    if move["type"] == "discard":
        return "discard", rng.sample(hand.cards[hand.to_act], rng.randint(move["min"], move["max"]))
    if move["type"] == "raise":
        low, high = move["min"], move["max"]
        return "raise", rng.choice([low, low, high, rng.randint(low, high)])
    return move["type"], 0


def make_move(rng, hand, kind, detail):
    if kind == "discard":
        engine.discard(hand, hand.to_act, detail, rng)
    else:
        engine.act(hand, hand.to_act, kind, detail)


def finished_hand(game, seed, *, real_cards=False, shortest=1):
    rng, variant = Random(f"{game} {seed}"), VARIANTS[game.variant]
    players = rng.choice([2, 3, rng.randint(2, variant.seats), variant.seats])
    stakes = random_stakes(rng, variant, players)
    stakes.seven_deuce = 25 if game.variant == "holdem" and not real_cards else 0
    boards = rng.choice(["one", "twice_if_agreed"]) if variant.family == "board" else "one"
    if stakes.is_bomb_pot and players < 6:
        boards = rng.choice([boards, "two"])
    rules = engine.Rules(*game, boards, real_cards=real_cards)
    deepest = rng.choice([25, 120, 1500])
    stacks = [shortest + rng.randrange(deepest) for _ in range(players)]
    pack = [] if real_cards else engine.shuffle(rng, players, rules)
    if stakes.seven_deuce and rng.random() < 0.6:
        worst = parse_cards("7h2c 7d2d")
        pack = worst + [card for card in rng.sample(range(52), 52) if card not in worst]
    hand = engine.start_hand(stacks, stakes, pack, rules)
    folding = rng.choice([0, 1, 2])
    while hand.to_act is not None:
        make_move(rng, hand, *random_move(rng, hand, folding))
    if engine.awaits_winners(hand):
        _name_winners(rng, hand)
    for seat in range(players):
        if rng.random() < 0.1 and engine.can_show(hand, seat):
            engine.show(hand, seat)
    return hand


def _name_winners(rng, hand):
    parts = engine.pot_parts(hand)[: rng.choice([1, None, None])]
    named = [
        [rng.choices(pot.seats, k=rng.randint(half == "high", 2)) for pot in engine.pots(hand)]
        for _, half in parts
    ]
    engine.name_winners(hand, *named)
