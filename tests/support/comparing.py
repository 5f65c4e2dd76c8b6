"""Comparing a reply with the one that a release gave."""

import csv
import io


def only_fields_of(old, new):
    """`new`, less what was added since `old`: fields, entries of `legal`, bots, CSV columns."""
    if isinstance(old, dict) and isinstance(new, dict):
        if "legal" in old:
            new = new | {"legal": _only_entries_of(old["legal"], new["legal"])}
        if old.get("bots") and "bots" in new:
            new = new | {"bots": new["bots"][: len(old["bots"])]}
        return {key: only_fields_of(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(only_fields_of, old, new))
    if isinstance(old, str) and old.startswith("\ufeffname,") and isinstance(new, str):
        rows = _rows(old)
        return old if [row[: len(rows[0])] for row in _rows(new)] == rows else new
    return new


def _only_entries_of(old, new):
    known = {entry["type"]: entry for entry in old}
    kept = [entry for entry in new if entry["type"] in known or entry["type"] not in _WIDENED]
    return [
        entry
        | {
            "choices": [
                each for each in entry["choices"] if each in known[entry["type"]]["choices"]
            ]
        }
        if entry["type"] == "remove_player"
        else entry
        for entry in kept
    ]


def _rows(text):
    return list(csv.reader(io.StringIO(text)))


_WIDENED = {
    *("lock", "unlock", "require_approval", "set_settings", "remove_player", "reinstate"),
    *(
        "replace_with_bot",
        "strike_purchase",
        "merge_rows",
        "undo_award",
        "withdraw_correction",
        "undo",
        "bomb_pot",
        "set_call_link",
    ),
}
"""The host's actions that are new since the release, or are now offered more often."""
