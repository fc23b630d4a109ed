"""Runs device code on MicroPython, the nearest thing to the board's Python that a PC has."""
