"""A finished league for people: the console table and the page."""
