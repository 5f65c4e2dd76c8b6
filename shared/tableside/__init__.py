"""The rules, the referee and its ports. Nothing here is a public name."""

__version__ = "0.1.0"
