"""Random Hold'em evenings, from views alone, so that any client can play one."""

from tableside.games.poker.variants.catalogue import VARIANTS

LIMITS = ("no_limit", "pot_limit", "fixed_limit")

# The rarer an action is at a real table, the less it weighs here. Any other weighs 1.
_WEIGHTS = {
    "check": 8,
    "call": 8,
    "raise": 4,
    "fold": 3,
    "bring_in": 8,
    "discard": 8,
    "run_twice": 4,
    "choose_variant": 8,
    "start": 30,
    "resume": 30,
    "award": 30,
    "sit_in": 8,
    "sit_in_player": 3,
    "rebuy": 4,
    "post_blind": 4,
    "accept_deal": 4,
    "leave": 0.5,
    "sit_out_player": 0.5,
    "remove_player": 0.3,
    "offer_deal": 0.3,
    "pause": 0.3,
    "end": 0.03,
    "lock": 0.1,
    "require_approval": 0.1,
    "approve": 10,
    "replace_with_bot": 0.2,
    "set_settings": 0.3,
    "strike_purchase": 0.4,
    "merge_rows": 0.3,
    "reinstate": 0.5,
    "move_on": 0.2,
}


def random_settings(rng, **fixed):
    """Stacks are short and levels brief, so that a few dozen hands see most of what can happen."""
    big_blind = rng.choice([2, 10, 30, 100])
    ante = rng.choice([0, 0, 1, big_blind])
    levels = [
        {
            "small_blind": big_blind // 2 * 2**index,
            "big_blind": big_blind * 2**index,
            "ante": ante * 2**index,
            "seconds": rng.choice([20, 60, 300]),
            "break_seconds": rng.choice([0, 0, 0, 15]),
        }
        for index in range(rng.randint(1, 8))
    ]
    return {
        "format": rng.choice(["tournament", "tournament", "cash"]),
        "starting_stack": rng.choice([3, 10, 25, 100]) * big_blind + rng.randint(0, 7),
        "levels": levels,
        "big_blind_ante": rng.random() < 0.5,
        "next_hand_delay_seconds": rng.choice([0, 0.5, 6]),
        "turn_seconds": rng.choice([None, 10]),
        "buy_in": rng.choice([0, 1, 333, 2000, "12,50"]),
        "real_cards": rng.random() < 0.15,
        "payouts": rng.choice([None, [100], [70, 30], [33.34, 33.33, 33.33], [40, 30, 20, 10]]),
        "late_entry_levels": rng.choice([0, 2, 8]),
        "rebuy_levels": rng.choice([0, 2, 8]),
        "rebuy_seconds": rng.choice([1, 30]),
        "max_rebuys": rng.choice([1, 3]),
        "add_on_level": rng.randint(0, len(levels)),
        "add_on_chips": rng.choice([None, 7 * big_blind]),
        "add_on_price": rng.choice([None, None, 0, 501]),
        "straddle": rng.random() < 0.5,
    } | fixed


def random_games(rng, settings):
    """Variants and house rules that go with these settings."""
    real_cards, is_cash = settings["real_cards"], settings["format"] == "cash"
    names = [name for name, each in VARIANTS.items() if each.suits_real_cards or not real_cards]

    def game():
        return {"variant": rng.choice(names), "limit": rng.choice([None, *LIMITS])}

    games = rng.choice([game(), game(), {"rotation": [game() for _ in range(rng.randint(1, 4))]}])
    games |= {"dealers_choice": rng.random() < 0.25}
    games |= {"rabbit_hunt": not real_cards and rng.random() < 0.5}
    if is_cash:
        games |= {
            "run_it_twice": rng.random() < 0.7,
            "bomb_pot_every": rng.choice([None, 2, 3]),
            "bomb_pot_boards": rng.choice([1, 2]),
            "seven_deuce_bounty": 0 if real_cards else rng.choice([0, 50]),
        }
    return games


