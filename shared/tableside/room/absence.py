"""Getting past someone who is away: by the host's word, or by a vote of the other players."""

from tableside.errors import Illegal, Invalid
from tableside.game import Game
from tableside.parts import LimitsStandIns
from tableside.room.bot_offers import bot_offers
from tableside.room.controls import Control, RoomAction, require
from tableside.room.deadlines import awaited_player
from tableside.room.members import Player, Vote
from tableside.room.model import Room
from tableside.step import Json, PlayerId, Step
from tableside.words import listed

TURN_NOTICE_MS = 60_000
PAUSE_NOTICE_MS = 5 * 60_000
"""After a vote is carried, whoever is away has this long to come back."""
NOTICES_IN_A_LONG_TURN = 4


class ReplaceWithBot(Control):
    """The bot plays until the seat's owner next acts."""

    name = "replace_with_bot"
    player_id: PlayerId
    bot: str

    @classmethod
    def offer(cls, room: Room, actor: str) -> Json | None:
        game = room.game
        if not game.in_play or _why_no_stand_in(game) or not (people := people_playing(room)):
            return None
        bots = bot_offers(game)
        return {
            "player_id": people[-1],
            "choices": people,
            "bot": bots[0]["strategy"],
            "bots": bots,
        }

    def apply(self, room: Room, actor: str, step: Step) -> None:
        require(room, "playing", "paused")
        strategy, player = known_bot(room.game, self.bot), room.player(self.player_id)
        if refusal := _why_no_stand_in(room.game):
            raise refusal
        if player is None or player.id not in people_playing(room):
            raise Illegal("not_playing", "A bot can take over only from a person who is playing.")
        step.announce("The host gave {name}'s seat to a bot until they are back.", name=player.name)
        _stand_in(room, player, strategy, step)


class TakeBackSeat(RoomAction):
    """Any action takes a seat back from a bot. This one does nothing else."""

    name = "take_back_seat"

    @classmethod
    def offer(cls, room: Room, actor: PlayerId) -> Json | None:
        player = room.player(actor)
        return {} if player and player.stand_in and room.game.in_play else None

    def apply(self, room: Room, actor: PlayerId, step: Step) -> None:
        if self.offer(room, actor) is None:
            raise Illegal("no_stand_in", "No bot is playing your seat.")


class MoveOn(RoomAction):
    """A vote to stop waiting for the player on turn, or for a host who paused the game."""

    name = "move_on"

    @classmethod
    def offer(cls, room: Room, actor: PlayerId) -> Json | None:
        vote = room.vote
        # If others have left since, the same votes may now be enough, so they can be cast again.
        is_short = vote and actor in vote.voters and len(vote.voters) < votes_needed(room)
        if is_short or (vote and vote.ends_ms) or actor not in electors(room):
            return None
        return {"notice_ms": _notice_ms(room)} if room.game.settings.is_over_days else {}

    def apply(self, room: Room, actor: PlayerId, step: Step) -> None:
        if not room.pause_reason and _has_time_left(room):
            raise Illegal(
                "deadline_ahead",
                "Over days, you can vote only on someone who missed their last turn.",
            )
        if actor not in electors(room):
            raise Illegal("nobody_to_pass", "The game is not waiting for anyone else.")
        vote = room.vote = room.vote or Vote(room.game.turn, room.pause_reason)
        if actor not in vote.voters:
            vote.voters.append(actor)
        if vote.ends_ms is None and len(vote.voters) >= votes_needed(room):
            vote.ends_ms = step.wall_ms + _notice_ms(room)


def _notice_ms(room: Room) -> int:
    settings = room.game.settings
    if room.pause_reason:
        return settings.time_to_answer_ms(PAUSE_NOTICE_MS)
    # Only a part of a turn, or the shot clock would always come first.
    return settings.time_to_answer_ms(0) // NOTICES_IN_A_LONG_TURN or TURN_NOTICE_MS


def _has_time_left(room: Room) -> bool:
    """Over days it is no fault to be away. Otherwise one player could cut short another's week."""
    awaited = awaited_player(room)
    return room.game.settings.is_over_days and bool(awaited and awaited.timed_out_turn is None)


def electors(room: Room) -> list[PlayerId]:
    """Everyone who is kept waiting by one person."""
    awaited = awaited_player(room)
    if room.pause_reason == "host":
        away = room.host_seat
    elif room.status == "playing" and awaited and not (awaited.strategy or _has_time_left(room)):
        away = awaited.id
    else:
        return []
    return [player for player in people_playing(room) if player != away]


def votes_needed(room: Room) -> int:
    return len(electors(room)) // 2 + 1


def carry_out_vote(room: Room, step: Step) -> None:
    room.vote, game, away = None, room.game, awaited_player(room)
    if room.pause_reason or away is None:
        room.resume(step)
        step.announce("The players voted to resume the game.")
    elif isinstance(game, LimitsStandIns) and game.why_no_stand_in():
        step.announce("The players voted to sit {name} out.", name=away.name)
        game.set_away(away.id, True, step)
    else:
        step.announce("The players voted for a bot to play until {name} is back.", name=away.name)
        _stand_in(room, away, bot_offers(game)[0]["strategy"], step)


def welcome_back(room: Room, player: Player, step: Step) -> None:
    """This player has just acted, so they are not away."""
    if player.stand_in:
        if player.id == room.game.to_act():
            room.asked_ms = step.now_ms
        player.stand_in = None
        step.announce("{name} took their seat back from the bot.", name=player.name)


def known_bot(game: Game, typed: str) -> str:
    bots, strategy = game.bots(), typed.strip().lower()
    if not bots:
        raise Illegal("no_bots", "This game has no bots.")
    if strategy not in bots:
        raise Invalid("unknown_bot", "bot must be one of: {choices}.", choices=listed(bots))
    return strategy


def _stand_in(room: Room, player: Player, strategy: str, step: Step) -> None:
    player.stand_in = strategy
    if player.id == room.game.to_act():
        room.vote, room.asked_ms = None, step.now_ms
    if isinstance(room.game, LimitsStandIns):
        room.game.set_away(player.id, False, step)


def _why_no_stand_in(game: Game) -> Illegal | None:
    if not bot_offers(game):
        return Illegal("no_bots", "This game has no bots.")
    return game.why_no_stand_in() if isinstance(game, LimitsStandIns) else None


def people_playing(room: Room) -> list[PlayerId]:
    game = room.game
    out = {*room.gone(), *(game.out_of_play() if isinstance(game, LimitsStandIns) else ())}
    return [player.id for player in room.players if not player.strategy and player.id not in out]
