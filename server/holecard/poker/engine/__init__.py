"""The rules of one game: the deal, the betting, the pots and the record."""
