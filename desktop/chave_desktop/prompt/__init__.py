"""The rules at a prompt: reading codes as people type them, and playing by text."""
