"""Finished hands as the text that PokerStars saves, which poker trackers import."""
