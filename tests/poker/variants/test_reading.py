import pickle

import pytest

from holecard.errors import HolecardError
from holecard.poker import Game, PokerMaster, Variant
from holecard.poker.variants import PRESETS, describe, read_variant
from support.variants import random_variants

THREE_CARD = """name = "three-card"
hole_cards = 3
must_use = 2            # exactly this many hole cards play
board = [3, 1, 1]
betting = "limit"
bets = [2, 2, 4, 4]
most_raises = 4
blinds = [1, 2]
ante = 0
ranks = "23456789TJQKA"
suits = 4
flush_beats_full_house = false
"""


def from_file(folder, content, name="mine.toml"):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_variant(str(folder / name), files=True)


def test_a_file_an_object_and_the_class_give_the_same_variant(tmp_path):
    keys = {"name": "three-card", "hole_cards": 3, "must_use": 2, "betting": "limit", "bets": [2, 2, 4, 4]}
    variant = from_file(tmp_path, THREE_CARD)
    assert len({variant, read_variant({**keys, "most_raises": 4}), Variant(**keys, most_raises=4)}) == 1
    assert (variant.betting, variant.board, variant.most_seats) == ("limit", (3, 1, 1), 10)
    assert Game([9, 9], tmp_path / "mine.toml").view().variant == variant
    with pytest.raises(AttributeError):
        variant.hole_cards = 2


def test_a_key_that_is_left_out_has_no_limits_value_and_the_name_is_the_files(tmp_path):
    assert from_file(tmp_path, "ante = 1").to_dict() == {**PRESETS["no-limit"].to_dict(), "name": "mine", "ante": 1}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_is_read_as_people_type_and_save_it(tmp_path, encoding):
    typed = 'Name = " Big  six "\r\n\r\nhole-cards\xa0= 3\r\nBetting = "Pot Limit"\r\nranks = "a k q j 10 9"\r\n'
    expected = Variant("Big six", hole_cards=3, betting="pot-limit", ranks="9TJQKA")
    assert from_file(tmp_path, typed.encode(encoding), "MINE.TOML") == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hole_card = 3", "'hole_card' is not a key"),
        ("hole_cards = 7", "hole_cards must be a whole number from 1 to 6, not 7"),
        ("hole_cards = true", "hole_cards must be a whole number"),
        ("hole_cards = 2\nHole_Cards = 3", "hole_cards is given twice"),
        ("must_use = 3", "must_use must be a whole number from 1 to 2"),
        ("board = 5", "board must be a list"),
        ("board = [1, 1, 1, 1]", "board has at most three entries"),
        ("board = [3, 0]", "board: each entry must be"),
        ("board = [3, 3, 1]", "board can have at most 6 cards"),
        ('betting = "spread"', "betting must be"),
        ("\nbetting = limit\nante = 1", "'betting = limit' is not TOML"),
        ("ante = 1\nranks = “JQK”", "'ranks = “JQK”' is not TOML"),
        ('betting = "limit"', "bets must have one entry for each round"),
        ("bets = [2, 2, 4, 4]", "bets is only for"),
        ("most_raises = 3", "most_raises is only for"),
        ("blinds = [2, 1]", "blinds must be the small blind and then the big one"),
        ('betting = "one-chip"\nblinds = [1, 2]', "blinds cannot go with"),
        ('betting = "one-chip"\nante = 1', "ante cannot go with"),
        ("ante = -1", "ante must be"),
        ('ranks = "JQKK"', "ranks must be"),
        ('ranks = "JQK"\nsuits = 2', "ranks and suits make a deck of 6, but hole_cards and board need 9"),
        ("suits = 5", "suits must be"),
        ("hole_cards = 6\nseats = 8", "for 8 seats"),
        ('flush_beats_full_house = "yes"', "flush_beats_full_house must be true or false"),
        ('name = "=1+1"', "name must be"),
        ('name = "Omaha"\nhole_cards = 5', "name 'Omaha' belongs to a preset"),
        ("# nothing", "no keys"),
        ("#" * 30_000, "at most 20,000 bytes"),
        ("board = " + "[" * 9_000, "too deeply nested"),
    ],
    ids=lambda text: text[:30],
)
def test_a_bad_file_gets_one_line_that_names_the_key(tmp_path, text, cause):
    with pytest.raises(HolecardError) as refusal:
        from_file(tmp_path, text)
    message = refusal.value.message
    assert message.startswith("mine.toml: ") and cause in message and "\n" not in message


def test_a_path_is_read_only_where_that_is_asked_for(tmp_path):
    from_file(tmp_path, THREE_CARD)
    for path in (tmp_path / "mine.toml", str(tmp_path / "mine.toml")):
        with pytest.raises(HolecardError, match="or an object with a variant's keys"):
            read_variant(path)
    with pytest.raises(HolecardError, match=r"gone\.toml' cannot be read"):
        read_variant(tmp_path / "gone.toml", files=True)


def test_every_variant_comes_back_from_its_keys_and_from_a_pickle():
    for variant in (*PRESETS.values(), *random_variants(50)):
        assert read_variant(variant.to_dict()) == read_variant(variant.to_json()) == variant
        assert variant.ranking and pickle.loads(pickle.dumps(variant)) == variant
        assert all(describe(variant)["rules"])


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ({"N": 3, "game": "kuhn"}, "Kuhn poker has at most 2 players, not 3: seats is 2"),
        ({"N": 8, "game": {"hole_cards": 6}}, "at most 7 players, not 8: hole_cards and board would need 53"),
        ({"N": 2, "game": "leduc", "blinds": (1, 2)}, "has no blinds"),
        ({"N": 2, "game": "leduc", "ante": 0}, "The ante must be a whole number of 1 or more"),
    ],
)
def test_a_table_that_the_variant_cannot_have_is_refused(table, cause):
    with pytest.raises(HolecardError, match=cause):
        PokerMaster(M=100, K=1, **table)


def test_the_rules_in_words_follow_the_keys_and_the_stakes():
    assert describe(PRESETS["leduc"], PRESETS["leduc"].stakes._replace(ante=5))["rules"] == [
        "The deck has 6 cards: J Q K in 2 suits.",
        "Each player gets 1 hole card. The board gets 1 card. There are 2 rounds of betting.",
        "Cards of one rank count first, and then high cards. There are no straights or flushes.",
        "Limit: a bet or raise is 10 and 20, round by round. A round has at most 2 bets and raises.",
    ]
    assert describe(PRESETS["omaha"])["rules"][2].startswith("A hand is exactly 2 hole cards and 3 of the board.")
    assert describe(PRESETS["short-deck"])["rules"][2].endswith("full house. The lowest straight is A 6 7 8 9.")
