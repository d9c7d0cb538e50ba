"""The agents that a room can seat: built-in ones, files, hand-ins, and those on their authors' computers."""
