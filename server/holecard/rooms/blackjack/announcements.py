"""The words in which a Blackjack table tells everyone what has happened."""

from holecard.rooms.blackjack.options import TableOptions


def options_changed(old: TableOptions, new: TableOptions, *, bets: bool, ready: bool) -> str | None:
    """What changed, and what became of the chips. `bets` and `ready` say whether any player had bet or was ready."""
    before = _described(old, new.casino)
    changes = [text for text in _described(new, new.casino) if text not in before]
    if not changes:
        return None
    sentences = [f"New rules: {'; '.join(changes)}."]
    if new.casino and new.resets_chips(old):
        sentences.append(f"{'Bets are off, and everyone' if bets else 'Everyone'} now has {new.chips:,} chips.")
    elif old.casino and not new.casino:
        sentences.append("There are no chips or bets now.")
    elif bets:
        sentences.append(
            "Bets were returned: bet again." if new.clears_table(old) else "Bets and chips stay as they are."
        )
    elif new.casino:
        sentences.append("Everyone keeps their chips.")
    if ready and new.casino and not old.casino:
        sentences.append("Place a bet to play.")
    return " ".join(sentences)


def _described(options: TableOptions, casino: bool) -> list[str]:
    casino_rules = [
        "1 deck" if options.decks == 1 else f"{options.decks} decks",
        f"shuffle at {options.penetration}%",
        f"{options.chips:,} starting chips",
        f"bets of {options.min_bet:,} to {options.max_bet:,}",
        f"Blackjack pays {options.blackjack_pays}",
        f"the dealer {'hits' if options.hit_soft_17 else 'stands on'} soft 17",
        f"{'' if options.double_after_split else 'no '}double after a split",
        "surrender allowed" if options.surrender else "no surrender",
    ]
    return [
        f"{options.rules} Blackjack",
        *(casino_rules if casino else []),
        "1 second for a turn" if options.turn_seconds == 1 else f"{options.turn_seconds:g} seconds for a turn",
        f"coach {'on' if options.coach else 'off'}",
    ]


def turn_ran_out(name: str, *, sits_out: bool) -> str:
    text = f"{name} ran out of time, so the hand stood."
    return f"{text} After two such turns in a row, {name} is sitting out." if sits_out else text


def insurance_ran_out(names: list[str]) -> str:
    return f"Time ran out, which means no insurance for {', '.join(names)}."


def missed_rounds(name: str) -> str:
    return f"{name} missed three rounds in a row, and is sitting out."


def seat_freed(name: str, *, away: bool) -> str:
    reason = "was away" if away else "sat out"
    return f"{name} {reason} for a long time, and lost the seat. Sitting down again brings back the same score."
