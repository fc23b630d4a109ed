"""What the screens share: their base classes, the routes between them, lights, sound and power."""
