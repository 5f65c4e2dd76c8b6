"""Money, in whole cents. Nothing here knows of any game."""
