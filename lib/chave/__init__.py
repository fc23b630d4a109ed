"""The handheld game: everything between the rules and the hardware."""
