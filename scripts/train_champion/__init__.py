"""Trains the heads-up strategy of `Champion` by self-play."""
