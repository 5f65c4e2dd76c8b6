"""Entering people by name. They hold no token, unless the host later hands them their seat."""

from itertools import count
from typing import Annotated

from pydantic import BeforeValidator

from tableside.errors import Illegal, Invalid
from tableside.parts import TakesNames
from tableside.room.controls import Control
from tableside.room.crowds import check_name_fits
from tableside.room.members import BY_NAME, Outsider, Player
from tableside.room.model import Room
from tableside.room.names import MAX_PLAYER_NAME, clean_name, name_key
from tableside.room.pasted import split_names
from tableside.step import Json, Step


def _from_request(names: object) -> object:
    return split_names(names) if isinstance(names, str) else names


class AddPlayers(Control):
    """`names` is a list, or text as it was pasted. All of them are entered, or none."""

    name = "add_players"
    names: Annotated[list[str], BeforeValidator(_from_request)]

    @classmethod
    def offer(cls, room: Room, actor: str) -> Json | None:
        if not isinstance(room.game, TakesNames) or room.game.why_closed():
            return None
        taken, guests = _taken(room), (f"Guest {n}" for n in count(room.players_ever + 1))
        return {"names": [next(name for name in guests if name_key(name) not in taken)]}

    def apply(self, room: Room, actor: str, step: Step) -> None:
        game = room.game
        if not isinstance(game, TakesNames):
            raise Illegal("needs_devices", "In this game each player joins from their own device.")
        room.check_open()
        names = self._new_names(room)
        if not names:
            raise Invalid("name_empty", "Type or paste at least one name.")
        if refusal := game.why_no_room_for(len(names)):
            raise refusal
        players = [Player(id=room.new_player_id(), name=name) for name in names]
        step.names = {**step.names, **{player.id: player.name for player in players}}
        room.players += players
        if room.club:
            room.club.members |= {player.id: BY_NAME for player in players}
        if len(names) == 1:
            step.announce("The host entered {name}.", name=names[0])
        else:
            step.announce("The host entered {count} players.", count=len(names))
        game.join_by_name([player.id for player in players], step)

    def _new_names(self, room: Room) -> list[str]:
        taken, limit = _taken(room), room.game.seat_limit()
        removed = {name_key(player.name) for player in room.players if player.removed}
        names: dict[str, str] = {}
        for typed in filter(str.strip, self.names):
            name = _clean(typed, len(room.players) + len(names))
            if name_key(name) in removed:
                raise Illegal(
                    "name_taken",
                    "{name} was removed from this game. For a new entry, add an initial.",
                    name=name,
                )
            if name_key(name) in taken:
                raise Illegal("name_taken", "{name} is in this game already.", name=name)
            if name_key(name) in names:
                raise Illegal(
                    "name_taken",
                    "{name} is on the list twice. If they are two people, add an initial.",
                    name=name,
                )
            if len(room.players) + len(names) == limit:
                raise Illegal(
                    "table_full",
                    "There is no room for {name}: a game takes {most} players.",
                    name=name,
                    most=limit,
                )
            names[name_key(name)] = name
        return list(names.values())


def _taken(room: Room) -> set[str]:
    asking = [each for each in room.outsiders if each.standing == "asking"]
    people: list[Player | Outsider] = [*room.players, *asking]
    return {name_key(each.name) for each in people}


def _clean(typed: str, players_before: int) -> str:
    try:
        name = clean_name(typed, MAX_PLAYER_NAME)
        check_name_fits(name, players_before)
    except Invalid as refusal:
        shown = "".join(filter(str.isprintable, typed.strip()[:MAX_PLAYER_NAME]))
        raise Invalid(refusal.code, "“{name}”: {why}", name=shown, why=refusal.message) from None
    return name
