"""What a teacher should look at. It is evidence for a person, and never changes a grade."""
