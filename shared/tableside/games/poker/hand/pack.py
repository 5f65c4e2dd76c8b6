"""How many cards a hand needs, and which of them are still to be had."""

from collections.abc import Sequence
from random import Random

from tableside.cards import CARD_NAMES, Card
from tableside.errors import Illegal
from tableside.games.poker.hand.state import UNKNOWN, Hand, Rules
from tableside.games.poker.variants.catalogue import VARIANTS

CARD_ROOM = Rules()
SPARE_CARDS = 2
"""A stud dealer keeps one to burn, and never deals the last."""


def pack_size(players: int, rules: Rules = CARD_ROOM) -> int:
    """Only a draw game burns cards: elsewhere a burn would change nothing that anyone sees."""
    variant = VARIANTS[rules.variant]
    if variant.family == "draw":
        return len(variant.pack)
    board = variant.board_sizes[-1] * (1 if rules.boards == "one" else 2)
    return min(len(variant.pack), max(variant.hand_sizes) * players + board)


def shuffle(rng: Random, players: int, rules: Rules = CARD_ROOM) -> list[Card]:
    """A pack for `start_hand`."""
    return rng.sample(VARIANTS[rules.variant].pack, pack_size(players, rules))


def can_run_twice(hand: Hand) -> bool:
    """Whether the pack holds the rest of the board twice over, each run with its own burns."""
    variant = hand.variant
    needs = [1 + street.board for street in variant.streets[1:]]
    used = variant.hand_sizes[0] * len(hand.stacks) + sum(needs) + sum(needs[hand.street :])
    return variant.family == "board" and used <= len(variant.pack)


def needs_common_card(hand: Hand) -> bool:
    """Whether stud's last card, which comes next, must be one for everybody."""
    variant = hand.variant
    if variant.family != "stud" or hand.street + 1 != variant.last_street:
        return False
    dealt = sum([min(len(cards), variant.hand_sizes[hand.street]) for cards in hand.cards])
    return len(variant.pack) - dealt < len(hand.live) + SPARE_CARDS


def check_unseen(hand: Hand, cards: Sequence[Card]) -> None:
    """Refuse cards that a hand history names, if the pack cannot have had them."""
    seen, pack = _out_of_the_pack(hand, len(cards)), hand.variant.pack
    for card in cards:
        if card == UNKNOWN:
            continue
        if card in seen:
            raise Illegal(
                "duplicate_card", "Duplicate card: {card} is dealt twice.", card=CARD_NAMES[card]
            )
        if card not in pack:
            raise Illegal("not_in_pack", "This game's pack has no {card}.", card=CARD_NAMES[card])
        seen.append(card)


def _out_of_the_pack(hand: Hand, wanted: int) -> list[Card]:
    out = [*hand.board, *(hand.second_board or ())]
    for cards in hand.cards:
        out += cards
    if not hand.exchanges:
        return out
    variant = hand.variant
    drawn = sum([len(exchange.drawn) for exchange in hand.exchanges])
    burns = hand.exchanges[-1].street
    dealt = variant.hand_sizes[0] * len(hand.cards) + drawn + burns + wanted
    if variant.family == "draw" and dealt > len(variant.pack):
        return [card for seat in hand.live for card in hand.cards[seat]]
    return out + [card for exchange in hand.exchanges for card in exchange.thrown]
