"""Poker in the terminal: what can be typed."""

import re

from rich.console import RenderableType

from tableside.errors import Invalid
from tableside.step import Json
from tableside_cli.terminal.holdem_table import draw_table, with_former_players
from tableside_cli.terminal.poker import choosing, discards, heading, result
from tableside_cli.terminal.screen import Option, Screen
from tableside_cli.terminal.standing import purchase_text
from tableside_cli.terminal.text import legal_entry
from tableside_cli.terminal.typed import whole_number

_ALL_IN = re.compile(r"a|all|(?:go )?all[ _-]?in|shove|jam|max")
_RAISE = re.compile(r"(?:(?:re-?)?raise|bet|r|b)(?![a-z]) ?(?:(to|by) ?)?(.*)")
_CALL = re.compile(r"call(?: (.+))?|c")
_BRING_IN = re.compile(r"bring(?:[ _-]?in)?(?: (?:for )?(.+))?")
_COMPLETE = re.compile(r"complete(?: (?:to )?(.+))?")
_RUN = re.compile(r"(?:run[ _-]?(?:it )?)?(once|twice)")
_RULES = re.compile(r"rules?(?: (?:of |for )?(.+))?")
_POT_SHARES = {"pot": 1.0, "half": 0.5, "half pot": 0.5}
_ANSWERS = {"yes": "run_twice", "y": "run_twice", "no": "run_once", "n": "run_once"}

_BETTING_HELP = (
    "  fold (f)   check (k)   call (c: checks if that is free)   all in (a)",
    "  raise 300 (r, bet)     makes your total for this street 300",
    "  raise by 200           adds 200 to the bet you face",
    "  An amount can also be 1,500 or 1.5k or 3bb, or min, half or pot.",
)
_LIMIT_HELP = {
    "pot_limit": (*_BETTING_HELP, "  pot                    bets or raises the most that you may"),
    "fixed_limit": (_BETTING_HELP[0], "  bet, raise (r)         need no amount"),
}
_FAMILY_HELP = {
    "stud": ("  bring in, complete     open for the least, or for a full bet",),
    "draw": (
        "  discard Ks 9h (d)      or by place: discard 1 2, or: keep 3 4 5",
        "  stand pat              keeps them all",
    ),
}


class HoldemScreen(Screen):
    title = "Hold'em"
    help = "\n".join(
        [
            "Make the best five cards from your two and the board, or bet so that all fold.",
            "",
            *_BETTING_HELP,
        ]
    )

    def title_of(self, view: Json) -> str:
        return heading.title(view)

    def help_for(self, view: Json) -> str:
        game = view["state"]["game"]
        if heading.is_plain_holdem(view["state"]):
            return self.help
        pages = "  rules [GAME]   how a game is played      last   the last hand, pot by pot"
        betting = _LIMIT_HELP.get(game["limit"], _BETTING_HELP)
        return "\n".join([*betting, *_FAMILY_HELP.get(game["family"], ()), pages])

    def draw(self, view: Json) -> RenderableType:
        return draw_table(view)

    def page(self, line: str, view: Json) -> RenderableType | None:
        if found := _RULES.fullmatch(line.rstrip(".!?")):
            return heading.rules(found[1] or "", view)
        return result.in_full(with_former_players(view)) if line in ("last", "last hand") else None

    def timely_pages(self, view: Json) -> list[str]:
        state, last = view["state"], view["state"]["last_hand"]
        is_involved = last and (last["rabbit"] or any(pot["parts"] for pot in last["pots"]))
        if heading.is_plain_holdem(state):
            return ["last"] if is_involved else []
        return ["rules", "last"] if last else ["rules"]

    def options(self, view: Json) -> list[Option]:
        return [option for entry in view["legal"] for option in _options(entry, view)]

    def read(self, line: str, view: Json) -> Json | None:
        line = line.rstrip(".!")
        return (
            choosing.read_move(line, view)
            or _read_vote(line, view)
            or discards.read_move(line, view, _own_seat(view).get("cards") or [])
            or _read_bet(line, view)
        )

    def countdowns(self, view: Json) -> list[tuple[str, int]]:
        state = view["state"]
        level = "break" if state["on_break"] else "level"
        own = _own_seat(view)
        move = (state.get("seating") or {}).get("your_move") or {}
        clocks = {
            "arrive": move.get("arrive_by_ms"),
            level: state["level_ends_ms"],
            "next hand": state["next_hand_ms"],
            "rebuy": (own.get("extras") or {}).get("rebuy_ends_ms"),
        }
        return [(label, ends_ms) for label, ends_ms in clocks.items() if ends_ms is not None]


