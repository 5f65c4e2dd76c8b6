"""The routes of clubs. They are imported only when one is asked for, or for OpenAPI."""
