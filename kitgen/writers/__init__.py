"""Pages in, bytes out. Writers know nothing of the game."""
