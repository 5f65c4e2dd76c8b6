"""Format 1 kept a Hold'em table, its format and its money in one flat object."""

from typing import Any

Json = dict[str, Any]

_MAX_LISTED = 300
_COMMON = ("settings", "players", "seating_chosen", "started", "finished", "turn")
_TABLE = ("hand_number", "positions", "hand", "dealt", "next_hand_ms", "corrections")
_OCCUPANT = ("player", "stack", "chair", "incoming", "sitting_out", "timeouts", "leaving")
_ACCOUNT = ("name", "paid_in", "paid_in_cash", "cashed_out")
_RESULT = ("starting_stacks", "stacks", "cards", "board", "live", "shown", "mucked", "uncalled")
_BLINDS = ("straddle", "owes_big_blind", "owes_small_blind", "posting")


def upgrade_holdem(game: Json) -> Json:
    accounts = game["accounts"]
    return {
        **_pick(game, *_COMMON),
        "table": _table(game),
        "accounts": {player: _pick(account, *_ACCOUNT) for player, account in accounts.items()},
        "bot_players": [player for player, account in accounts.items() if account["bot"]],
        **(_cash(game) if game["settings"]["format"] == "cash" else _tournament(game)),
    }


def _table(game: Json) -> Json:
    accounts, last = game["accounts"], game["last_hand"]
    level = game["settings"]["levels"][game["hand_level"]]
    return {
        **_pick(game, *_TABLE),
        "occupants": [
            {
                **_pick(old, *_OCCUPANT),
                "seat": old["in_hand"],
                "bot": accounts[old["player"]]["bot"],
            }
            for old in game["seats"]
        ],
        "brought": {player: account["chips_bought"] for player, account in accounts.items()},
        "first_own_hand": {
            player: account["first_own_hand"]
            for player, account in accounts.items()
            if account["first_own_hand"]
        },
        "blinds": [level["small_blind"], level["big_blind"], level["ante"]],
        "dealt_ms": None,
        "last_hand": last
        and {
            **_pick(last, "number", "players", "chances", "shown_late"),
            **_pick(last["hand"], *_RESULT),
            "pots": last["hand"]["awards"],
        },
    }


def _cash(game: Json) -> Json:
    return {"forced_bets": {old["player"]: _pick(old, *_BLINDS) for old in game["seats"]}}


def _tournament(game: Json) -> Json:
    seats = {old["player"]: old for old in game["seats"]}
    entries = {
        player: _pick(seats[player], "bust", "rebuy_by_ms") | _pick(account, "rebuys", "added_on")
        for player, account in game["accounts"].items()
    }
    contest = {"entries": entries, "clock": game["blind_clock"], "chop": game["offer"]}
    method = game["settlement"] or (game["offer"] and game["offer"]["method"])
    contest |= _pick(game, "cut_short", "settlement") | {"chips_uncapped": method == "chips"}
    return {"contest": contest, "purchases": _purchases(game)}


def _purchases(game: Json) -> Json:
    """A tournament's follow from its counts. Any money that was voided comes off the last."""
    settings, listed = game["settings"], []
    stack, buy_in = settings["starting_stack"], settings["buy_in"]
    add_on_price = buy_in if settings["add_on_price"] is None else settings["add_on_price"]
    add_on = ("add_on", settings["add_on_chips"] or stack, add_on_price)
    for player, account in game["accounts"].items():
        bought = [("entry", stack, buy_in), *[("rebuy", stack, buy_in)] * account["rebuys"]]
        unspent = account["paid_in"]
        for kind, chips, price in bought + [add_on] * account["added_on"]:
            listed.append([player, kind, chips, min(price, unspent)])
            unspent -= min(price, unspent)
    numbered = [[number, *purchase] for number, purchase in enumerate(listed, 1)]
    return {"listed": numbered[-_MAX_LISTED:], "ever": len(listed)}


def _pick(fields: Json, *names: str) -> Json:
    return {name: fields[name] for name in names}
