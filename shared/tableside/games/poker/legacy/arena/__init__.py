"""The arena's rules, without sockets: antes only, and raises capped at the pot.

`game.ArenaHoldem` plays them, `messages` holds the wire format, and `translate` lets a strategy
written for the native view answer an arena's prompt.
"""
