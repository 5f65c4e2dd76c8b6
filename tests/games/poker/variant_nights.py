"""Nights of any variant, dealt from a stacked pack."""

from tableside.cards import parse_cards
from tableside.games.poker.variants.catalogue import VARIANTS
from tests.games.poker.helpers import NAMES, Night, Rigged, level


class Stacked(Rigged):
    """Each named player gets their cards, and `rest` comes next. Other cards are random.

    In stud a player's cards can be all seven, which they get if nobody folds.
    """

    def __init__(self, night, cards, rest):
        super().__init__(night, 0)
        self.held = {name: parse_cards(text) for name, text in cards.items()}
        self.rest = parse_cards(rest)

    def sample(self, pack, k):
        night, variant = self.night, self.variant()
        names = [night.name(player) for player in night.table.dealt]
        named = {*self.rest, *(card for cards in self.held.values() for card in cards)}
        spare = [card for card in pack if card not in named]
        self.shuffle(spare)
        first = variant.hand_sizes[0]
        places = [(name, at) for name in names for at in range(first)]
        if variant.family == "stud":
            places += [(name, at) for at in range(first, 7) for name in names]
        stacked = [
            held[at] if at < len(held := self.held.get(name, [])) else spare.pop()
            for name, at in places[:k]
        ]
        return [*stacked, *self.rest, *spare][:k]

    def variant(self):
        return VARIANTS[self.night.game.upcoming_game().variant]


def dealt(variant, *stacks, players=3, cards=None, rest="", **settings):
    """Blinds of 50 and 100. A is the small blind and the last player has the button."""
    players = len(stacks) or players
    night = Night(players, **{"variant": variant, "levels": [level()]} | settings)
    night.host("set_seating", order=list(NAMES[:players]))
    for occupant, stack in zip(night.table.occupants, stacks, strict=False):
        night.table.brought[occupant.player] = occupant.stack = stack
    night.rng = Stacked(night, cards or {}, rest)
    night.rng.chair = 0 if players == 2 else (players - 1) * 10 // players
    night.host("start")
    return night


def play_on(night, until=lambda: False):
    """Everyone does the least that keeps them in, to the end of the hand."""
    passive = ("check", "call", "bring_in", "discard", "run_once")
    while night.table.hand and night.to_act and not until():
        legal = night.raw_view(night.to_act)["legal"]
        night.send(night.to_act, next(entry for entry in legal if entry["type"] in passive))


def play_to(night, street):
    play_on(night, until=lambda: night.state["street"] == street)


def raises(night):
    """The least and the most for the player on turn; None if they may not raise."""
    entry = night.legal(night.to_act).get("raise")
    return entry and (entry["min"], entry["max"])


def winnings(night):
    return {each["player_id"]: each["amount"] for each in night.state["last_hand"]["winnings"]}
