"""What every table for people shares: who sits where, and the players' part in the shuffle."""
