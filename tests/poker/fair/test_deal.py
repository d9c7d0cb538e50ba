import re
from collections import Counter

from holecard.cards import CARDS
from holecard.fairness import shuffle_key
from holecard.poker.fair.deal import HiddenDeck, dealing_order
from holecard.poker.variants import PRESETS
from support.machine import ROOT

MANUAL = (ROOT / "docs/players/fair-shuffle.md").read_text(encoding="utf-8")
VALUES = ["11" * 32, None, "22" * 32]


def test_the_manuals_vector_and_program_agree_with_the_server():
    vector = dict(re.findall(r"^(\w[\w ]*): +(.*)$", MANUAL.partition("Test vector for hold'em")[2], re.MULTILINE))
    deck = HiddenDeck("00" * 32)
    order = dealing_order(deck.commitment, VALUES)
    assert vector == {
        "commitment": deck.commitment,
        "key": shuffle_key(deck.commitment, VALUES),
        "order": " ".join(map(str, order[:9])),
        "card 0": deck.cards[order[0]],
        "salt 0": deck.salt(order[0]),
        "place 16": deck.hashes[16],
    }
    program = {}
    exec("".join(re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)), program)
    proof = {
        "commitment": deck.commitment,
        "contributions": [{"value": value} for value in VALUES],
        "hashes": deck.hashes,
        "salts": {"0": vector["salt 0"]},
    }
    assert [card for card in CARDS if program["is_proved"](card, 0, proof)] == [vector["card 0"]]

    short = HiddenDeck("00" * 32, PRESETS["short-deck"].deck)
    last = dealing_order(short.commitment, VALUES, 36)[35]
    proof |= {"commitment": short.commitment, "hashes": short.hashes, "salts": {"35": short.salt(last)}}
    assert [card for card in CARDS if program["is_proved"](card, 35, proof)] == [short.cards[last]]


def test_one_honest_value_makes_every_card_as_likely_whatever_deck_the_server_chose():
    deck = HiddenDeck("00" * 32)
    assert sorted(deck.cards) == list(CARDS) and len({deck.salt(place) for place in range(52)}) == 52
    first = Counter(deck.cards[dealing_order(deck.commitment, [f"{value:064x}"])[0]] for value in range(5_200))
    # Chi-squared with 51 degrees of freedom is above 88 once in a thousand.
    assert sum((first[card] - 100) ** 2 / 100 for card in CARDS) < 88
