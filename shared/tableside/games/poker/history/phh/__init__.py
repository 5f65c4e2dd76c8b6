"""Poker Hand History (PHH): replaying it through the hand engine, and writing our hands in it."""
