"""Rummy for training. It is played through its views and moves, so under any house rules."""
