"""What must hold at any poker table, whatever the variant: the cards, and who chooses the game."""

from tableside.cards import card_names
from tableside.games.poker.hand.pack import pack_size
from tests.simulation.audit import cards_in

STUD_UP_CARDS = slice(2, 6)


def check_table(game):
    table = game.table
    if hand := table.hand:
        _check_cards(hand)
    if last := table.last_hand:
        held = [card for seat in last.live for card in last.cards[seat]]
        rabbit = [card for cards in last.rabbit for card in cards]
        _check_distinct(held + _on_the_boards(last) + rabbit, last.variant)
    if table.chooser:
        _check_chooser(game)


def check_hidden(table, viewer, seen):
    state, last = seen["state"], table.last_hand
    in_play = cards_in({**seen, "state": {**state, "last_hand": None}})
    assert in_play <= _visible(table.hand, table.dealt, viewer), "a hidden card was shown"
    if last:
        visible = _visible(last, last.players, viewer).union(*map(card_names, last.rabbit))
        assert cards_in(state["last_hand"]) <= visible, "a hidden card was shown"


def features_reached(rooms):
    """For the totals of a run: what these versions of a game have that plain Hold'em lacks."""
    tables = [room.game.table for room in rooms if hasattr(room.game, "table")]
    return {f"games with {name}": 1 for table in tables for name in _features(table)}


def _features(table):
    hand, last = table.hand, table.last_hand
    found = {
        "a game to choose": table.chooser,
        "a rotation's second game": table.mix and table.mix.index > 0,
        "up cards": hand and hand.variant.family == "stud",
        "discards": hand and hand.exchanges,
        "a reshuffle": hand and _was_reshuffled(hand),
        "a bomb pot": hand and hand.stakes.is_bomb_pot,
        "a second board": last and last.second_board,
        "a rabbit": last and last.rabbit,
        "a pot in parts": last and any(len(pot.parts) > 1 for pot in last.pots),
    }
    return {name for name, is_there in found.items() if is_there}


def _was_reshuffled(hand):
    drawn = sum(len(exchange.drawn) for exchange in hand.exchanges)
    dealt = hand.variant.hand_sizes[0] * len(hand.cards) + drawn + hand.street
    return drawn and dealt > len(hand.variant.pack)


def _check_cards(hand):
    if hand.rules.real_cards:
        return
    holders, exchanges = range(len(hand.cards)), hand.exchanges
    if hand.variant.family == "draw":
        # At each draw, folded hands and discards join the dead cards, which may be dealt again.
        deals = [at for at, (kind, _, _) in enumerate(hand.log) if kind == "deal"]
        mucked = {seat for kind, seat, _ in hand.log[: max(deals, default=0)] if kind == "fold"}
        holders = [seat for seat in holders if seat not in mucked]
        exchanges = [exchange for exchange in exchanges if exchange.street > hand.street]
    cards = hand.undealt + hand.dead_cards + _on_the_boards(hand)
    cards += [card for seat in holders for card in hand.cards[seat]]
    cards += [card for exchange in exchanges for card in exchange.thrown]
    _check_distinct(cards, hand.variant)
    assert len(cards) == pack_size(len(hand.cards), hand.rules), "cards were not conserved"


def _check_distinct(cards, variant):
    assert len(set(cards) & set(variant.pack)) == len(cards), "cards were not conserved"


def _on_the_boards(hand):
    """A board that is run twice begins with the cards that were already out."""
    pairs = zip(hand.board, hand.second_board or hand.board, strict=True)
    return hand.board + [second for first, second in pairs if second != first]


def _visible(hand, players, viewer):
    if hand is None:
        return set()
    cards = _on_the_boards(hand)
    for seat, player in enumerate(players):
        if player == viewer or seat in hand.shown:
            cards += hand.cards[seat]
        elif hand.variant.family == "stud" and seat in hand.live:
            cards += hand.cards[seat][STUD_UP_CARDS]
    return set(card_names(cards))


def _check_chooser(game):
    """Their choice is dealt at once, so nothing else may be in its way."""
    table = game.table
    chooser = table.find(table.chooser)
    present = [occupant for occupant in game.ready() if not occupant.absent]
    assert chooser in present, "the game stalled: the chooser has gone"
    is_between_hands = game.in_play and table.hand is None and table.next_hand_ms is None
    can_deal = is_between_hands and not game.holding_up()
    assert can_deal, "a game was being chosen while no hand could be dealt"
