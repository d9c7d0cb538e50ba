"""Says in words what the host has changed in a tournament's options."""

from collections.abc import Iterator

from holecard.rooms.tournament.options import Options, TournamentPlan
from holecard.text import counted, listed


def describe_changes(before: TournamentPlan, after: TournamentPlan) -> str:
    """One sentence, or nothing if nothing has changed. It never gives the seed."""
    facts = [new for old, new in zip(_facts(before.options), _facts(after.options), strict=True) if new and new != old]
    if before.seed != after.seed and (before.seed_chosen or after.seed_chosen):
        facts.append("a seed of the host's choice" if after.seed_chosen else "a random seed")
    return f"The host changed the tournament. It now has {listed(facts)}." if facts else ""


def _facts(options: Options) -> Iterator[str]:
    """Always as many, in one order. One that does not apply is empty."""
    variant, remote = options.played, bool(options.remote)
    yield f"{options.variant_in_words} rules"
    yield counted(options.agents, "agent")
    yield f"{counted(options.chips, 'chip')} each"
    yield counted(options.games, "game")
    yield f"blinds of {options.small_blind:,}/{options.big_blind:,}" * variant.has_blinds
    yield (f"an ante of {options.ante:,}" if options.ante else "no ante") * variant.betting.can_raise
    doubling = f"blinds that double every {counted(options.double_every, 'game')}"
    yield doubling if options.double_every else "blinds that never rise" * variant.has_blinds
    yield f"{options.decision_seconds:g} s for a remote decision" * remote
    yield ("every hole card on show" if options.show_folded else "hole cards hidden until a showdown") * remote
    named = options.lineup + options.remote
    yield f"the line-up {', '.join(named)}" if named else "built-in agents in every seat"
