"""A game as its readers see it: what is public, the frames that show it, and the words that tell it."""
