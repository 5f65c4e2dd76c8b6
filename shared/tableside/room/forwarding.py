"""Which item must answer a request, when a game has a head and branches."""

from tableside.branching import HEAD, Branch, Head
from tableside.errors import Illegal, Invalid, Unavailable
from tableside.room.members import Member, Player
from tableside.room.model import Room
from tableside.step import Json
from tableside.words import Message

TURNS_PER_MOVE = 2**32
"""A player's `version` and `turn` gain this much at each change of table, so they only grow."""

_ABOUT_A_SEAT = ("replace_with_bot", "take_back_seat")
"""The room's own actions that belong to a branch."""


class Elsewhere(Unavailable):
    """`routing` follows this. A caller sees it only if a player stays in transit."""

    def __init__(self, number: int) -> None:
        why = Message("A change of tables is under way. Try again.")
        super().__init__("changing_tables", why.template)
        self.number = number


def counter_offset(viewer: Member | None) -> int:
    return viewer.moves * TURNS_PER_MOVE if isinstance(viewer, Player) else 0


def check_present(room: Room, member: Member | None) -> None:
    """A player is shown the branch that they are at."""
    if member and isinstance(room.game, Head) and (number := room.game.sent_to().get(member.id)):
        raise Elsewhere(number)


def is_for_branch(game: Head | Branch, name: str) -> bool:
    names = game.branch_actions if isinstance(game, Head) else game.own_actions
    return name in names or name in _ABOUT_A_SEAT


def check_answered_here(room: Room, member: Member, name: str, raw: Json, sent_on: bool) -> None:
    """`sent_on` says that the head chose this branch, which only the head does for a host."""
    game = room.game
    if not isinstance(game, Head | Branch):
        return
    if isinstance(member, Player):
        belongs = is_for_branch(game, name) or name == "resume"
        belongs |= name == "move_on" and not _all_paused(room)
        if belongs:
            check_present(room, member)
        elif isinstance(game, Branch):
            raise Elsewhere(HEAD)
    elif isinstance(game, Branch):
        if not sent_on or (_subject(raw) and not room.player(_subject(raw))):
            raise Elsewhere(HEAD)
    elif is_for_branch(game, name) and (number := _named_branch(game, raw)):
        raise Elsewhere(number)


def follows_player(room: Room, player: Player, name: str) -> bool:
    """Whether the head answers this only because the player is at no branch for now."""
    game = room.game
    if not isinstance(game, Head) or name not in ("resume", "move_on"):
        return False
    return player.id not in game.sent_to()


def at_branch(room: Room, game: Branch, entries: list[Json]) -> list[Json]:
    """Of the host's entries in `legal`, those that concern this branch alone."""
    own = ("pause",) if _all_paused(room) else ("pause", "resume")
    return [
        {**entry, "table": game.number}
        for entry in entries
        if is_for_branch(game, entry["type"]) or entry["type"] in own
    ]


def is_stale(room: Room, member: Member, turn: int) -> bool:
    """A head has no turns, and a host who acts from the overview sends its 0."""
    if isinstance(room.game, Head):
        return False
    if isinstance(room.game, Branch) and not isinstance(member, Player) and turn == 0:
        return False
    return turn - counter_offset(member) != room.game.turn


def seat_concerned(room: Room, name: str, raw: Json) -> Player | None:
    """The player whom a host's action at a branch is about."""
    game = room.game
    is_sent_on = isinstance(game, Head | Branch) and is_for_branch(game, name)
    return room.player(_subject(raw)) if is_sent_on else None


def _subject(raw: Json) -> str | None:
    player = raw.get("player_id")
    return player if isinstance(player, str) else None


def check_open_branch(game: Head, number: object) -> int:
    if type(number) is not int:
        raise Invalid("table_required", "Say which table, by its number in `table`.")
    if number not in game.branches():
        raise Illegal("no_such_table", "That table is not in play.")
    return number


def _named_branch(game: Head, raw: Json) -> int | None:
    if player := _subject(raw):
        return game.sent_to().get(player)
    if not (numbers := list(game.branches())):
        return None
    if raw.get("table") is None and len(numbers) == 1:
        return numbers[0]
    return check_open_branch(game, raw.get("table"))


def _all_paused(room: Room) -> bool:
    """It then takes a majority of everyone to resume, and not of one table."""
    if isinstance(room.game, Branch) and room.post:
        return room.post.from_head.all_paused
    return room.pause_reason is not None
