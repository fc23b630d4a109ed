"""The part that runs inside MicroPython. It shares the heap with the game, so it is terse."""
