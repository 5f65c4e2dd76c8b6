"""The expert at every game but no-limit Hold'em. Imported when one is first dealt.

It guesses at each opponent's hidden cards, weighs the guesses by how they have played, and deals
out the rest of the hand against them. Each family of games has a `Model` of those steps.
"""

from collections.abc import Mapping
from random import Random

from tableside.cards import card_names
from tableside.games.poker.bots.any_variant import betting, reading
from tableside.games.poker.bots.any_variant.board import BoardModel
from tableside.games.poker.bots.any_variant.draw import DrawModel
from tableside.games.poker.bots.any_variant.model import Model
from tableside.games.poker.bots.any_variant.sight import Sight
from tableside.games.poker.bots.any_variant.stud import StudModel
from tableside.games.poker.bots.simple import choice_of
from tableside.games.poker.variants.variant import Family
from tableside.step import Json

MODELS: Mapping[Family, type[Model]] = {"board": BoardModel, "stud": StudModel, "draw": DrawModel}
CLEARLY_BETTER = 0.03
"""In equity. A smaller gain over the usual discard may be only the error of the estimate."""


def play(rng: Random, view: Json) -> Json:
    game = view["state"]["game"]
    if game["asking"] == "variant":
        return _choose_game(view, rng)
    if game["asking"] == "run_twice":
        return {"type": "run_twice"}
    sight = Sight.of(view)
    model = MODELS[sight.variant.family](sight, rng)
    if game["asking"] == "discard":
        return _discard(model)
    if game["asking"] == "bring_in":
        return betting.bring_in(model)
    return betting.bet(model)


def _choose_game(view: Json, rng: Random) -> Json:
    """Any but the last one played, if there is another."""
    choices = next(entry["choices"] for entry in view["legal"] if entry["type"] == "choose_variant")
    last = view["state"]["last_hand"]
    others = [game for game in choices if not last or game["variant"] != last["game"]["variant"]]
    return choice_of(rng.choice(others or choices))


def _discard(model: Model) -> Json:
    kept, *others = model.worth_keeping()
    if others:
        ranges = reading.read(model, model.sight.now.opponents)
        effort = 2 if len(ranges) <= 2 else 1
        usual, *equities = [reading.equity(model, each, ranges, effort) for each in (kept, *others)]
        # With many players all shares are small, and so are the errors.
        if max(equities) > usual + CLEARLY_BETTER / len(ranges):
            kept = others[equities.index(max(equities))]
    thrown = [card for card in model.sight.now.cards if card not in kept]
    return {"type": "discard", "cards": card_names(thrown)}
