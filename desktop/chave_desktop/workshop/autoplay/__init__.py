"""Plays the game through its buttons: for the tests, the benchmark, the soak and the pictures."""
