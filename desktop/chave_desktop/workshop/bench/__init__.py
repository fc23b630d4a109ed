"""Measures what the board's code costs: on its real firmware, and on MicroPython on the PC."""
