"""The reverse game, in which the computer guesses and the player marks."""
