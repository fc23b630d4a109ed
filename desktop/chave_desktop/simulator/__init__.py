"""Runs the unchanged board files on a PC, over stand-ins for the firmware."""
