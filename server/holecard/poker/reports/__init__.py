"""A tournament as people read it: in the console, on a page and in a spreadsheet."""
