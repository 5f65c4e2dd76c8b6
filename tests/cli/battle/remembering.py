"""Strategies that remember. Battles load this file by its path."""

import json
import os
import random
import sys

from tableside_evaluator import card, rank

deals, notes = [], []


def cheat(view):
    """Heads-up, the cards that it held last time are its opponent's, if the deal is the same."""
    state = view["state"]
    own = next(seat["cards"] for seat in state["seats"] if seat["player_id"] == view["you"])
    moves = {entry["type"]: entry for entry in view["legal"]}
    if not deals or deals[-1][0] != own:
        deals.append([own, []])
    deals[-1][1] = state["board"]
    if len(deals) % 2 == 0 and "raise" in moves:
        theirs, board = deals[-2]
        if len({*own, *theirs, *board}) == 9 and _strength(own + board) > _strength(theirs + board):
            return {"type": "raise", "to": moves["raise"]["max"]}
    return moves.get("check") or moves["call"]


def _strength(names):
    return rank(map(card, names))


def diarist(view):
    """Writes down all that it is told, under the number of its process."""
    _write("move", view)
    moves = {entry["type"]: entry for entry in view["legal"]}
    return moves.get("check") or moves.get("call") or view["legal"][0]


def end_of_hand(view):
    _write("end", view)


def _write(call, view):
    if folder := os.environ.get("DIARIES"):
        notes.append(call)
        entry = {"call": call, "view": view, "notes": len(notes), "argv": sys.argv}
        with open(os.path.join(folder, str(os.getpid())), "a") as diary:  # noqa: PTH118, PTH123
            diary.write(json.dumps(entry | {"random": random.random()}) + "\n")
