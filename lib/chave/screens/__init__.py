"""One module for each screen, loaded only while it is open. Each defines one class."""
