"""A card room: Blackjack for people, and poker tournaments for agents."""
