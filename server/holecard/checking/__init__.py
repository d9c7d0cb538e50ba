"""Helps an agent's author: says what is wrong with it, and asks it about a past game again."""
