"""The purchases that the host can strike out, listed with the number to type for each."""

from tableside.step import Json
from tableside_cli.terminal.standing import purchase_text
from tableside_cli.terminal.text import name_of


def purchase_lines(entry: Json, view: Json) -> list[str]:
    """`entry` is the host's `strike_purchase`."""
    return [_line(purchase, view) for purchase in entry["purchases"]]


def _line(purchase: Json, view: Json) -> str:
    buyer, kind = name_of(view, purchase["player_id"]), purchase["kind"].replace("_", " ")
    bought = purchase_text(purchase["chips"], purchase["price"])
    note = " (cannot be struck out now)" if purchase["why_not"] else ""
    return f"{purchase['purchase']:>3}  {buyer}: {kind}, {bought}{note}"
