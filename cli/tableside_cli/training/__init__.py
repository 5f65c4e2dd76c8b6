"""Trains `master`: see docs/master.md. It needs the extra `training`, and hosts never import it."""
