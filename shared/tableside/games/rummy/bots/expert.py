"""`expert`: plays out each choice to the end of its turn, and weighs what it would be left with."""

from tableside.cards import Card
from tableside.games.rummy.bots.outlook import Outlook
from tableside.games.rummy.bots.plans import Plan, plans, playable
from tableside.games.rummy.bots.sight import Sight, pieces, without
from tableside.games.rummy.cards import NAMES, held_as, names
from tableside.games.rummy.plays import Play
from tableside.step import Json

MAX_DEPTHS = 8
"""How many pick-ups are weighed: the shallowest and the deepest."""
STOCK_CARD_POINTS = 4


def expert(view: Json) -> Json:
    sight = Sight(view)
    outlook = Outlook(sight)
    if sight.state["phase"] == "draw":
        return _pick_up(sight, outlook)
    return _play(sight, outlook) or _discard(sight, outlook)


def _pick_up(sight: Sight, outlook: Outlook) -> Json:
    hand, pile, table, options = sight.hand, sight.pile, sight.table, sight.options
    best = sight.stock_or_pass()
    most = outlook.worth(hand, pile, table) + STOCK_CARD_POINTS * ("draw" in sight.legal)
    counts = sight.take_counts()
    for count in counts[: MAX_DEPTHS // 2] + counts[MAX_DEPTHS // 2 :][-MAX_DEPTHS // 2 :]:
        cards, rest = hand + pile[-count:], pile[:-count]
        openers = playable(cards, table, options, pile[-count], is_first=sight.first_meld_due > 0)
        for plan in plans(cards, table, options, openers):
            if (score := _score(plan, rest, outlook)) > most:
                best, most = {"type": "take", "count": count}, score
    return best


def _play(sight: Sight, outlook: Outlook) -> Json | None:
    openers = [Play(pieces(cards)) for cards in sight.choices("meld")]
    openers += [Play(pieces(off["cards"]), off["meld"]) for off in sight.choices("lay_off")]
    if sight.owed is not None:
        openers = [play for play in openers if sight.owed in map(held_as, play.pieces)]
    if not openers:
        return None
    found = plans(sight.hand, sight.table, sight.options, openers)
    first = max(found, key=lambda plan: _score(plan, sight.pile, outlook)).first
    if first.onto is None:
        return {"type": "meld", "cards": names(first.pieces)}
    return {"type": "lay_off", "cards": names(first.pieces), "meld": first.onto}


def _discard(sight: Sight, outlook: Outlook) -> Json:
    def after(card: Card) -> float:
        kept = outlook.worth(without(sight.hand, [card]), sight.pile, sight.table)
        return kept - outlook.gift(card, sight.pile, sight.table)

    card = max(pieces(sight.legal["discard"]["choices"]), key=after)
    return {"type": "discard", "card": NAMES[card]}


def _score(plan: Plan, pile: list[Card], outlook: Outlook) -> float:
    """A plan's points, and the worth of the cards it leaves once one is discarded."""
    if len(plan.left) <= 1:
        return plan.points + outlook.worth([], pile, plan.table)
    worth = outlook.worth(plan.left, pile, plan.table)
    return plan.points + worth + max(0.0, -worth / len(plan.left))
