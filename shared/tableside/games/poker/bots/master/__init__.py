"""The trained player of no-limit Hold'em. docs/master.md says how it thinks and was measured."""

from functools import cache
from random import Random

import tableside_master
from tableside.cards import parse_card
from tableside.games.poker.bots.master.decision import Decision, Mix
from tableside.games.poker.bots.master.policy import Policy
from tableside.games.poker.bots.master.prizes import mix_near_the_money
from tableside.games.poker.bots.master.strength import bucket_of
from tableside.step import Json


@cache
def shipped() -> Policy:
    return Policy(tableside_master.mapped())


def trained_mix(view: Json) -> Mix | None:
    """How often it makes each move on this turn to bet. None if it has no trained answer."""
    policy, state = shipped(), view["state"]
    own = next(seat["cards"] for seat in state["seats"] if seat["player_id"] == view["you"])
    cards, board = (tuple(map(parse_card, names)) for names in (own, state["board"]))
    decision, bucket = Decision(policy, view), bucket_of(policy, cards, board)
    return mix_near_the_money(policy, decision, view, bucket) or decision.mix(bucket)


def drawn(mix: Mix, rng: Random) -> Json:
    return rng.choices(list(mix), list(mix.values()))[0].as_action()
