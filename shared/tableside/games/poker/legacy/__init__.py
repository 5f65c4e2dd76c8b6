"""The rules of the servers that tableside replaces."""
