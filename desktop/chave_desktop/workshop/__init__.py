"""What builds and measures the game. Playing and flashing need none of it."""
