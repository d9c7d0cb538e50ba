"""Checks a history against its commitments. static/js/fair/verify.js is the same check for a page."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from holecard.blackjack.hand import VALUES
from holecard.blackjack.history import DeckRecord, History, Round
from holecard.blackjack.log import IllegalDeal, cards_drawn, lay_out
from holecard.cards import MOST_DECKS
from holecard.errors import quoted
from holecard.fairness import Shoe, commit, is_value, shuffle_key


@dataclass
class Audit:
    """The numbers of the rounds that are verified, of those that await their seed, and everything that is wrong."""

    verified: list[int] = field(default_factory=list)
    pending: list[int] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)


def audit(history: History) -> Audit:
    found = Audit()
    decks = {deck.deck: deck for deck in history.decks}
    latest = max((played.deck for played in history.rounds), default=0)
    broken = set()
    for deck in history.decks:
        faults = list(_deck_faults(deck, retired=deck.deck < latest))
        if deck != decks[deck.deck]:
            faults.append("it is described twice, in different ways")
        if faults:
            broken.add(deck.deck)
            found.faults += [f"Deck {deck.deck}: {fault}." for fault in faults]

    for previous, played in zip([None, *history.rounds], history.rounds, strict=False):
        if played.deck not in decks:
            found.faults.append(f"Round {played.round}: its deck, {played.deck}, is not in the file.")
        elif played.deck not in broken:
            deck = decks[played.deck]
            faults = [*_start_faults(played, previous, deck), *_card_faults(played, deck)]
            found.faults += [f"Round {played.round}: {fault}." for fault in faults]
            if not faults:
                (found.pending if deck.seed is None else found.verified).append(played.round)
    return found


def _deck_faults(deck: DeckRecord, retired: bool) -> Iterator[str]:
    if not 1 <= deck.decks <= MOST_DECKS:
        yield f"no shoe holds {deck.decks} decks"
    if deck.seed is None:
        if retired:
            yield "it was retired, but its seed is not revealed"
    elif not _opens(deck.seed, deck.commitment):
        yield "the seed does not match the server's commitment"
    for number, contribution in enumerate(deck.contributions, 1):
        if contribution.value is not None and not _opens(contribution.value, contribution.hash):
            yield f"the value of contribution {number} does not match its hash"


def _opens(value: str, commitment: str) -> bool:
    return is_value(value) and commit(value) == commitment


def _start_faults(played: Round, previous: Round | None, deck: DeckRecord) -> Iterator[str]:
    """A server that could skip cards between rounds, or choose among decks, could choose the deal."""
    if played.rules == "classic" and (deck.decks != 1 or played.start != 0):
        yield "classic rules deal from one fresh deck, and this was not"
    elif not 0 <= played.start < deck.decks * 52:
        yield f"it starts {played.start} cards into a shoe of {deck.decks * 52}"
    elif previous and played.round != previous.round + 1:
        yield f"it follows round {previous.round}, so a round is missing or out of place"
    elif previous and played.deck < previous.deck:
        yield f"it goes back to deck {played.deck}, which was retired"
    elif previous or played.round <= 1:
        due = previous.start + cards_drawn(previous.log) if previous and previous.deck == played.deck else 0
        if played.start != due:
            yield f"it starts {played.start} cards into its deck, but {due} had been dealt"


def _card_faults(played: Round, deck: DeckRecord) -> Iterator[str]:
    if deck.seed is None or not 0 <= played.start < deck.decks * 52:
        shoe = None
    else:
        shoe = Shoe(shuffle_key(deck.seed, [each.value for each in deck.contributions]), deck.decks)
        shoe.drawn = played.start
    seats = [seat for seat in played.seats if seat.hands]
    try:
        dealer, hands = lay_out(
            played.log,
            [seat.seat for seat in seats],
            lambda: "?" if shoe is None else shoe.draw_in_round(played.start).text,
        )
    except IllegalDeal as error:
        yield str(error)
        return
    holders = [("the dealer", [played.dealer], [dealer])]
    holders += [(f"seat {seat.seat}", seat.hands, hands[seat.seat]) for seat in seats]
    for holder, recorded, due in holders:
        shown = [hand.cards for hand in recorded]
        if shoe is not None and shown != due:
            yield f"{holder} shows {_written(shown)}, but the shuffle gives {_written(due)}"
        elif list(map(len, shown)) != list(map(len, due)):
            yield f"{holder} shows {_written(shown)}, which is not as many cards as the log deals"


def _written(hands: Sequence[Sequence[str | None]]) -> str:
    return " | ".join(
        " ".join(str(card) if card in VALUES else quoted(card, 12) for card in hand) or "no cards" for hand in hands
    )
