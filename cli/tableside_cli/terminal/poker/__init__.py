"""What poker's variants and house rules add to the screen of Hold'em."""
