"""Things that draw on a canvas. They take no decisions, and know of no screen."""
