"""Rummy 500 in the terminal."""

from collections.abc import Iterator
from textwrap import fill

from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from tableside.games.rummy.cards import BY_NAME, spoken
from tableside.games.rummy.options import HIGH_VALUE, LOW_ACE_VALUE, Options
from tableside.step import Json
from tableside.words import in_english
from tableside_cli.terminal.rummy_moves import read_move
from tableside_cli.terminal.screen import Option, Screen
from tableside_cli.terminal.text import card_text, legal_entry, name_of, name_text

DEALS_SHOWN = 4
MOVES_SHOWN = 3

_HELP = """\
Cards on the table score for whoever laid them, and cards left in your hand
count against you. A meld is three or four of a rank, or a run of three or more
in a suit. Each turn: pick up, play what you like, then discard.

  draw              pick up from the stock (pass, once it is empty)
  take              pick up the top of the pile
  take 7h, take 3   pick up down to that card, which you must then play
  meld 5h 6h 7h     lay down a set or a run; name a joker as in jk=7h
  lay 8h on 2       lay off on meld 2; leave out "on 2" if only one fits
  discard 10s       end your turn
  rummy             in or out of turn: claim a playable card left in the pile
  undo              take back your last move, unless it was a draw"""
_VERBS = {
    "draw": "drew from the stock",
    "pass": "passed",
    "take": "took",
    "call_rummy": "called rummy and took",
    "meld": "melded",
    "lay_off": "laid off",
    "discard": "discarded",
}


class RummyScreen(Screen):
    title = "Rummy 500"
    help = _HELP

    def help_for(self, view: Json) -> str:
        rules = "; ".join(_house_rules(view["settings"]))
        return f"{_HELP}\n\n{fill(f'House rules: {rules}.', 80)}" if rules else _HELP

    def draw(self, view: Json) -> RenderableType:
        return Group(*_parts(view))

    def options(self, view: Json) -> list[Option]:
        return list(_options(view))

    def read(self, line: str, view: Json) -> Json | None:
        return read_move(line, view)


def _parts(view: Json) -> Iterator[RenderableType]:
    state = view["state"]
    yield Text(f"Deal {state['deal_number']}, playing to {state['target_score']}", "dim")
    yield _score_sheet(view)
    yield Text()
    melds = [
        Text.assemble((f"{number:>2} ", "bold"), _cards(meld["cards"]))
        for number, meld in enumerate(state["melds"], start=1)
    ]
    rows = Table.grid(padding=(0, 1))
    rows.add_column(style="dim", no_wrap=True)
    rows.add_row("Melds", Columns(melds, padding=(0, 2)) if melds else "none yet")
    rows.add_row("Stock", str(state["stock"] or "empty"))
    top = Text(" (top)", "dim")
    rows.add_row("Pile", _cards(state["pile"]) + top if state["pile"] else "empty")
    for seat in state["seats"]:
        if seat["cards"]:
            rows.add_row("Hand", _cards(seat["cards"]))
            rows.add_row("By rank", _cards(sorted(seat["cards"], key=BY_NAME.__getitem__)))
    if state["owed"]:
        rows.add_row("To play", _cards([state["owed"]]) + Text(", the deepest card taken"))
    if least := next((seat["first_meld_due"] for seat in state["seats"] if seat["cards"]), 0):
        rows.add_row("To meld", f"your first meld must be worth {least} or more")
    if view["you"] in state["waiting"]:
        rows.add_row("Hand", "you are dealt in from the next deal")
    yield rows
    for sentence in _news(view)[-MOVES_SHOWN:]:
        yield Text(sentence, "dim")


