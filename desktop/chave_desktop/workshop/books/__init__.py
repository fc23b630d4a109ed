"""Builds the master's strategy books on the PC. Needs numpy: the `books` extra."""
