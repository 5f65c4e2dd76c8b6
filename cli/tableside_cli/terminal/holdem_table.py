"""Poker in the terminal: the table."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from tableside.games.poker.variants.games import NO_LIMIT_HOLDEM
from tableside.step import Json
from tableside.words import write_cents
from tableside_cli.terminal import field
from tableside_cli.terminal.poker import cards, choosing, heading, result, rulings
from tableside_cli.terminal.text import cards_text, legal_entry, name_of, name_text, one_line, plain

NAME_WIDTH = 24

_WAITS = {
    "players": "Waiting for more players.",
    "rebuy": "Waiting for a decision on a rebuy.",
    "break": "On a break.",
    "ready": "Waiting for a player to type: next hand",
    "hand_for_hand": "Hand for hand: waiting for the other tables.",
    "final_table": "Waiting for the rest of the final table.",
    "arrivals": "Waiting for players to reach their new seats.",
    "confirmation": "Seats change in a minute, or when the host types: confirm award",
    "award": "Showdown. The host types: award WINNERS, with / between the pots.",
}
_STATUSES = {"all_in": "all in", "deciding": "may rebuy", "busted": "out", "folded": "folded"}


def draw_table(view: Json) -> RenderableType:
    if not field.field_of(view):
        return Group(*_parts(view))
    if view["state"]["seating"]:
        return Group(*field.heading(view), *_parts(with_former_players(view)))
    stakes = Text(_stakes(view["state"]), "dim")
    return Group(*field.heading(view), stakes, *field.overview(view), *_money(view))


def with_former_players(view: Json) -> Json:
    """Someone who was in the last hand may have gone to another table."""
    seating = view["state"]["seating"]
    return view | {"players": view["players"] + seating["former_players"]} if seating else view


def _parts(view: Json) -> Iterator[RenderableType]:
    state, last = view["state"], view["state"]["last_hand"]
    unit = " · a chip is 0.01" if view["settings"]["show_money"] else ""
    yield Text(_stakes(state) + unit, "dim")
    yield from heading.news(view)
    choice = legal_entry(view, "choose_variant")
    is_shown = last and not state["street"] and not choice
    if last and not is_shown:
        yield _last_hand_in_brief(view, last)
    yield Text()
    yield _seats_with_hands(view, last) if is_shown and _has_many_cards(last) else _seats(view)
    yield Text()
    if state["street"]:
        yield from _hand(view)
    elif choice:
        yield choosing.menu(choice)
    elif last:
        yield from _last_hand(view, last)
    if wait := _wait(view):
        yield plain(wait, "yellow")
    for correction in state["corrections"]:
        name = name_of(view, correction["player_id"])
        yield plain(f"Correction after this hand: {name} {correction['chips']:+,}", "yellow")
    yield from _money(view)


def _wait(view: Json) -> str | None:
    state, game = view["state"], view["state"]["game"]
    if state["waiting_for"] == "award" and (game["split"] or game["second_board"] is not None):
        boards, halves = (
            1 + (game["second_board"] is not None),
            ("high", "low")[: 1 + game["split"]],
        )
        parts = [{"board": board + 1, "half": half} for board in range(boards) for half in halves]
        between = ", with / between the pots" if len(state["pots"]) > 1 else ""
        return f"Showdown. The host types: {rulings.award_usage(parts)}{between}"
    if game["asking"] == "variant" and view["to_act"] != view["you"]:
        return "The next game is being chosen."
    return _WAITS.get(state["waiting_for"])


def _money(view: Json) -> Iterator[RenderableType]:
    state = view["state"]
    if deal := state["deal"]:
        shares = (
            f"{name_of(view, player)} {write_cents(cents)}{' ✓' * (player in deal['accepted'])}"
            for player, cents in deal["shares"].items()
        )
        yield plain(f"Deal on offer ({deal['method']}): {', '.join(shares)}", "yellow")
    if state["ledger"] and view["status"] == "finished":
        yield from _ledger(view, state["ledger"])


def _stakes(state: Json) -> str:
    is_overview = state.get("tournament") and not state["table"]
    parts = [] if is_overview else [f"Hand {state['hand_number']}"]
    parts += heading.stakes(state)
    if state["next_blinds"]:
        parts.append(f"level {state['level']}, then {heading.next_stakes(state)}")
    if state["prize_pool"]:
        parts.append(f"prize pool {write_cents(state['prize_pool'])}")
    return " · ".join(parts)


def _seats(view: Json) -> Table:
    state = view["state"]
    title = cards.COLUMN_TITLES.get(state["game"]["family"]) if state["street"] else None
    table = _seat_table(result.NAME_WIDTH if title else NAME_WIDTH)
    table.add_column("Bet", justify="right", no_wrap=True)
    if title:
        table.add_column(title, no_wrap=True)
    table.add_column()
    for seat in state["seats"]:
        table.add_row(
            *_seat_cells(view, seat),
            Text(f"{seat['bet']:,}" if seat["bet"] else "", "yellow"),
            *([cards.seat_cell(seat, state)] if title else []),
            plain(_doing(seat, state)),
            style="dim" if seat["status"] in ("folded", "busted") else "",
        )
    return table


def _seats_with_hands(view: Json, last: Json) -> Table:
    """A line for each hand as well as for each seat would leave no room for the pots."""
    state, hands = view["state"], result.hands(view, last)
    table = _seat_table(result.NAME_WIDTH)
    table.add_column(no_wrap=True)
    table.add_column()
    for seat in state["seats"]:
        cells = hands.pop(seat["player_id"], (Text(), plain(_doing(seat, state))))
        style = "dim" if seat["status"] == "busted" else ""
        table.add_row(*_seat_cells(view, seat), *cells, style=style)
    for player, cells in hands.items():
        table.add_row("", name_text(view, player), "", *cells, style="dim")
    return table


def _seat_table(name_width: int) -> Table:
    table = Table(box=None, header_style="dim", pad_edge=False)
    table.add_column(no_wrap=True)
    table.add_column("Player", max_width=name_width, no_wrap=True)
    table.add_column("Stack", justify="right", no_wrap=True)
    return table


def _seat_cells(view: Json, seat: Json) -> tuple[Text, Text, str]:
    state = view["state"]
    marks = Text.assemble(
        (">" if seat["player_id"] == view["to_act"] else " ", "bold green"),
        ("D" if state["seats"].index(seat) == state["button"] else " ", "bold yellow"),
    )
    return marks, name_text(view, seat["player_id"]), f"{seat['stack']:,}"


def _doing(seat: Json, state: Json) -> str:
    player = seat["player_id"]
    posts = state["posts"] if state["street"] in ("preflop", "predraw") else []
    moves = [move for move in state["actions"] if move["street"] == state["street"]]
    opening = next((move for move in moves if move["type"] == "raise" and not posts), None)
    first_bet = "complete" if state["street"] == "third" else "bet"
    own = [
        first_bet if event is opening else event["type"]
        for event in (*posts, *moves)
        if event["player_id"] == player
    ]
    latest = own[-1].replace("_", " ") if own and own[-1] != "ante" else ""
    status = _STATUSES.get(seat["status"])
    vote = latest if status and latest == "run twice" else ""
    notes = [status or latest, vote, "sitting out" if seat["sitting_out"] else ""]
    return ", ".join(note for note in notes if note)


def _hand(view: Json) -> Iterator[RenderableType]:
    state, game = view["state"], view["state"]["game"]
    total = state["pot"] + sum(seat["bet"] for seat in state["seats"])
    pots = " + ".join(f"{pot['amount']:,}" for pot in state["pots"])
    street = cards.street_name(state)
    yield Text.assemble(
        plain(f"{street:<9}" if game["family"] == "board" else f"{street}   "),
        cards_text(state["board"]),
        "   " if state["board"] else "",
        (f"{'Bomb pot' if game['bomb_pot'] else 'Pot'} {total:,}", "bold yellow"),
        (f" (main and side pots {pots})" if len(state["pots"]) > 1 else "", "dim"),
    )
    if game["second_board"]:
        yield Text.assemble("Board 2  ", cards_text(game["second_board"]))
    elif game["second_board"] is not None:
        yield Text("Deal two boards.")
    for seat in state["seats"]:
        if seat["cards"]:
            yield from cards.own_cards(view, seat)
    if state["waiting_for"] == "award":
        for pot in state["pots"]:
            players = ", ".join(name_of(view, player) for player in pot["eligible"])
            yield Text(f"  {pot['amount']:,}: {players}")


def _has_many_cards(last: Json) -> bool:
    return heading.game_of(last["game"]) != NO_LIMIT_HOLDEM or last["second_board"] is not None


def _last_hand(view: Json, last: Json) -> Iterator[RenderableType]:
    yield from result.boards(last)
    if _has_many_cards(last):
        yield result.pots(view, last)
    else:
        yield from _holdem_showdown(view, last)
    yield from result.bounty(view, last)


def _holdem_showdown(view: Json, last: Json) -> Iterator[RenderableType]:
    shown = list(last["shown"])
    if last["yours"] and all(hand["player_id"] != view["you"] for hand in shown):
        shown.append({"player_id": view["you"], **last["yours"]})
    hands = Table.grid(padding=(0, 2))
    hands.add_column(max_width=NAME_WIDTH, no_wrap=True)
    for hand in shown:
        name = name_text(view, hand["player_id"])
        hands.add_row(name, cards_text(hand["cards"]), plain(hand["hand_name"] or ""))
    yield hands
    for win in last["winnings"]:
        yield plain(_win(view, win, "wins"), "bold green")


def _last_hand_in_brief(view: Json, last: Json) -> Text:
    wins = [_win(view, win, "won") for win in last["winnings"]]
    wins += [line.plain for line in result.bounty(view, last)]
    brief = plain(f"Last hand: {' '.join(wins)}", "dim")
    return one_line(brief) if _has_many_cards(last) else brief


def _win(view: Json, win: Json, verb: str) -> str:
    holding = f": {win['hand_name']}" if win["hand_name"] else ""
    return f"{name_of(view, win['player_id'])} {verb} {win['amount']:,}{holding}."


def _ledger(view: Json, ledger: Json) -> Iterator[RenderableType]:
    table = Table("Money", box=None, header_style="dim", pad_edge=False)
    for title in ("In", "Out", "Net"):
        table.add_column(title, justify="right")
    for row in ledger["rows"]:
        amounts = (write_cents(row[column]) for column in ("paid_in", "paid_out", "net"))
        table.add_row(plain(row["name"]), *amounts)
    yield Text()
    yield table
    names = {row["player_id"]: row["name"] for row in ledger["rows"]} | {None: "the cash box"}
    for payment in ledger["payments"] or []:
        amount = write_cents(payment["amount"])
        yield plain(f"{amount} from {names[payment['from']]} to {names[payment['to']]}")
