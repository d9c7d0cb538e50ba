"""The moments of a finished game, as spectators see them."""
