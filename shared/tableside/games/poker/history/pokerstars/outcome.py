"""The lines from the showdown to the end of the summary."""

from collections.abc import Iterator

from tableside.games.poker.hand import Part, Pot, Seat
from tableside.games.poker.history.pokerstars.descriptions import describe
from tableside.games.poker.history.pokerstars.telling import Telling, bracketed, run_labels
from tableside.games.poker.table.state import PlayedHand


def payout(telling: Telling) -> Iterator[str]:
    played, names = telling.played, telling.names
    if len(played.live) > 1:
        for run, label in enumerate(run_labels(played)):
            yield f"*** {label}SHOW DOWN ***"
            yield from _showdown(telling, run)
    else:
        yield from _collected(telling, 0)
        if played.live[0] not in played.shown:
            yield f"{names[played.live[0]]}: doesn't show hand"
    for seat in played.shown:
        if not _is_tabled(played, seat) and seat not in played.mucked:
            yield f"{names[seat]}: shows {bracketed(played.cards[seat])}"


def summary(telling: Telling) -> Iterator[str]:
    played, amount = telling.played, telling.amount
    total = f"Total pot {amount(sum(pot.amount for pot in played.pots))}"
    if len(played.pots) > 1:
        for name, pot in _named_pots(played):
            total += f" {name.capitalize()} {amount(pot.amount)}."
    yield "*** SUMMARY ***"
    yield f"{total} | Rake {amount(0)}"
    if played.second_board is not None:
        yield "Hand was run twice"
    for label, board in zip(run_labels(played), played.boards, strict=True):
        if board:
            yield f"{label}Board {bracketed(board)}"
    for seat in telling.by_number:
        who = f"{telling.names[seat]}{_positions(telling, seat)}"
        yield f"Seat {telling.numbers[seat]}: {who} {_fate(telling, seat)}"


def _is_tabled(played: PlayedHand, seat: Seat) -> bool:
    """At the showdown, and not afterwards."""
    is_claimant = len(played.live) > 1 and seat in played.live and seat not in played.mucked
    return is_claimant and seat in played.shown


def _showdown(telling: Telling, run: int) -> Iterator[str]:
    played = telling.played
    for kind, seat, _ in telling.log:
        if kind == "muck":
            yield f"{telling.names[seat]}: mucks hand"
        elif kind == "show" and _is_tabled(played, seat):
            cards = bracketed(played.cards[seat])
            yield f"{telling.names[seat]}: shows {cards} ({_described(played, seat, run)})"
    yield from _collected(telling, run)
    halves = {part.half for pot in played.pots for part in _parts(pot, run)}
    if "low" in played.variant.halves and "low" not in halves:
        yield "No low hand qualified"


def _described(played: PlayedHand, seat: Seat, run: int) -> str:
    return describe(played.variant, played.cards[seat], played.boards[run])


def _named_pots(played: PlayedHand) -> list[tuple[str, Pot]]:
    # With no small blind, a walk returns the big one and leaves no pot at all.
    pots = played.pots or [Pot(0, played.live, played.live, [0])]
    count = len(pots)
    sides = ["side pot"] if count == 2 else [f"side pot-{number}" for number in range(1, count)]
    return list(zip(["main pot" if sides else "pot", *sides], pots, strict=True))


def _parts(pot: Pot, run: int) -> list[Part]:
    """What one board took of the pot. A pot that was not divided goes with the first."""
    parts = pot.parts or [Part(0, "high", pot.winners, pot.shares)]
    return [part for part in parts if part.board == run]


def _shares(played: PlayedHand, run: int) -> Iterator[tuple[str, Seat, int]]:
    for name, pot in reversed(_named_pots(played)):
        for part in _parts(pot, run):
            for seat, chips in zip(part.winners, part.shares, strict=True):
                if chips or not pot.amount:
                    yield name, seat, chips


def _collected(telling: Telling, run: int) -> Iterator[str]:
    for pot, seat, chips in _shares(telling.played, run):
        yield f"{telling.names[seat]} collected {telling.amount(chips)} from {pot}"


def _won(played: PlayedHand, seat: Seat, run: int) -> int:
    return sum(chips for _, winner, chips in _shares(played, run) if winner == seat)


def _positions(telling: Telling, seat: Seat) -> str:
    variant, stakes = telling.played.variant, telling.stakes
    if variant.opening == "button_blind" and seat == stakes.big_blind_seat:
        return " (button blind)"
    held = {
        "button": variant.family != "stud" and telling.numbers[seat] == telling.button_number,
        "small blind": seat == stakes.small_blind_seat,
        "big blind": seat == stakes.big_blind_seat,
    }
    return "".join(f" ({position})" for position, is_held in held.items() if is_held)


def _fate(telling: Telling, seat: Seat) -> str:
    played, cards = telling.played, bracketed(telling.played.cards[seat])
    if seat not in played.live:
        return _fold(telling, seat)
    if _is_tabled(played, seat):
        results = []
        for run in range(len(played.boards)):
            won = _won(played, seat, run)
            result = f"won ({telling.amount(won)})" if won else "lost"
            results.append(f"{result} with {_described(played, seat, run)}")
        return f"showed {cards} and {', and '.join(results)}"
    if (won := _won(played, seat, 0)) or len(played.live) == 1:
        return f"collected ({telling.amount(won)})"
    return f"mucked {cards}" if seat == telling.own or seat in played.shown else "mucked"


def _fold(telling: Telling, seat: Seat) -> str:
    street, has_bet = 0, bool(telling.hand["posts"][seat][1])
    for kind, who, amount in telling.log:
        if kind == "deal":
            street = amount
        elif who == seat and kind == "fold":
            break
        elif who == seat and kind in ("call", "raise", "bring_in"):
            has_bet = True
    folded = f"folded {telling.streets[street].folded}"
    return folded if has_bet or street else f"{folded} (didn't bet)"
