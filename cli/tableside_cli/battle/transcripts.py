"""What is saved of a game: a line of JSON, unless the game has a notation of its own."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from tableside.game import Game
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


def write_for_player(transcript: Transcript, viewer: PlayerId) -> str:
    """With no secrets but the viewer's."""
    game = transcript.room.game
    # The detail of a fault can quote its strategy's cards, or its code.
    forfeits = {who: why if who == viewer else UNTOLD for who, why in transcript.forfeits.items()}
    transcript = replace(transcript, forfeits=forfeits)
    if isinstance(game, Notated):
        return game.notation(transcript.number, transcript.step, _notes(transcript), viewer)
    moves = [(who, _bare(move, game)) for who, move in transcript.moves]
    return json.dumps(_record(replace(transcript, moves=moves), [viewer])) + "\n"


def write_in_full(transcript: Transcript, names: Sequence[str]) -> str:
    """For `--hands`, whose readers count on these `names`, and on `p1` being the first seat."""
    players, game = transcript.room.players, transcript.room.game
    ids = [player.id for player in players]
    step = replace(transcript.step, names=dict(zip(ids, names, strict=True)))
    transcript = replace(transcript, step=step)
    if isinstance(game, Notated):
        return game.notation(transcript.number, step, _notes(transcript), None)
    record, by_seat = _record(transcript, ids), {id_: f"p{at}" for at, id_ in enumerate(ids, 1)}
    for entry in record["players"] + record["moves"]:
        entry["player_id"] = by_seat[entry["player_id"]]
    for entry, player in zip(record["players"], players, strict=True):
        entry["state"] = _with_ids(entry["state"], by_seat)
        entry["known_as"] = {"player_id": player.id, "name": player.name}
    return json.dumps(record) + "\n"


def _notes(transcript: Transcript) -> list[str]:
    name = transcript.step.name
    return [f"{name(who)} forfeited: {why}" for who, why in transcript.forfeits.items()]


def _record(transcript: Transcript, viewers: Sequence[PlayerId]) -> Json:
    room = transcript.room
    players = [
        {
            "player_id": player.id,
            "name": transcript.step.name(player.id),
            "score": transcript.scores[player.id],
            "forfeit": transcript.forfeits.get(player.id),
            "state": room.game.view(player.id, room.clock) if player.id in viewers else None,
        }
        for player in room.players
    ]
    moves = [{"player_id": player, "action": action} for player, action in transcript.moves]
    return {"game": transcript.number, "players": players, "moves": moves}


def _bare(move: Json, game: Game) -> Json:
    """Only what the rules read. An entry of `legal` that was sent back can list a whole hand."""
    action = game.actions[move["type"].strip().lower()]
    return {"type": action.name} | {
        name: move[name] for name in action.model_fields if name in move
    }


def _with_ids(value: object, new: Mapping[PlayerId, PlayerId]) -> object:
    """A game's state holds no typed text, so whatever looks like an id is one."""
    if isinstance(value, dict):
        return {new.get(key, key): _with_ids(each, new) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_with_ids(each, new) for each in value]
    return new.get(value, value) if isinstance(value, str) else value
