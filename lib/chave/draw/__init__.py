"""What more than one feature draws with. Nothing here knows of a key or a screen."""
