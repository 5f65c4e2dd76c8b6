"""A cash game: chips are money, and players come and go."""
