"""How a hand ended, board by board and half by half."""

from collections import Counter
from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from tableside.errors import Illegal
from tableside.games.poker.variants.catalogue import VARIANTS
from tableside.step import Json
from tableside.words import in_english
from tableside_cli.terminal.text import cards_text, name_of, name_text, one_line, plain

MOST_POT_LINES = 4
"""Beyond this the pots are added up, so that a full table still fits."""
NAME_WIDTH = 14


def in_full(view: Json) -> RenderableType:
    """Every pot apart, for someone who asks."""
    last = view["state"]["last_hand"]
    if last is None:
        raise Illegal("no_hand", "No hand has been played yet.")
    table = Table.grid(padding=(0, 2))
    table.add_column(max_width=NAME_WIDTH, no_wrap=True)
    table.add_column(no_wrap=True)
    for player, cells in hands(view, last).items():
        table.add_row(name_text(view, player), *cells)
    heading = plain(f"Hand {last['hand_number']}: {last['game']['name']}", "bold")
    pots = (Text("  ").join(row) for row in _pot_by_pot(view, last))
    return Group(heading, *boards(last), table, *pots, *bounty(view, last))


def hands(view: Json, last: Json) -> dict[str, tuple[Text, Text]]:
    """The cards that this viewer has seen of each player, and what they make."""
    known = {view["you"]: last["yours"]} if last["yours"] else {}
    known |= {hand["player_id"]: hand for hand in last["shown"]}
    cells = {player: (cards_text(cards), Text()) for player, cards in last["up_cards"].items()}
    for player in last["mucked"]:
        cells[player] = cards_text(last["up_cards"].get(player, [])), Text("mucked", "dim")
    for player, hand in known.items():
        cells[player] = cards_text(hand["cards"]), one_line(plain(_made(hand)))
    return cells


def boards(last: Json) -> Iterator[Text]:
    dealt = [last["board"]] + ([] if last["second_board"] is None else [last["second_board"]])
    for index, cards in enumerate(dealt):
        rabbit = last["rabbit"][index] if last["rabbit"] else []
        if cards or rabbit:
            label = f"Board {index + 1}" if len(dealt) > 1 else "Board"
            to_come = [("   " * bool(cards) + "would have come ", "dim"), cards_text(rabbit)]
            yield Text.assemble(f"{label:<9}", cards_text(cards), *(to_come if rabbit else ()))


def pots(view: Json, last: Json) -> Table:
    rows = list(_pot_by_pot(view, last))
    table = Table.grid(padding=(0, 2))
    table.add_column(min_width=len("Board 1"), no_wrap=True)
    for label, paid in rows if len(rows) <= MOST_POT_LINES else _added_up(view, last):
        table.add_row(label, one_line(paid))
    return table


def bounty(view: Json, last: Json) -> Iterator[Text]:
    if won := last["seven_deuce"]:
        name = name_of(view, won["player_id"])
        yield Text(f"{name} collects {won['amount']:,} for the 7-2.", "bold green")


def _made(hand: Json) -> str:
    if not hand["parts"]:
        return hand["hand_name"] or ""
    by_board: dict[int, list[str]] = {}
    for part in hand["parts"]:
        by_board.setdefault(part["board"], []).append(in_english(part["short_hand_message"]))
    return " | ".join(", ".join(names) for names in by_board.values())


def _pot_by_pot(view: Json, last: Json) -> Iterator[tuple[Text, Text]]:
    for number, pot in enumerate(last["pots"]):
        name = f"side pot {number}" if number else "main pot" if last["pots"][1:] else ""
        for part in pot["parts"] or [pot]:
            shares = {share["player_id"]: share["amount"] for share in part["winners"]}
            has_no_low = not any(
                (each["board"], each["half"]) == (part.get("board"), "low") for each in pot["parts"]
            )
            where = _where(last, part)
            if has_no_low and where[-1:] == ["high"]:
                where.append("no low")
            holding = f": {part['hand_name']}" if part["hand_name"] else ""
            yield _label([name, *where], "pot"), _paid(view, shares, holding)


def _added_up(view: Json, last: Json) -> Iterator[tuple[Text, Text]]:
    totals: dict[tuple[str, ...], Counter[str]] = {}
    for pot in last["pots"]:
        for part in pot["parts"] or [pot]:
            shares = totals.setdefault(tuple(_where(last, part)), Counter())
            shares.update({share["player_id"]: share["amount"] for share in part["winners"]})
    for where, shares in sorted(totals.items()):
        yield _label(list(where), "pots"), _paid(view, shares)


def _where(last: Json, part: Json) -> list[str]:
    """Nothing for a pot that was won whole."""
    if "half" not in part:
        return []
    board = [] if last["second_board"] is None else [f"board {part['board']}"]
    variant = VARIANTS.get(last["game"]["variant"])
    return board + ([part["half"]] if variant is None or len(variant.halves) > 1 else [])


def _label(words: list[str], otherwise: str) -> Text:
    return plain((", ".join(filter(None, words)) or otherwise).capitalize())


def _paid(view: Json, shares: dict[str, int], holding: str = "") -> Text:
    paid = (f"{_short_name(view, player)} {chips:,}" for player, chips in shares.items())
    return plain(", ".join(paid) + holding, "bold green")


def _short_name(view: Json, player: str) -> str:
    name = Text(name_of(view, player))
    name.truncate(NAME_WIDTH, overflow="ellipsis")
    return name.plain
