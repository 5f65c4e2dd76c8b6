"""`tableside odds`: the chances of hands and ranges, counted or sampled with NumPy."""
