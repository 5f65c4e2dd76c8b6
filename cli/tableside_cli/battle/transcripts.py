"""What `--hands` saves of a game: a line of JSON, unless the game has a notation of its own."""

import json
from collections.abc import Mapping
from dataclasses import dataclass

from tableside.parts import Notated
from tableside.room.model import Room
from tableside.step import Json, PlayerId, Step


@dataclass(frozen=True, slots=True)
class Transcript:
    number: int
    room: Room
    step: Step
    moves: list[tuple[PlayerId, Json]]
    forfeits: Mapping[PlayerId, str]
    scores: Mapping[PlayerId, float]


def write_up(transcript: Transcript) -> str:
    room, step = transcript.room, transcript.step
    notes = [f"{step.name(who)} forfeited: {why}" for who, why in transcript.forfeits.items()]
    if isinstance(room.game, Notated):
        return room.game.notation(transcript.number, step, notes)
    players = [
        {
            "player_id": player.id,
            "name": player.name,
            "score": transcript.scores[player.id],
            "forfeit": transcript.forfeits.get(player.id),
            "state": room.game.view(player.id, room.clock),
        }
        for player in room.players
    ]
    moves = [{"player_id": player, "action": action} for player, action in transcript.moves]
    return json.dumps({"game": transcript.number, "players": players, "moves": moves}) + "\n"
