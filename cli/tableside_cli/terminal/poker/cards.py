"""The cards of a hand in play: the boards, what each seat shows, and what the viewer holds."""

from collections.abc import Iterator

from rich.text import Text

from tableside.step import Json
from tableside_cli.terminal.text import card_text, cards_text, legal_entry, one_line, plain

COLUMN_TITLES = {"stud": "Showing", "draw": "Drew"}

_STREETS = {
    **{name: f"{name.title()} street" for name in ("third", "fourth", "fifth", "sixth", "seventh")},
    "predraw": "Before the draw",
    "draw": "After the draw",
    "first_draw": "After the first draw",
    "second_draw": "After the second draw",
    "third_draw": "After the last draw",
}
_DRAWS_AFTER = {"first_draw": "The second draw", "second_draw": "The last draw"}


def street_name(state: Json) -> str:
    game, street = state["game"], state["street"]
    if game["family"] == "draw" and game["asking"] == "discard":
        return _DRAWS_AFTER.get(street, "The draw")
    return _STREETS.get(street, street.title())


def seat_cell(seat: Json, state: Json) -> Text:
    """For the column that `COLUMN_TITLES` names."""
    if state["game"]["family"] == "stud":
        return cards_text(seat["up_cards"])
    own = (move for move in state["actions"] if move["player_id"] == seat["player_id"])
    counts = [move["discarded"] for move in own if move["type"] == "discard"]
    return Text(", ".join(str(count or "pat") for count in counts))


def own_cards(view: Json, seat: Json) -> Iterator[Text]:
    held = view["state"]["your_hand"] or {"name": "", "parts": []}
    name = "" if held["parts"] else f"   {held['name']}"
    yield Text.assemble("You      ", _laid_out(view, seat), plain(name))
    boards = sorted({part["board"] for part in held["parts"]})
    made = [
        " · ".join(part["hand_name"] for part in held["parts"] if part["board"] == board)
        for board in boards
    ]
    for board, names in zip(boards, made, strict=True):
        label = f"on {board}:" if len(boards) > 1 else ""
        yield one_line(plain(f"{label:>8} {names}"))


def _laid_out(view: Json, seat: Json) -> Text:
    cards, up = seat["cards"], seat["up_cards"]
    if legal_entry(view, "discard"):
        numbered = enumerate(cards, start=1)
        return Text("  ").join(Text.assemble((f"{n}:", "dim"), card_text(c)) for n, c in numbered)
    if not up:
        return cards_text(cards)
    down = [card for card in cards if card not in up]
    return Text.assemble(cards_text(down), (" up ", "dim"), cards_text(up))