def random_action(view, rng, *, without=()):
    """Any entry of `legal` or `also_legal`, with fields that the game accepts; None with none.

    `without` names the types to leave out.
    """
    aside = view["also_legal"] if rng.random() < 0.1 else []
    entries = [entry for entry in view["legal"] + aside if entry["type"] not in without]
    if not entries:
        return None
    [entry] = rng.choices(entries, [_WEIGHTS.get(entry["type"], 1) for entry in entries])
    action = dict(entry)
    if entry["type"] == "choose_variant":
        return action | rng.choice(entry["choices"])
    if choices := entry.get("players") or entry.get("choices"):
        action["player_id"] = rng.choice(choices)
    if "methods" in entry:
        action["method"] = rng.choice(entry["methods"])
    match entry["type"]:
        case "raise":
            action["to"] = _within(entry["min"], entry["max"], rng)
        case "discard" if "max" in entry:
            [held] = [seat["cards"] for seat in view["state"]["seats"] if seat["cards"]]
            action["cards"] = rng.sample(held, _within(entry["min"], entry["max"], rng))
        case "bomb_pot":
            action["boards"] = rng.randint(1, entry["max_boards"])
        case "rebuy" | "change_buy_in":
            action["chips"] = _within(entry["min"], entry["max"], rng)
        case "set_level":
            action["level"] = rng.randint(entry["min"], entry["max"])
        case "add_time":
            action["seconds"] = rng.choice([-600, -7.5, 1, 60])
        case "set_seating":
            action["order"] = rng.sample(entry["order"], len(entry["order"]))
        case "award":
            action["winners"] = [_some_of(pot["eligible"], rng) for pot in entry["pots"]]
            if others := entry.get("parts", [])[1:]:
                action["other_winners"] = [_part_winners(entry, part, rng) for part in others]
        case "correct_stack":
            action |= _correction(view["state"], entry, action["player_id"], rng)
        case "remove_player":
            action["refund"] = rng.random() < 0.5
        case "strike_purchase":
            allowed = [each["purchase"] for each in entry["purchases"] if not each["why_not"]]
            action["purchase"] = rng.choice(allowed)
        case "merge_rows":
            others = [player for player in entry["players"] if player != action["player_id"]]
            action["into"] = rng.choice([None, *others])
        case "set_settings":
            action["settings"] = (
                {"straddle": rng.random() < 0.5} if "straddle" in entry["changeable"] else {}
            )
        case "void_buy_in" | "mark_paid":
            action["amount"] = _amount(view, entry, action["player_id"], rng)
    return action


def _within(least, most, rng):
    return rng.choice([least, least, most, rng.randint(least, most)])


def _some_of(players, rng):
    return rng.sample(players, rng.choice([1, rng.randint(1, len(players))]))


def _part_winners(entry, part, rng):
    has_none = part["half"] == "low" and rng.random() < 0.4
    return [[] if has_none else _some_of(pot["eligible"], rng) for pot in entry["pots"]]


def _correction(state, entry, player, rng):
    is_cash = state["format"] == "cash"
    bearer = rng.choice(entry["bearers"] if is_cash else [None, *entry["bearers"]])
    spare = {seat["player_id"]: max(0, seat["stack"] - (not is_cash)) for seat in state["seats"]}
    most = spare[bearer] if bearer != player and bearer in spare else 5 * state["big_blind"]
    return {"chips": _within(-spare[player], most, rng), "borne_by": bearer}


def _amount(view, entry, player, rng):
    rows = {row["player_id"]: row for row in view["state"]["ledger"]["rows"]}
    if entry["type"] == "void_buy_in":
        # In a cash game an amount must also be the price of chips that are not in a hand.
        is_cash = view["state"]["format"] == "cash"
        return (
            None if is_cash else rng.choice([None, rng.randint(1, entry["usual_amounts"][player])])
        )
    return rng.choice([None, rng.randint(0, rows[player]["paid_in"])])
