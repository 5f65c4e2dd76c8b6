"""Keeps the catalogues in step with the text of the pages and the server: see docs/languages.md."""
