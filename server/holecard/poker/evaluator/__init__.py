"""Which of two hands is better, which cards make it so, and what it is called."""
