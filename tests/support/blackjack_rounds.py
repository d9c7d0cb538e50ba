"""Rounds of Blackjack for tests: from stacked decks, at random, and as a table's history."""

import re

import msgspec
import pytest

from holecard.blackjack import Blackjack, Deck, HouseRules, Player
from holecard.blackjack.saved import save_round
from holecard.errors import HolecardError
from holecard.fairness import Shoe, commit, shuffle_key
from support.machine import ROOT


def casino(**options):
    return HouseRules(rules="casino", **options)


def stacked(ranks, decks=8):
    """A shoe that starts with these ranks, each in the next suit."""
    ranks = ranks.split()
    return Deck([rank + "CDHS"[ranks[:place].count(rank) % 4] for place, rank in enumerate(ranks)], decks=decks, seed=0)


def classic_round(ranks, players=1):
    return Blackjack(players, stacked(ranks, decks=1))


def casino_round(ranks, players=1, chips=1000, bet=100, **options):
    """`chips` and `bet` are in tenths."""
    seated = [Player(f"Player {seat + 1}", seat, chips, bet) for seat in range(players)]
    return Blackjack(seated, stacked(ranks), casino(**options))


def refused(game, move, *arguments):
    """The error of a move that must be refused without changing anything."""
    before = save_round(game), game.deck.drawn
    with pytest.raises(HolecardError) as error:
        getattr(game, move)(*arguments)
    assert (save_round(game), game.deck.drawn) == before
    return error.value


def move_at_random(game, random):
    """One step of a table that loves to split, and whose players now and then walk away."""
    seat = random.choice([player.seat for player in game.players if game.moves(player.seat)])
    moves = game.moves(seat)
    if random.random() < 0.02:
        game.stand_all(random.choice(game.players).seat)
    elif moves == ("insure",):
        game.close_insurance() if random.random() < 0.1 else game.insure(seat, random.random() < 0.5)
    else:
        game.play(seat, "split" if "split" in moves and random.random() < 0.9 else random.choice(["hit", *moves]))


def history(random, rules, rounds, closed=True):
    """What the history route says after so many random rounds; the shoe in use is revealed if the room is `closed`."""
    played, decks, shoe = [], [], None
    for number in range(1, rounds + 1):
        if shoe is None:
            seed, *values = (random.randbytes(32).hex() for _ in range(4))
            contributions = [
                {"member": f"m{n}", "hash": commit(value), "value": value} for n, value in enumerate(values)
            ]
            contributions[1]["value"] = None
            shoe = Shoe(shuffle_key(seed, [each["value"] for each in contributions]), rules.shoe_decks)
            deck = {"deck": len(decks) + 1, "decks": shoe.decks, "commitment": commit(seed)}
            decks.append(deck | {"contributions": contributions, "seed": seed})
        seats = random.sample(range(6), random.randint(1, 6))
        game = Blackjack([Player("Zoë", seat, 10_000, 100) for seat in seats], shoe, rules)
        while game.phase != "done":
            move_at_random(game, random)
        played.append(table(game, number) | {"deck": len(decks), "start": game.start, "log": game.log})
        if rules.retires(shoe):
            shoe = None
    if shoe is not None and not closed:
        decks[-1]["seed"] = None
        for contribution in decks[-1]["contributions"]:
            contribution["value"] = None
    return {"rounds": played, "decks": decks, "next": None}


def table(game, number):
    seats = [
        {"seat": player.seat, "name": player.name, "hands": [{"cards": list(hand.names)} for hand in player.hands]}
        for player in game.players
    ]
    return {"round": number, "rules": game.rules.rules, "dealer": {"cards": game.dealer.shown}, "seats": seats}


def copied(document):
    return msgspec.json.decode(msgspec.json.encode(document))


def forgeries(honest):
    """Copies of a revealed history, each with one thing changed, and a name for the change."""

    def hands(document, index):
        played = document["rounds"][index]
        return [played["dealer"]["cards"], *(hand["cards"] for seat in played["seats"] for hand in seat["hands"])]

    for index in range(len(honest["rounds"])):
        for place, cards in enumerate(hands(honest, index)):
            for position, card in enumerate(cards):
                hands(forged := copied(honest), index)[place][position] = card[:-1] + ("S" if card[-1] != "S" else "C")
                yield f"another suit in round {index + 1}", forged
            changes = {
                "a card added": [*cards, "2C"],
                "a card removed": cards[:-1],
                "a card hidden": [cards[0], None, *cards[2:]],
                "two cards swapped": [cards[1], cards[0], *cards[2:]],
            }
            for name, changed in changes.items():
                if changed != cards:
                    hands(forged := copied(honest), index)[place][:] = changed
                    yield f"{name} in round {index + 1}", forged
        edits = {
            "a seat removed": lambda played: played["seats"].pop(),
            "a seat repeated": lambda played: played["seats"].append(played["seats"][0]),
            "a hand added": lambda played: played["seats"][0]["hands"].append({"cards": ["AS", "KS"]}),
            "another start": lambda played: played.update(start=played["start"] + 1),
            "a start before the shoe": lambda played: played.update(start=-1),
            "a start past the shoe": lambda played: played.update(start=10**9),
            "a longer log": lambda played: played.update(log=played["log"] + " D"),
            "no log": lambda played: played.update(log=""),
        }
        for name, edit in edits.items():
            edit((forged := copied(honest))["rounds"][index])
            yield f"{name} in round {index + 1}", forged
    other = "ab" * 32
    edits = {
        "a round removed": lambda document: document["rounds"].pop(1),
        "a round repeated": lambda document: document["rounds"].insert(1, document["rounds"][0]),
        "another seed": lambda document: document["decks"][0].update(seed=other),
        "another seed and commitment": lambda document: document["decks"][0].update(
            seed=other, commitment=commit(other)
        ),
        "another commitment": lambda document: document["decks"][0].update(commitment=other),
        "a seed that is no hex": lambda document: document["decks"][0].update(seed="z" * 64),
        "a retired deck's seed hidden": lambda document: document["decks"][0].update(seed=None),
        "a shoe of another size": lambda document: document["decks"][0].update(decks=3),
        "a vast shoe": lambda document: document["decks"][0].update(decks=10**9),
        "another value": lambda document: document["decks"][0]["contributions"][0].update(value=other),
        "another hash": lambda document: document["decks"][0]["contributions"][0].update(hash=other),
        "a value left out": lambda document: document["decks"][0]["contributions"][0].update(value=None),
        "values in another order": lambda document: document["decks"][0]["contributions"].reverse(),
    }
    for name, edit in edits.items():
        edit(forged := copied(honest))
        yield name, forged


def documented_vector():
    text = (ROOT / "docs/players/fair-shuffle.md").read_text("utf-8").split("## Test vector")[1].split("```")[1]
    return {name: " ".join(value.split()) for name, value in re.findall(r"^(\w[\w ]*): (.*(?:\n .*)*)", text, re.M)}