def _options(entry: Json, view: Json) -> list[Option]:
    kind = entry["type"]
    match kind:
        case "fold" | "check":
            return [Option(kind, kind)]
        case "call" | "bring_in":
            is_all_in = entry["amount"] == _own_seat(view)["stack"]
            price = f"{entry['amount']:,}{', all in' if is_all_in else ''}"
            return [Option(kind, kind.replace("_", " "), price)]
        case "raise":
            return _raise_options(entry, view)
        case "discard":
            if entry["min"]:
                return [Option(kind, "discard CARD", "one, by its name or its number")]
            cards = Option(kind, "discard CARDS", "by their names or their numbers")
            return [cards, Option(kind, "stand pat", "keep them all")]
        case "run_once":
            return [Option(kind, "once", "deal one board")]
        case "run_twice":
            return [Option(kind, "twice", "deal two, for half the pot each, if all agree")]
        case "choose_variant":
            return [Option(kind, "choose GAME", "by name or number. To read of one: rules GAME")]
        case "rebuy" | "add_on":
            offer = purchase_text(entry["chips"], entry["price"])
            if entry.get("min") != entry.get("max"):
                choice = f"{offer}, or {entry['min']:,} to {entry['max']:,}"
                return [Option(kind, "rebuy [CHIPS]", choice)]
            return [Option(kind, kind.replace("_", " "), offer)]
        case "post_blind":
            return [Option(kind, "post blind", f"{entry['live'] + entry['dead']:,}, to play now")]
    return []


def _raise_options(entry: Json, view: Json) -> list[Option]:
    own, least, most = _own_seat(view), entry["min"], entry["max"]
    verb = "raise" if _high_bet(view) else "bet"
    if _can_complete(view):
        verb = "complete"
    is_all_in = most == own["stack"] + own["bet"]
    largest = Option("raise", "all in" if is_all_in else "pot", f"{most:,}")
    if least < most:
        return [Option("raise", f"{verb} AMOUNT", f"{least:,} to {most:,} in all"), largest]
    if is_all_in:
        return [largest]
    return [Option("raise", verb, f"{most:,}" if verb == "bet" else f"to {most:,}")]


def _read_vote(line: str, view: Json) -> Json | None:
    if found := _RUN.fullmatch(line):
        return {"type": f"run_{found[1]}"}
    if not legal_entry(view, "run_twice"):
        return None
    if line not in _ANSWERS:
        raise Invalid("other_move_due", "Run the board how often? Type once or twice.")
    return {"type": _ANSWERS[line]}


def _read_bet(line: str, view: Json) -> Json | None:
    limit = view["state"]["limit"]
    if line in ("fold", "f"):
        return {"type": "fold"}
    if line in ("check", "k", "x"):
        return {"type": "check"}
    if found := _CALL.fullmatch(line):
        return _call(found[1], view)
    if found := _BRING_IN.fullmatch(line):
        return _bring_in(found[1], view)
    if found := _COMPLETE.fullmatch(line):
        if legal_entry(view, "raise") and not _can_complete(view):
            raise Invalid("no_bring_in", "There is no bring-in to complete. Type bet or raise.")
        return _raise(found[1] or "min", view, is_increase=False)
    if _ALL_IN.fullmatch(line) or (line == "pot" and limit == "pot_limit"):
        return _raise(line, view, is_increase=False)
    if found := _RAISE.fullmatch(line):
        return _raise(found[2], view, is_increase=found[1] == "by")
    if line[:1].isdigit():
        raise Invalid("bare_number", "To bet or raise, type: raise {line}", line=line[:20])
    return None


