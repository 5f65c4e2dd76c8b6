"""Which game is being played, for what stakes, by what rules, and what comes next."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from tableside.errors import Invalid
from tableside.games.poker.variants.catalogue import VARIANTS
from tableside.games.poker.variants.explanations import five_lines
from tableside.games.poker.variants.games import NO_LIMIT_HOLDEM, PRESETS, PokerGame
from tableside.step import Json
from tableside_cli.poker_names import read_game
from tableside_cli.terminal.text import legal_entry, one_line, plain


def game_of(named: Json) -> PokerGame:
    return PokerGame(named["variant"], named["limit"])


def is_plain_holdem(state: Json) -> bool:
    return game_of(state) == NO_LIMIT_HOLDEM and not state["game"]["mix"]


def title(view: Json) -> str:
    """A mix goes by its own name wherever no one game is being dealt."""
    state, settings = view["state"], view["settings"]
    if is_plain_holdem(state):
        return str(VARIANTS["holdem"].title)
    if not state["game"]["mix"] or (state["hand_number"] and state["game"]["asking"] != "variant"):
        return str(state["game"]["name"])
    if settings["dealers_choice"]:
        return "Dealer's choice"
    games = tuple(map(game_of, settings["rotation"]))
    return next(
        (str(each.title) for each in PRESETS.values() if each.games == games), "Mixed games"
    )


def _blinds(level: Json) -> str:
    ante = f" ante {level['ante']:,}" if level["ante"] else ""
    return f"{level['small_blind']:,}/{level['big_blind']:,}{ante}"


def stakes(state: Json) -> Iterator[str]:
    """Of the latest hand. Stud and short deck have no small blind."""
    if not state["small_blind"]:
        yield f"ante {state['ante']:,}"
    elif state["game"]["family"] != "stud":  # With no hand dealt, these are the level's.
        yield f"blinds {_blinds(state)}"
    if state["limit"] == "fixed_limit":
        yield f"bets {_bets(state)}"


def next_stakes(state: Json) -> str:
    """The next level's, in the terms that `stakes` ends with."""
    level = state["next_blinds"]
    if state["limit"] == "fixed_limit":
        return _bets(level)
    return _blinds(level) if state["small_blind"] else f"big blind {level['big_blind']:,}"


def _bets(level: Json) -> str:
    return f"{level['big_blind']:,}/{2 * level['big_blind']:,}"


def news(view: Json) -> Iterator[Text]:
    """One line at most, since a full table has no room for more."""
    state, game = view["state"], view["state"]["game"]
    last, notes = state["last_hand"], []
    if view["status"] == "finished":
        return
    is_new = state["street"] and last and game_of(last["game"]) != game_of(game)
    if is_new:
        notes.append(Text(f"New game: {game['name']}. To learn it, type: rules", "bold yellow"))
    elif game["mix"] and state["hand_number"] and game["asking"] != "variant":
        notes.append(Text(_orbit(game["mix"], is_in_hand=bool(state["street"])), "dim"))
    if bomb := game["next_bomb_pot"]:
        boards = ", two boards" if bomb["boards"] == 2 else ""
        notes.insert(0, Text(f"Bomb pot to come: {bomb['ante']:,} each{boards}.", "yellow"))
    if (bounty := view["settings"]["seven_deuce_bounty"]) and game["variant"] == "holdem":
        notes.append(Text(f"A win with 7-2 takes {bounty:,} from each.", "dim"))
    if notes:
        yield one_line(Text(" ").join(notes))


def _orbit(mix: Json, *, is_in_hand: bool) -> str:
    following = mix["next"]["name"] if mix["next"] else "a new choice"
    more = mix["hands_left"] - is_in_hand
    if more <= 0:
        return f"Next: {following}."
    return f"{more} more hand{'s' * (more > 1)}, then {following}."


def rules(named: str, view: Json) -> RenderableType:
    """Of the game that is named, or else of this hand's or the next one's."""
    game = _game_meant(named, view)
    if game.variant not in VARIANTS:
        raise Invalid("unknown_variant", "This tableside does not know that game. Upgrade it.")
    lines = (Padding(Text(str(line)), (0, 0, 0, 2), expand=False) for line in five_lines(game))
    return Group(plain(str(game.title), "bold"), *lines)


def _game_meant(named: str, view: Json) -> PokerGame:
    state, mix = view["state"], view["state"]["game"]["mix"]
    if named:
        variant, limit = read_game(named)
        offered = (legal_entry(view, "choose_variant") or {}).get("choices", [])
        here = [*offered, state, *(view["settings"]["rotation"] or [])]
        limits = (each["limit"] for each in here if each["variant"] == variant)
        return PokerGame.of(variant, limit or next(limits, None))
    is_changing = mix and mix["next"] and not mix["hands_left"] and not state["street"]
    return game_of(mix["next"] if is_changing else state)
