"""What one player knows of a hand: read from their view or, much faster, from the table."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tableside.cards import Card, parse_card
from tableside.games.poker.hand import DEALER, Event, Hand, Seat
from tableside.games.poker.settings import SEATS
from tableside.games.poker.table.format import Format
from tableside.games.poker.table.state import PlayedHand
from tableside.games.poker.variants.catalogue import VARIANTS
from tableside.step import Json, PlayerId

_DEALT_IN = ("playing", "all_in", "folded")


Terms = tuple[int, bool, int]
"""The big blind, whether a board may be run twice, and the 7-2 bounty."""


class Sight(NamedTuple):
    """Seats go clockwise, from any one. The defaults are for before the cards are dealt."""

    own: Seat
    stacks: Sequence[int]
    terms: Terms
    to_act: Seat | None
    asking: str | None
    variant: str | None = None
    limit: str | None = None
    button: Seat | None = None
    cards: Sequence[Card] = ()
    board: Sequence[Card] = ()
    second_board: Sequence[Card] = ()
    face_up: Mapping[Seat, Sequence[Card]] = {}
    log: Sequence[Event] = ()
    street: int | None = None
    """This and the rest are left out once the hand is over."""
    bets: Sequence[int] = ()
    pot: int = 0
    high_bet: int = 0
    bomb_pot: bool = False


def sight_from_table(game: Format, player: PlayerId) -> Sight:
    """It must equal `sight_from_view`, but for which seat is numbered 0."""
    table, settings = game.table, game.settings
    assert table.blinds
    terms = table.blinds.big_blind, settings.run_it_twice, settings.seven_deuce_bounty
    if hand := table.hand:
        return _in_play(hand, table.dealt.index(player), terms)
    if last := table.last_hand:
        return _played(last, last.players.index(player), terms)
    players = [occupant.player for occupant in table.occupants]
    stacks = [occupant.stack for occupant in table.occupants]
    assert table.chooser
    return Sight(players.index(player), stacks, terms, players.index(table.chooser), "variant")


def _in_play(hand: Hand, own: Seat, terms: Terms) -> Sight:
    is_stud = hand.stakes.bring_in
    return Sight(
        own,
        hand.stacks,
        terms,
        hand.queue[0],
        hand.asking,
        hand.rules.variant,
        hand.rules.limit,
        None if is_stud else len(hand.stacks) - 1,
        hand.cards[own],
        hand.board,
        hand.second_board or (),
        _up_cards(hand) if is_stud else {},
        hand.log,
        hand.street,
        hand.bets,
        hand.pot,
        hand.high_bet,
        hand.stakes.is_bomb_pot,
    )


def _played(last: PlayedHand, own: Seat, terms: Terms) -> Sight:
    assert last.betting
    is_stud = last.betting.stakes.bring_in
    face_up = _up_cards(last) if is_stud else {}
    for seat in last.shown:
        face_up[seat] = last.cards[seat]
    return Sight(
        own,
        last.stacks,
        terms,
        None,
        None,
        last.game.variant,
        last.game.limit,
        None if is_stud else len(last.stacks) - 1,
        last.cards[own],
        last.board,
        last.second_board or (),
        face_up,
        last.betting.log,
    )


def _up_cards(hand: Hand | PlayedHand) -> dict[Seat, list[Card]]:
    return {seat: hand.variant.up_cards(hand.cards[seat]) for seat in hand.live}


def sight_from_view(view: Json) -> Sight:
    """An arena's view lacks some fields, since it is always plain Hold'em."""
    state, settings = view["state"], view.get("settings", {})
    game, is_in_play = state.get("game", {}), state["street"] is not None
    seats = [seat for seat in state["seats"] if seat["status"] in _DEALT_IN or not is_in_play]
    if len(seats) > SEATS:
        raise ValueError(f"An observation has room for {SEATS} players, not {len(seats)}.")
    numbers = {seat["player_id"]: number for number, seat in enumerate(seats)}
    sight = Sight(
        own=numbers[view["you"]],
        stacks=[seat["stack"] for seat in seats],
        terms=(
            state["big_blind"],
            settings.get("run_it_twice", False),
            settings.get("seven_deuce_bounty", 0),
        ),
        to_act=numbers.get(view["to_act"]),
        asking=game.get("asking", "bet"),
    )
    if sight.asking == "variant":
        return sight

    name = state.get("variant", "holdem")
    streets = [street.name for street in VARIANTS[name].streets]
    sight = sight._replace(
        variant=name,
        limit=state.get("limit", "no_limit"),
        button=None if VARIANTS[name].family == "stud" else _button(state, numbers),
    )
    if is_in_play:
        return sight._replace(
            cards=_cards(seats[sight.own]["cards"]),
            board=_cards(state["board"]),
            second_board=_cards(game.get("second_board")),
            face_up={number: _cards(seat.get("up_cards")) for number, seat in enumerate(seats)},
            log=_log(state.get("actions", []), numbers, streets),
            street=streets.index(state["street"]),
            bets=[seat["bet"] for seat in seats],
            pot=state["pot"],
            high_bet=state.get("high_bet", max(seat["bet"] for seat in seats)),
            bomb_pot=game.get("bomb_pot", False),
        )
    last = state["last_hand"]
    face_up = last["up_cards"] | {shown["player_id"]: shown["cards"] for shown in last["shown"]}
    return sight._replace(
        cards=_cards(last["yours"]["cards"]),
        board=_cards(last["board"]),
        second_board=_cards(last["second_board"]),
        face_up={numbers[player]: _cards(cards) for player, cards in face_up.items()},
        log=_log(last["actions"], numbers, streets),
    )


def _button(state: Json, numbers: dict[PlayerId, Seat]) -> Seat | None:
    """If its holder was not dealt in, the player before them acts last."""
    if (index := state["button"]) is None:
        return None
    backwards = (state["seats"][index - back]["player_id"] for back in range(len(state["seats"])))
    return next(numbers[player] for player in backwards if player in numbers)


def _cards(names: list[str] | None) -> list[Card]:
    return [parse_card(name) for name in names or ()]


def _log(actions: list[Json], numbers: dict[PlayerId, Seat], streets: list[str]) -> list[Event]:
    log: list[Event] = []
    for move in actions:
        amount = move[{"raise": "to", "discard": "discarded"}.get(move["type"], "amount")]
        log.append(("deal", DEALER, streets.index(move["street"])))
        log.append((move["type"], numbers[move["player_id"]], amount))
    return log
