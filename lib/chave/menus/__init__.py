"""The menu, and the pages around the games."""
