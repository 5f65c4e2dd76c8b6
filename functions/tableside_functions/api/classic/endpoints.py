"""What each route does. Each reads all its parameters before it looks for a game."""

from collections.abc import Callable, Mapping
from functools import partial

from tableside.actions import Action
from tableside.errors import Illegal, Invalid
from tableside.games.poker.legacy.classic import ClassicHoldem, actions
from tableside.games.poker.legacy.classic.state import ClassicSettings
from tableside.games.poker.legacy.classic.structures import STRUCTURES
from tableside.games.poker.moves import Call, Check, Fold
from tableside.room.actions import apply_action
from tableside.room.controls import Start
from tableside.room.members import Host, Member
from tableside.room.model import Room
from tableside.room.view import RoomView, view
from tableside.step import Json, Step
from tableside.words import listed
from tableside_functions import wiring
from tableside_functions.api.classic import ids, replies
from tableside_functions.api.classic.parameters import Parameters

CONTROLLER = Host(id="controller")
"""Whoever knows a game's id, or its hand's."""


def create(parameters: Parameters) -> Json:
    name, structure = parameters.name("gameName"), parameters.text("gameStructure")
    if structure not in STRUCTURES:
        raise Invalid(
            "unknown_structure", "gameStructure is one of: {choices}.", choices=listed(STRUCTURES)
        )
    game = ClassicHoldem(settings=ClassicSettings(structure=structure))
    return {"gameId": ids.store_new_game(game, name)}


def game_status(parameters: Parameters) -> Json:
    room = wiring.referee().read(_game_key(parameters))
    return replies.game_status(_view(room))


def start_game(parameters: Parameters) -> Json:
    return _attempt(_game_key(parameters), Start())


def start_hand(parameters: Parameters) -> Json:
    def deal(room: Room, step: Step) -> int:
        assert isinstance(room.game, ClassicHoldem)
        if hand_id := room.game.untouched_hand_id():
            return hand_id
        room.game.check_start_hand()
        hand_id = ids.claim_hand_id(room)
        apply_action(room, CONTROLLER, actions.StartHand(hand_id=hand_id), step)
        return hand_id

    _, hand_id = wiring.referee().change(_game_key(parameters), deal)
    return {"handId": hand_id}


def deal_street(street: str, card_numbers: tuple[int, ...], parameters: Parameters) -> Json:
    hand_id = parameters.integer("handId")

    def deal(room: Room, step: Step) -> Json:
        apply_action(room, CONTROLLER, actions.DealStreet(hand_id=hand_id, street=street), step)
        return replies.board_cards(_view(room), card_numbers)

    return wiring.referee().change(ids.game_key_of_hand(hand_id), deal)[1]


def end_hand(parameters: Parameters) -> Json:
    hand_id = parameters.integer("handId")
    _control(ids.game_key_of_hand(hand_id), actions.EndHand(hand_id=hand_id))
    return {"success": True}


def sit_out_current(parameters: Parameters) -> Json:
    hand_id = parameters.integer("handId")
    return _attempt(ids.game_key_of_hand(hand_id), actions.SitOutCurrent(hand_id=hand_id))


def join(parameters: Parameters) -> Json:
    name = parameters.name("playerName")

    def seat(room: Room, step: Step) -> str:
        room.check_open()
        secret = ids.claim_player_secret(room)
        room.seat(step, name, token=secret)
        return secret

    _, secret = wiring.referee().change(_game_key(parameters), seat)
    return {"playerId": secret}


def player_status(parameters: Parameters) -> Json:
    secret = parameters.player_secret()
    room = wiring.referee().read(_game_key(parameters))
    return replies.player_status(_view(room, ids.player_in(room, secret)))


def fold_or_check(move: type[Action], parameters: Parameters) -> Json:
    return {"success": _move(move(), parameters)["success"]}


def call(parameters: Parameters) -> Json:
    return _move(Call(), parameters)


def bet(parameters: Parameters) -> Json:
    return _move(actions.Bet(amount=parameters.integer("betAmount", bits=32)), parameters)


def sit_in(parameters: Parameters) -> Json:
    secret = parameters.player_secret()
    wiring.referee().change(
        ids.game_key_of_player(secret),
        lambda room, step: apply_action(room, ids.player_in(room, secret), actions.SitIn(), step),
    )
    return {"success": True}


ENDPOINTS: Mapping[str, Callable[[Parameters], object]] = {
    "ping": lambda parameters: {"success": True},
    "structures": lambda parameters: replies.structures(),
    "create": create,
    "gamestatus": game_status,
    "startgame": start_game,
    "starthand": start_hand,
    "flop": partial(deal_street, "flop", (1, 2, 3)),
    "turn": partial(deal_street, "turn", (4,)),
    "river": partial(deal_street, "river", (5,)),
    "endhand": end_hand,
    "sitoutcurrent": sit_out_current,
    "join": join,
    "status": player_status,
    "fold": partial(fold_or_check, Fold),
    "check": partial(fold_or_check, Check),
    "call": call,
    "bet": bet,
    "sitin": sit_in,
}


def _game_key(parameters: Parameters) -> str:
    return ids.game_key(parameters.integer("gameId"))


def _view(room: Room, viewer: Member | None = None) -> RoomView:
    return view(room, viewer, max(wiring.referee().now_ms(), room.updated_ms))


def _control(game_key: str, action: Action) -> None:
    wiring.referee().change(
        game_key, lambda room, step: apply_action(room, CONTROLLER, action, step)
    )


def _attempt(game_key: str, action: Action) -> Json:
    try:
        _control(game_key, action)
    except Illegal:
        return {"success": False}
    return {"success": True}


def _move(move: Action, parameters: Parameters) -> Json:
    secret, chips = parameters.player_secret(), 0

    def play(room: Room, step: Step) -> None:
        nonlocal chips
        player = ids.player_in(room, secret)
        try:
            apply_action(room, player, move, step)
        finally:
            chips = replies.own_seat(_view(room, player))["stack"]

    try:
        wiring.referee().change(_game_key(parameters), play)
    except Illegal:
        return {"success": False, "chips": chips}
    return {"success": True, "chips": chips}
