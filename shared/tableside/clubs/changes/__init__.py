"""What can be done to a club. Each change is one class, with its fields and its rule."""
