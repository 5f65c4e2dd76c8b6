"""Comparing a reply with the one that a release gave."""


def only_fields_of(old, new):
    """`new`, less the fields that were added since `old`."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: only_fields_of(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(only_fields_of, old, new))
    return new
