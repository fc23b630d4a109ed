"""The save: its bytes, and where they are kept. docs/saves.md gives the design and the format."""
