"""`tableside contest`: a whole event between bots, with a page to project."""
