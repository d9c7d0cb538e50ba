from holecard.arena.league.pools.local import LocalPool

__all__ = ["LocalPool"]
