"""One module for each screen, loaded only while it is open. chave/screen.py is their base."""
