"""What `--hands` saves of a game: a line of JSON, unless the game has a notation of its own."""

import json
from collections.abc import Mapping
from dataclasses import dataclass

from tableside.parts import Notated
from tableside.room.model import Room
from tableside.step import Json, PlayerId, Step

UNTOLD = "Its move failed."


@dataclass(frozen=True, slots=True)
class Transcript:
    number: int
    room: Room
    step: Step
    moves: list[tuple[PlayerId, Json]]
    forfeits: Mapping[PlayerId, str]
    scores: Mapping[PlayerId, float]


def write_up(transcript: Transcript, viewer: PlayerId | None = None) -> str:
    """With no secrets but the viewer's. With no viewer, all of them."""
    room, step = transcript.room, transcript.step
    own = [player.id for player in room.players if viewer in (None, player.id)]
    # The detail of a fault can quote its strategy's cards, or its code.
    forfeits = {who: why if who in own else UNTOLD for who, why in transcript.forfeits.items()}
    notes = [f"{step.name(who)} forfeited: {why}" for who, why in forfeits.items()]
    if isinstance(room.game, Notated):
        return room.game.notation(transcript.number, step, notes, viewer)
    players = [
        {
            "player_id": player.id,
            "name": player.name,
            "score": transcript.scores[player.id],
            "forfeit": forfeits.get(player.id),
            "state": room.game.view(player.id, room.clock) if player.id in own else None,
        }
        for player in room.players
    ]
    moves = [{"player_id": player, "action": action} for player, action in transcript.moves]
    return json.dumps({"game": transcript.number, "players": players, "moves": moves}) + "\n"
