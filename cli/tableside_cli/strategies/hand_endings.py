"""Finding the ends of hands among a live game's views, where nothing announces them."""

from tableside.step import Json


def as_told(view: Json) -> Json:
    """The view that ends a hand asks for nothing."""
    return view | {"to_act": None, "legal": [], "also_legal": []}


class HandEndings:
    def __init__(self) -> None:
        self._latest: object = None

    def is_new(self, view: Json) -> bool:
        """Whether this is the first view since a hand ended that its viewer was dealt into.

        Outside poker, the whole game counts as one hand.
        """
        if view["kind"].startswith("holdem"):
            last = view["state"].get("last_hand")
            ending = last and view["you"] in last["net"] and (last["hand_number"], last["net"])
        else:
            ending = view["status"] == "finished"
        if not ending or ending == self._latest:
            return False
        self._latest = ending
        return True
