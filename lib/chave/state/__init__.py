"""What the game knows. Nothing here deals in saved bytes, pixels or screens."""
