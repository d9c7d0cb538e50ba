import re
from collections import Counter
from hashlib import sha256
from itertools import permutations, product

import pytest

from holecard.cards import CARDS
from holecard.fairness import Shoe, commit, fisher_yates, is_value, new_value, shuffle_key
from support.blackjack_rounds import documented_vector
from support.machine import ROOT

SEED, FIRST, SECOND = "00" * 32, "11" * 32, "22" * 32


def test_the_documented_vector_holds():
    vector = documented_vector()
    assert commit(vector["seed"]) == vector["commitment"]
    key = shuffle_key(vector["seed"], [vector["value 1"], None, vector["value 3"]])
    assert key == vector["key"]
    assert sha256(bytes.fromhex(key) + bytes(8)).hexdigest() == vector["block 0"]
    shoe = Shoe(key)
    assert [shoe.draw() for _ in range(52)] == vector["deck"].split()
    assert [shoe.draw_in_round(40) for _ in range(8)] == vector["refill"].split()


def test_the_documented_program_deals_the_same_shoes():
    program, _ = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs/players/fair-shuffle.md").read_text("utf-8"), re.DOTALL
    )
    exec(program, documented := {})
    for decks in range(1, 9):
        assert documented["shoe"](SEED, [FIRST, None], decks) == list(Shoe(shuffle_key(SEED, [FIRST]), decks))


def test_the_seed_every_value_and_their_order_all_change_the_key():
    inputs = [
        (SEED, []),
        (FIRST, []),
        (SEED, [FIRST]),
        (FIRST, [SEED]),
        (SEED, [FIRST, SECOND]),
        (SEED, [SECOND, FIRST]),
    ]
    inputs.append((SEED, [FIRST, FIRST]))
    assert len({shuffle_key(seed, values) for seed, values in inputs}) == len(inputs)


@pytest.mark.parametrize("text", ["", "00" * 31, "00" * 33, "AB" * 32, "0g" * 32, "00" * 32 + "\n", "00 " * 32, 7])
def test_only_32_bytes_of_lower_case_hex_are_a_value(text):
    assert not is_value(text)
    with pytest.raises(ValueError, match="64 lower-case hex"):
        shuffle_key(SEED, [text])


def test_new_values_are_values_and_differ():
    values = {new_value() for _ in range(100)}
    assert len(values) == 100 and all(map(is_value, values))


def test_every_order_comes_from_exactly_one_sequence_of_picks():
    orders = [fisher_yates("abcde", iter(picks)) for picks in product(range(5), range(4), range(3), range(2))]
    assert sorted(orders) == ["".join(order) for order in permutations("abcde")]


@pytest.mark.parametrize("size", [3, 7, 52])
def test_over_all_words_each_card_is_picked_equally_often(size):
    cards = "".join(map(chr, range(size)))
    # The lower words all take one path, so the last few hundred, from a multiple of the size, stand for them all.
    words = range((65_000 // size) * size, 1 << 16)
    picks = Counter()
    for word in words:
        stream = iter([word, *[0] * size])
        last = fisher_yates(cards, stream)[-1]
        if len(list(stream)) == 2:
            picks[last] += 1
    assert picks == dict.fromkeys(cards, len(words) // size)


def test_every_card_lands_in_every_place_about_equally_often(long_run):
    shuffles = 1_000_000 if long_run else 10_000
    landed = Counter()
    for number in range(shuffles):
        landed.update(enumerate(Shoe(f"{number:064x}")))
    expected, freedom = shuffles / 52, 51 * 51
    chi_square = sum((landed[cell] - expected) ** 2 / expected for cell in product(range(52), CARDS)) * 51 / 52
    assert abs(chi_square - freedom) < 4 * (2 * freedom) ** 0.5
