"""A hold'em table for people, with agents among them."""
