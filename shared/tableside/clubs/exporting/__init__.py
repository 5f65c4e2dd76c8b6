"""The files that a club gives out. Its own file is also read back here."""
