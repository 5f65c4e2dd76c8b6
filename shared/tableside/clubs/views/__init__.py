"""What a club shows. Each reply is built from named fields, for one viewer."""
