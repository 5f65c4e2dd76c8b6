"""Poker for training: an episode is one hand, of any variant."""
