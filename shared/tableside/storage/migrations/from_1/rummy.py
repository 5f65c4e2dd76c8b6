"""A deal's options took the names of the settings that now choose them."""

from typing import Any


def upgrade_rummy(game: dict[str, Any]) -> None:
    if game["deal"]:
        options = game["deal"]["options"]
        options["simple_scoring"] = options.pop("flat_values")
        options["discard_to_go_out"] = options.pop("go_out_by_discard")
        options["reshuffles"] = None if options.pop("restock") else 0
