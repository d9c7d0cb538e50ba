"""Who acts next, what they may do, and what it costs. Players are known here by position, not by seat."""
