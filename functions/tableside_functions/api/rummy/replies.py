"""The protocol's response messages, made from views, as proto3 JSON."""

from pydantic_core import to_json

from tableside.games.rummy.cards import PACK
from tableside.room.model import Room
from tableside.step import Json
from tableside_functions.api.rummy.cards import spelt

NOBODY = -1


def message(**fields: object) -> Json:
    """Proto3 leaves out a field that has its default."""
    return {name: value for name, value in fields.items() if value}


def game_state(room: Room) -> Json:
    game = room.game
    state, to_act = game.view(None, room.clock), game.to_act()
    final_scores = state["sheet"][0]["scores"] if state["sheet"] else None
    players = [
        message(
            id=number,
            name=player.name,
            melds=[{"cards": spelt(meld)} for meld in seat.get("melds", [])],
            rummies=spelt(seat.get("rummies", [])),
            num_cards_in_hand=seat["card_count"],
            current_score=final_scores[number] if final_scores else seat["melded"],
        )
        for number, (player, seat) in enumerate(zip(room.players, state["seats"], strict=True))
    ]
    return message(
        num_cards_in_stock=state["stock"] if game.started else len(PACK),
        discard_pile=spelt(state["pile"]),
        aggregated_melds=[{"cards": spelt(meld["cards"])} for meld in state["melds"]],
        players=players,
        turn=state["turns"],
        current_player_turn=game.players.index(to_act) if to_act else NOBODY,
        turn_state=state["turn_state"] != "TURN_START" and state["turn_state"],
        game_over=game.finished,
    )


def game_event(record: Json) -> Json:
    return message(**record | {"cards": spelt(record["cards"])})


def line(value: Json) -> str:
    """One line of a subscription."""
    return to_json(value).decode() + "\n"
