"""Every preset, and variants that exist only here, at a table of people."""

import random

import msgspec
import pytest

from holecard.errors import HolecardError
from holecard.poker.fair.audit import HandHistory, audit
from holecard.poker.variants import PRESETS, read_variant
from support.holdem import random_move
from support.holdem_checks import check_with_pokerkit, stacks_after
from support.variants import random_variants

TWIST = {"name": "twist", "hole_cards": 3, "must_use": 1, "board": [2, 2], "ranks": "89TJQKA", "blinds": [5, 10]}
VARIANTS = {**{name: name for name in PRESETS}, "twist": TWIST}
VARIANTS |= {f"random {number}": variant.to_dict() for number, variant in enumerate(random_variants(5))}


def play_at_random(holdem, chance):
    """To the payout. Each frame of the replay must be what the table showed."""
    seen = []
    while (table := holdem.table)["phase"] == "playing":
        seat = next((seat for seat in table["seats"] if seat["seat"] == table["active"]), {})
        if person := next((one for one in holdem.people if one.member == seat.get("member")), None):
            assert person.ok("my_hand", odds=True)["round"] == table["round"]
            seen.append((table["board"], table["pot"], table["legal"], table["lines"]))
            person.ok("move", **random_move(table, chance))
        else:
            holdem.wait(0.5)
    replayed = [(each["board"], each["pot"], each["legal"], each["lines"]) for each in holdem.frames(table["number"])]
    assert all(moment in replayed for moment in seen)


@pytest.mark.slow
@pytest.mark.parametrize("name", VARIANTS)
def test_people_and_an_agent_play_it_and_the_deal_can_be_checked(holdem, name):
    variant, chance = read_variant(VARIANTS[name]), random.Random(name)
    names = ["Ann", "Bo"][: variant.most_seats - 1]
    ann, *_ = holdem.seated(*names, variant=VARIANTS[name], lineup=["Random"], hints=True, speed=10)
    ann.ok("pause")
    for _ in range(4):
        for person in holdem.people:
            if person.seat["chips"] < variant.least_chips:
                person.ok("rebuy")
        ann.ok("deal")
        assert {len(cards) for cards in holdem.column("cards")} == {variant.hole_cards}
        play_at_random(holdem, chance)
    games = holdem.games(ann.member)
    assert [sum(stacks_after(game).values()) for game in games] == [
        sum(seat["chips"] for seat in game["seats"]) for game in games
    ]
    assert {card for game in games for card in game["board"] + game["seats"][0]["cards"]} <= set(variant.deck)
    assert not any(game["faults"] for game in games)
    assert audit(msgspec.convert({"games": games}, HandHistory)) == []
    if name in ("limit", "omaha", "short-deck"):
        check_with_pokerkit(games, holdem.phh(ann.member))
    games[0]["seats"][0]["cards"][-1] = next(c.text for c in variant.deck if c != games[0]["seats"][0]["cards"][-1])
    assert "Hand 1: seat 0 has" in audit(msgspec.convert({"games": games}, HandHistory))[0]


def test_a_custom_variant_brings_its_stakes_and_is_restored_whole_in_mid_hand(holdem):
    ann, _ = holdem.dealt("Ann", "Bo", variant=TWIST)
    holdem.play("stay", "stay")
    before = holdem.table
    assert before["options"]["variant"] == read_variant(TWIST).to_dict()
    assert (before["blinds"]["big"], before["options"]["chips"], len(before["board"])) == (10, 1000, 2)
    holdem.restart()
    again = holdem.join(token=ann.token)
    kept = ("options", "variant", "board", "legal", "lines")
    assert [again.table[field] for field in kept] == [before[field] for field in kept]


def test_a_file_on_the_server_is_never_read(holdem, tmp_path):
    (tmp_path / "mine.toml").write_text("hole_cards = 3")
    with pytest.raises(HolecardError, match="an object with a variant's keys"):
        holdem.create(game="holdem", variant=str(tmp_path / "mine.toml"))


def test_another_deck_gets_a_new_commitment_and_other_betting_does_not(holdem):
    ann, _ = holdem.seated("Ann", "Bo")
    first = holdem.table["fair"]["next"]
    ann.ok("options", options={"variant": "omaha"})
    assert holdem.table["fair"]["next"] == first
    ann.ok("options", options={"variant": "leduc"})
    assert holdem.table["fair"]["next"]["commitment"] != first["commitment"]
    assert [holdem.table["options"][name] for name in ("seats", "ante")] == [2, 1]
    ann.ok("commit", deck=1, hash="ab" * 32)
    ann.ok("deal")
    assert ann.refused("options", options={"variant": "kuhn"}) == "round_in_play"
    holdem.wait(10)
    holdem.play_out()
    assert audit(msgspec.convert({"games": holdem.games()}, HandHistory)) == []


def test_limit_and_pot_limit_bound_a_raise_and_a_limit_follows_the_blinds(holdem):
    ann, _ = holdem.dealt("Ann", "Bo", variant="omaha")
    assert holdem.table["legal"] == {"to_call": 1, "min_raise": 4, "max_raise": 6}
    assert ann.refused("move", turn=holdem.table["turn"], move="raise", to=7) == "illegal_move"
    holdem.dealt("Cy", "Di", variant="limit", small_blind=5, big_blind=10)
    assert holdem.table["legal"] == {"to_call": 5, "min_raise": 20, "max_raise": 20}
    assert "10, 10, 20 and 20" in holdem.table["variant"]["rules"][-1]