def _can_complete(view: Json) -> bool:
    state = view["state"]
    return state["street"] == "third" and _high_bet(view) < int(state["big_blind"])


def _bring_in(typed: str | None, view: Json) -> Json:
    entry = legal_entry(view, "bring_in")
    if entry and typed is not None and whole_number(typed) != entry["amount"]:
        raise Invalid(
            "wrong_call",
            "The bring-in is {price}. Type just: bring in, or: complete",
            price=entry["amount"],
        )
    return {"type": "bring_in"}


def _call(typed: str | None, view: Json) -> Json:
    if legal_entry(view, "bring_in"):
        return _bring_in(typed, view)
    entry = legal_entry(view, "call")
    if typed is not None and view["to_act"] == view["you"]:
        price = entry["amount"] if entry else 0
        if whole_number(typed) not in (price, _high_bet(view)):
            raise Invalid("wrong_call", "A call costs {price}. Type just: call", price=price)
    return {"type": "check" if legal_entry(view, "check") else "call"}


def _all_in(view: Json) -> Json:
    """Where a call is all that the stack or the opponents allow, it is a call."""
    own, high_bet = _own_seat(view), _high_bet(view)
    total = own.get("stack", 0) + own.get("bet", 0)
    can_answer = any(
        seat is not own and seat["status"] == "playing" and seat["stack"] + seat["bet"] > high_bet
        for seat in view["state"]["seats"]
    )
    call = legal_entry(view, "call") or legal_entry(view, "bring_in")
    if (
        call
        and not legal_entry(view, "raise")
        and (call["amount"] == own["stack"] or not can_answer)
    ):
        return {"type": call["type"]}
    return {"type": "raise", "to": total}


def _raise(amount: str, view: Json, *, is_increase: bool) -> Json:
    entry, state, high_bet = legal_entry(view, "raise"), view["state"], _high_bet(view)
    if entry and state["limit"] != "no_limit":
        has_one_size = not amount and entry["min"] == entry["max"]
        if has_one_size or amount in ("pot", "max"):
            return {"type": "raise", "to": entry["max"]}
    if _ALL_IN.fullmatch(amount):
        return _all_in(view)
    if entry is None:  # Send it anyway, since the refusal gives the reason.
        return {"type": "raise", "to": 0}
    if not amount:
        raise Invalid(
            "no_amount",
            "How much? Type an amount too, such as: raise {amount}",
            amount=str(entry["min"]),
        )
    if amount == "min":
        to = entry["min"]
    elif amount in _POT_SHARES:
        bets = sum(seat["bet"] for seat in state["seats"])
        pot_after_call = state["pot"] + bets + high_bet - _own_seat(view)["bet"]
        sized = high_bet + round(_POT_SHARES[amount] * pot_after_call)
        to = min(max(sized, entry["min"]), entry["max"])
    else:
        chips = whole_number(amount, {"bb": state["big_blind"], "chips": 1})
        to = chips + (high_bet if is_increase else 0)
    return {"type": "raise", "to": max(0, to)}


def _own_seat(view: Json) -> Json:
    seats: list[Json] = view["state"]["seats"]
    return next((seat for seat in seats if seat["player_id"] == view["you"]), {})


def _high_bet(view: Json) -> int:
    """The amount to match. It is a full big blind even if less was posted."""
    high_bet: int = view["state"]["high_bet"]
    return high_bet


SCREEN = HoldemScreen()
