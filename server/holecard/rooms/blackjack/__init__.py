"""The Blackjack table of a room: seats, timers, the shared shuffle and the coach."""
