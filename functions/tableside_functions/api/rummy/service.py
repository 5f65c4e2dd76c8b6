"""What each rpc does. A game's id is made from its name, in a shape that no native game has."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from hmac import compare_digest
from typing import Any

from tableside.archives import read_records
from tableside.errors import Forbidden, Illegal, Invalid, NotFound, Refusal
from tableside.game import Game
from tableside.games.rummy.cards import BY_NAME
from tableside.games.rummy.classic import EVENTS, ClassicRummy, EventRecord
from tableside.games.rummy.options import CLASSIC
from tableside.ports import Conflict, PortFailure
from tableside.referee import Referee
from tableside.room.actions import parse_action
from tableside.room.deadlines import awaited_player
from tableside.room.members import Player
from tableside.room.model import Room
from tableside.room.requests import LegacyChange
from tableside.room.secrets import derive_secret, fingerprint
from tableside.step import Json, Step
from tableside.words import listed
from tableside_functions.api.rummy import requests
from tableside_functions.api.rummy.cards import in_hand_order, spelt
from tableside_functions.api.rummy.paths import MAX_EVENTS
from tableside_functions.api.rummy.replies import game_event, game_state, message

NAME_KEPT_MS = 60 * 60_000
"""How long a finished game holds on to its name."""
MAX_OPENING_READS = 8
"""Each read takes a bounded number of the bots' moves. Wake-ups take any that are left."""


def game_id_of(game_name: str) -> str:
    return f"rummy-{sha256(game_name.encode()).hexdigest()[:32]}"


@dataclass(frozen=True, slots=True)
class Service:
    """Serves one request. A reply is read from the stored game, so a repeat gets it too."""

    referee: Referee
    game_id: str
    request_id: str

    def state(self) -> tuple[Json, int]:
        """The game's state, and the number of events that led to it."""
        room = self.referee.read(self.game_id)
        return game_state(room), _event_count(room)

    def events(self, after: int) -> list[Json]:
        room = self.referee.read(self.game_id)
        # The stream begins with the events of any earlier games of this name.
        first = room.record_counts.get(EVENTS, 0) - _event_count(room) + after + 1
        last = first + MAX_EVENTS - 1
        records = read_records(self.referee.store, room, EVENTS, first, last, EventRecord)
        return [game_event(record) for record in records]

    def answer(self, request: requests.Request) -> Json:
        match request:
            case requests.CreateGame():
                self._create(request.game_name)
            case requests.JoinGame():
                room = self._commit(lambda room, step: _join(room, step, request))
                names = [player.name for player in room.players]
                return message(player_id=names.index(request.player_name))
            case requests.StartGame():
                self._let_bots_open(self._commit(_start))
            case requests.GetHandCards():
                room = self.referee.read(self.game_id)
                hand = _seat_view(room, request)["seats"][request.player_id]["cards"]
                return message(cards=spelt(in_hand_order(hand)))
            case requests.PickUpStock():
                drawn = self._pick_up(request, {"type": "draw"})
                return message(card=drawn and drawn[0])
            case requests.PickUpDiscard():
                taken = self._pick_up(request, {"type": "take", "count": request.n_cards})
                return message(cards=taken)
            case requests.PlayCards():
                cards = [card.name for card in request.cards]
                self._move(request, {"type": "play_cards", "cards": cards})
                return message(score=sum(CLASSIC.value(BY_NAME[card]) for card in cards))
            case requests.DiscardCard():
                self._move(request, {"type": "discard", "card": request.card.name})
            case requests.CallRummy():
                cards = [card.name for card in request.cards]
                self._move(request, {"type": "call_cards", "cards": cards})
        return {}

    def _commit(self, change: Callable[[Room, Step], None]) -> Room:
        return self.referee.commit(self.game_id, LegacyChange(self.request_id, change))[0]

    def _create(self, name: str) -> None:
        creation = LegacyChange(self.request_id, lambda room, step: None)
        try:
            self.referee.create(
                _new_game(),
                name,
                game_id=self.game_id,
                prepare=lambda room, step: creation.apply(room, creation.check(room), step),
            )
        except Conflict:
            self._commit(_replace_finished_game)

    def _let_bots_open(self, room: Room) -> None:
        """The start is stored, so nothing here may fail it."""
        with suppress(PortFailure, Refusal):
            for _ in range(MAX_OPENING_READS):
                if (player := awaited_player(room)) and player.bot:
                    room = self.referee.read(self.game_id)

    def _move(self, request: requests.SeatRequest, action: Json) -> Room:
        def move(room: Room, step: Step) -> None:
            player = _seated(room, request)
            parse_action(room.game, action).apply(room.game, player.id, step)

        return self._commit(move)

    def _pick_up(self, request: requests.SeatRequest, action: Json) -> list[Json]:
        return spelt(_seat_view(self._move(request, action), request)["last_pick_up"])


def _new_game() -> Game:
    return ClassicRummy.create({"bot_delay_seconds": 0})


def _replace_finished_game(room: Room, step: Step) -> None:
    if not room.game.finished or step.wall_ms - room.updated_ms <= NAME_KEPT_MS:
        raise Illegal("game_exists", "There is already a game of that name. Choose another.")
    room.game, room.players, room.created_ms = _new_game(), [], step.wall_ms


def _join(room: Room, step: Step, request: requests.JoinGame) -> None:
    game, strategy = room.game, request.strategy.strip().lower()
    if request.strategy and strategy not in game.bots():
        raise Invalid(
            "unknown_bot", "The strategy must be one of: {choices}.", choices=listed(game.bots())
        )
    if game.finished:
        raise Illegal("game_over", "This game is over.")
    token = _token(room, request.player_secret)
    namesake = next((p for p in room.players if p.name == request.player_name), None)
    if namesake is None:
        room.seat(step, request.player_name, token=token, bot=strategy or None)
    elif namesake.bot or not _matches(namesake, token):
        raise Forbidden("name_taken", "That name is taken, by a bot or with another secret.")
    elif strategy:
        raise Illegal("name_taken", "A person has that name. Give the bot another.")


def _start(room: Room, step: Step) -> None:
    if room.game.started:
        raise Illegal("already_started", "This game has been dealt already.")
    if not room.players:
        raise Illegal("too_few_players", "Somebody must join before the game can start.")
    room.start(step)


def _seated(room: Room, request: requests.SeatRequest) -> Player:
    """The player that a request may act for."""
    if not 0 <= request.player_id < len(room.players):
        raise NotFound("no_such_player", "This game has no player with that id.")
    player = room.players[request.player_id]
    if player.bot:
        raise Forbidden("bots_seat", "That seat is a bot's: the server plays it.")
    if player.token_hash and not _matches(player, _token(room, request.player_secret)):
        raise Forbidden("wrong_secret", "That is not the secret this player joined with.")
    return player


def _seat_view(room: Room, request: requests.SeatRequest) -> Mapping[str, Any]:
    return room.game.view(_seated(room, request).id, room.clock)


def _token(room: Room, secret: str) -> str | None:
    """Salted, because people choose these secrets."""
    return derive_secret(room.salt, "secret", secret) if secret else None


def _matches(player: Player, token: str | None) -> bool:
    return compare_digest(player.token_hash or "", fingerprint(token) if token else "")


def _event_count(room: Room) -> int:
    assert isinstance(room.game, ClassicRummy)
    return room.game.event_count
