"""The save: its bytes, and its two copies. docs/saves.md gives the format."""
