"""A tournament that is played at one table. Only this part of the folder knows of a table."""
