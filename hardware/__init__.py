"""What the board is made of: buttons, screen, lights, sound, memory, clock and battery."""
