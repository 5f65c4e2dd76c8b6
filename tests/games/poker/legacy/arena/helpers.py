from random import Random

from tableside.cards import parse_cards
from tableside.games.poker.legacy.arena.game import ArenaHoldem
from tableside.games.poker.legacy.arena.messages import prompt
from tableside.games.poker.legacy.arena.rules import Reply
from tableside.step import Step


class Stacked(Random):
    """Deals these packs first: two cards for each id, then the board."""

    def __init__(self, packs, seed):
        super().__init__(seed)
        self.packs = [parse_cards(pack) for pack in packs]

    def sample(self, population, k):
        return self.packs.pop(0) if self.packs else super().sample(population, k)


class Arena:
    def __init__(self, players, *packs, seed=0, **settings):
        self.step = Step(0, Stacked(packs, seed))
        self.game = ArenaHoldem.create(settings)
        self.game.players = [str(player) for player in range(players)]
        self.game.started = True
        self.game.start(self.step)

    def jump_to(self, hand_number, stacks, last_button=-1):
        self.game.stacks, self.game.hands_played = stacks, hand_number - 1
        self.game._deal_next(self.step, last_button)
        self.game._log_and_deal(self.step, street=0)
        return self

    def play(self, *replies):
        """Each is an action's name, or the amount of a raise."""
        for reply in replies:
            reply = Reply("raise", reply) if isinstance(reply, int) else Reply(reply)
            self.game.answer(reply, self.step)
        return self

    @property
    def prompt(self):
        return prompt(self.game)


def any_reply(rng):
    return rng.choice(["fold", "check", "call", "call", "call", rng.randint(-2, 9), 10**6])
