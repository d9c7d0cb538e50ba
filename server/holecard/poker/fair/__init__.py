"""A deal that can be checked without showing the cards that were folded or mucked."""
