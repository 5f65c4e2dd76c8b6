"""`tableside bot`: a strategy at a live table, in an arena or in a contest."""

from tableside_cli.bot.command import bot

__all__ = ["bot"]
