"""One module for each screen, loaded only while it is open. Its class is the module's SCREEN."""
