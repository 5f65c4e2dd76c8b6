"""Chairs, stacks, the button and the dealer: what every format is played on."""
