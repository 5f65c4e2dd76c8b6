"""A view, as the betting that the trained player remembers."""

from tableside.games.poker.bots.master.betting import (
    FIRST_SIZE,
    Betting,
    begin_street,
    note_call,
    note_raise,
)
from tableside.step import Json, PlayerId

STREET_NAMES = ("preflop", "flop", "turn", "river")
LIVE_POSTS = ("small_blind", "big_blind", "straddle", "post")


def read(state: Json) -> tuple[Betting, list[PlayerId | None]]:
    """With who is in each seat. Which size the last raise stands for is left to `sizing`."""
    after_button = state["button"] + 1
    seats = state["seats"][after_button:] + state["seats"][:after_button]
    acted = {entry["player_id"] for entry in (*state["posts"], *state["actions"])}
    stacks: dict[PlayerId | None, int] = {
        seat["player_id"]: seat["stack"]
        for seat in seats
        if seat["status"] in ("playing", "all_in") or seat["player_id"] in acted
    }
    # An ante can leave a player nothing for their blind, so a missing post does not prove it dead.
    big_blinds = [post["player_id"] for post in state["posts"] if post["type"] == "big_blind"]
    if len(stacks) > 2 and next(iter(stacks)) in big_blinds:
        stacks = {None: 0, **stacks}  # A dead small blind is taken for one that has folded.
    for action in state["actions"]:
        stacks[action["player_id"]] += action["amount"]
    players = list(stacks)

    bets = dict.fromkeys(players, 0)
    for post in state["posts"]:
        bets[post["player_id"]] += post["amount"] * (post["type"] in LIVE_POSTS)
    pot = sum(post["amount"] for post in state["posts"])
    now = Betting(
        seats=len(players),
        stack=list(stacks.values()),
        bet=list(bets.values()),
        folded=[int(player is None) for player in players],
        role=[0] * len(players),
        high_bet=max(state["big_blind"], *bets.values()),
        pot=pot,
        has_antes=int(3 * (pot - sum(bets.values())) >= state["big_blind"]),
        players=len(players),
    )
    for action in state["actions"]:
        _go_to(now, action["street"])
        seat = players.index(action["player_id"])
        if action["type"] == "fold":
            now.folded[seat] = 1
        elif action["type"] == "raise":
            note_raise(now, seat, action["to"], FIRST_SIZE)
        else:
            note_call(now, seat, action["amount"])
    _go_to(now, state["street"])
    return now, players


def with_a_raise_as_a_call(state: Json) -> Json:
    """The last one. Its chips stay in the pot."""
    actions = list(state["actions"])
    last = max(at for at, action in enumerate(actions) if action["type"] == "raise")
    actions[last] = {**actions[last], "type": "call"}
    return {**state, "actions": actions}


def has_usual_blinds(state: Json) -> bool:
    """Training met no straddle, and nobody who posts to come in."""
    return not any(post["type"] in ("straddle", "post") for post in state["posts"])


def _go_to(now: Betting, street: str) -> None:
    while now.street < STREET_NAMES.index(street):
        begin_street(now)
