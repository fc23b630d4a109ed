"""Measures what the board's code costs, in instructions of a MicroPython on the PC."""
