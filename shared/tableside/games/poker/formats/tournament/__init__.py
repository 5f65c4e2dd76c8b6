"""A tournament. Its rules work on entries, and only `single_table` knows of a table."""
