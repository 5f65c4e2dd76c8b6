"""A group that outlives its games: members, seasons and one running balance."""
