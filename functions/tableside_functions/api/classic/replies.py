"""Views, in the protocol's words."""

from tableside.games.poker.legacy.classic.structures import STRUCTURES
from tableside.room.view import RoomView
from tableside.step import Json

_BLIND_STATUSES = {"small": "POST_SB", "big": "POST_BB"}


def structures() -> list[Json]:
    return [
        {
            "name": name,
            "description": structure.description,
            "startingChips": structure.starting_stack,
            "blindLength": structure.level_minutes,
            "blindLevels": [f"BLIND_{at.small_blind}_{at.big_blind}" for at in structure.levels],
        }
        for name, structure in STRUCTURES.items()
    ]


def game_status(view: RoomView) -> Json:
    state, started = view["state"], view["status"] != "waiting"
    names = {player["player_id"]: player["name"] for player in view["players"]}
    reply: Json = {
        "gameStatus": _stage(view),
        "players": [
            {
                "name": names[seat["player_id"]],
                "chips": seat["stack"],
                "gamePosition": position if started else 0,
                "finishPosition": seat["eliminated_in"] or 0,
                "sittingOut": seat["sitting_out"],
            }
            for position, seat in enumerate(state["seats"], start=1)
        ],
    }
    if started:
        reply |= _blinds(view)
    if hand := state["hand"]:
        reply |= {
            "blindTime": max(0, hand["level_ends_ms"] - view["now_ms"]),
            "pot": hand["pot"],
            "cards": hand["board"],
            "board": hand["board"],
        }
    return reply


def player_status(view: RoomView) -> Json:
    seat = own_seat(view)
    holding = seat["holding"] or {"cards": [None, None], "bet": 0, "owed": 0}
    return {
        "status": _player_stage(view, seat),
        "chips": seat["stack"],
        "card1": holding["cards"][0],
        "card2": holding["cards"][1],
        "amountBetRound": holding["bet"],
        "amountToCall": holding["owed"],
        **_blinds(view),
    }


def board_cards(view: RoomView, numbers: tuple[int, ...]) -> Json:
    return {f"card{number}": view["state"]["hand"]["board"][number - 1] for number in numbers}


def own_seat(view: RoomView) -> Json:
    seats: list[Json] = view["state"]["seats"]
    return next(seat for seat in seats if seat["player_id"] == view["you"])


def _blinds(view: RoomView) -> Json:
    if view["status"] == "waiting":
        return {"smallBlind": 0, "bigBlind": 0}
    return {"smallBlind": view["state"]["small_blind"], "bigBlind": view["state"]["big_blind"]}


def _stage(view: RoomView) -> str:
    hand = view["state"]["hand"]
    if view["status"] == "waiting":
        return "NOT_STARTED"
    if hand is None:
        return "SEATING"
    return "END_HAND" if hand["ended"] else str(hand["street"]).upper()


def _player_stage(view: RoomView, seat: Json) -> str:
    stage, holding = _stage(view), seat["holding"]
    if seat["sitting_out"]:
        return "SIT_OUT_GAME"
    if stage in ("NOT_STARTED", "SEATING"):
        return stage
    if holding is None:
        return "SIT_OUT" if seat["stack"] else "ELIMINATED"
    if stage == "END_HAND":
        return "WON_HAND" if holding["won"] else "LOST_HAND"
    if not seat["stack"]:
        return "ALL_IN"
    if view["to_act"] != view["you"]:
        return _BLIND_STATUSES.get(holding["blind"], "WAITING") if stage == "PREFLOP" else "WAITING"
    return "ACTION_TO_CALL" if holding["owed"] else "ACTION_TO_CHECK"
