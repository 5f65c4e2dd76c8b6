"""Web Push. None of it is imported for a game in which nobody has asked for it."""
