"""The poker games that a hand can be dealt by, and how their hands compare."""
