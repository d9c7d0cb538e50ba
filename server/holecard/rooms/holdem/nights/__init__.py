"""The nights of a table: how one ends and the next starts, what its hands show, and what they all add up to."""
