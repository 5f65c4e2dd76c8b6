"""What a table's hands add up to."""