def _score_sheet(view: Json) -> Table:
    state = view["state"]
    deals = list(enumerate(state["sheet"], start=1))[-DEALS_SHOWN:]
    table = Table(box=None, padding=(0, 1, 0, 0), header_style="dim")
    table.add_column(no_wrap=True)
    table.add_column(max_width=22, no_wrap=True)
    for heading in ("Cards", "Melded", *(f"Deal {number}" for number, _ in deals), "Total"):
        table.add_column(heading, justify="right", no_wrap=True)
    for at, seat in enumerate(state["seats"]):
        scores = [line["scores"][at] for _, line in deals]
        table.add_row(
            ">" if seat["player_id"] == view["to_act"] else " ",
            name_text(view, seat["player_id"]),
            *map(str, (seat["card_count"], seat["melded"], *scores, seat["total"])),
        )
    return table


def _news(view: Json) -> list[str]:
    state = view["state"]
    news = [f"{name_of(view, move['player_id'])} {_deed(move)}." for move in state["moves"]]
    if not state["sheet"] or state["phase"] == "over":
        return news
    went_out = state["sheet"][-1]["went_out"]
    ending = f"{name_of(view, went_out)} went out" if went_out else "Nobody went out"
    return [f"{ending}, and deal {len(state['sheet'])} is scored.", *news]


def _deed(move: Json) -> str:
    if move.get("reshuffled"):
        return "shuffled the pile into a new stock, and drew"
    deed = f"{_VERBS[move['type']]} {_said(*move['cards'])}".strip()
    return f"took back a move ({deed})" if move.get("takes_back") else deed


def _house_rules(settings: Json) -> Iterator[str]:
    options = Options.of(settings)
    if options.simple_scoring:
        yield "2 to 9 are worth 5"
    aces = options.value(BY_NAME["As"]), options.value(BY_NAME["As"], low_in_run=True)
    if aces != (HIGH_VALUE, LOW_ACE_VALUE):
        yield f"an ace is worth {aces[0]}, and {aces[1]} low in a run"
    if options.round_the_corner:
        yield "K-A-2 is a run"
    if options.discard_to_go_out:
        yield "you go out only by discarding"
    if options.min_first_meld:
        yield f"your first meld in a deal must be worth {options.min_first_meld}"
    if options.reshuffles:
        yield f"the pile becomes a new stock (most in a deal: {options.reshuffles})"
    if not options.calling_rummy:
        yield "nobody calls rummy"


def _options(view: Json) -> Iterator[Option]:
    pile = view["state"]["pile"]
    if legal_entry(view, "draw"):
        is_new = not view["state"]["stock"]
        yield Option("draw", "draw", "the pile becomes a new stock" if is_new else "from the stock")
    if legal_entry(view, "pass"):
        yield Option("pass", "pass", "the stock is empty: this ends the deal")
    if entry := legal_entry(view, "take"):
        cards = [_said(pile[-count]) for count in entry["choices"]]
        yield Option("take", "take [CARD]", f"the pile down to {' or '.join(cards)}")
    if entry := legal_entry(view, "call_rummy"):
        yield Option("call_rummy", "rummy", f"claim the {_said(pile[-entry['count']])}")
    if entry := legal_entry(view, "meld"):
        yield Option("meld", "meld CARDS", f"such as {_typed(entry['cards'])}")
    if entry := legal_entry(view, "lay_off"):
        example = f"{_typed(entry['cards'])} on {entry['meld'] + 1}"
        yield Option("lay_off", "lay CARDS [on MELD]", f"such as {example}")
    if entry := legal_entry(view, "discard"):
        yield Option("discard", "discard CARD", f"such as {_typed([entry['card']])}")
    if any(entry["type"] == "take_back" for entry in view["also_legal"]):
        yield Option("take_back", "undo", "take back your last move")


def _cards(names: list[str]) -> Text:
    """A joker in a meld is shown as in `Jk=7♥`."""
    return Text(" ").join(Text("=").join(map(card_text, name.split("="))) for name in names)


def _said(*names: str) -> str:
    return in_english(spoken(*(BY_NAME[name] for name in names)))


def _typed(names: list[str]) -> str:
    return " ".join(names).replace("T", "10").lower()


SCREEN = RummyScreen()
