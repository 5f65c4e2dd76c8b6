"""Who is in the game, who is asking, and who is away, in sentences."""

from collections.abc import Iterator

from tableside.step import Json
from tableside.words import write_cents
from tableside_cli.terminal.text import name_of, player_of

_STANDINGS = {
    "asking": "Waiting for the host to let you in.",
    "refused": "The host turned down your request to join.",
    "removed": "The host removed you from this game, so you are watching.",
    "left": "You left this game, so you are watching.",
}
_REQUESTS = {"join": "join", "rebuy": "rebuy", "add_on": "add on"}


def has_no_seat(view: Json) -> bool:
    """Whether this token can only read, and is not waiting to be let in."""
    return view["standing"] not in (None, "asking")


def notices(view: Json, host_view: Json | None) -> Iterator[str]:
    if standing := _STANDINGS.get(view["standing"]):
        yield standing
    if view["status"] == "finished":
        return
    if player_of(view, view["you"]).get("stand_in"):
        yield "A bot is playing your seat. Type: take back seat"
    if host_view:
        for request in host_view["requests"]:
            name = request["name"]
            yield f"{name} asks to {_wish(request)}. Type: approve {name}, or: turn down {name}"
    elif view["requests"] and view["you"]:
        yield f"Waiting for the host to let you {_wish(view['requests'][0])}."
    if vote := view["vote"]:
        voters = ", ".join(name_of(view, voter) for voter in vote["voters"])
        outcome = "It is carried." if vote["ends_ms"] else f"It takes {vote['needed']}."
        yield f"{voters} voted to move on without whoever is away. {outcome}"


def purchase_text(chips: int, price: int | None) -> str:
    """
    >>> purchase_text(5000, 2000), purchase_text(5000, 0)
    ('5,000 chips for 20.00', '5,000 chips')
    """
    return f"{chips:,} chips" + (f" for {write_cents(price)}" if price else "")


def _wish(request: Json) -> str:
    verb = _REQUESTS.get(request["type"], "buy")
    chips = request["chips"]
    return f"{verb} ({purchase_text(chips, request['price'])})" if chips else verb
