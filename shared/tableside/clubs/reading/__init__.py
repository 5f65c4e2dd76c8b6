"""Reading a spreadsheet as people really save it."""
