"""Why?, the lessons and the riddles."""
