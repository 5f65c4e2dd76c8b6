"""Poker. Its kind is "holdem"."""
