"""Finished hands, read from their records or from a PHH file."""
