import random
from functools import cache

from holecard.rooms.holdem.nights.settling import settle


@cache
def fewest(nets):
    """By trying every way to pass the first player's whole net to another."""
    first, *rest = [net for net in nets if net] or [0]
    moved = ((*rest[:at], net + first, *rest[at + 1 :]) for at, net in enumerate(rest) if net * first < 0)
    return 1 + min(fewest(tuple(sorted(each))) for each in moved) if first else 0


def random_nets(chance, players):
    spread = chance.choice([3, 10, 1000])
    nets = [chance.randint(-spread, spread) for _ in range(players - 1)]
    return (*nets, -sum(nets))


def assert_settled(nets, payments):
    left = list(nets)
    for payer, payee, chips in payments:
        assert nets[payer] < 0 < nets[payee] and chips > 0
        left[payer] += chips
        left[payee] -= chips
    assert not any(left)


def test_the_payments_bring_every_net_to_zero_and_no_list_is_shorter():
    chance = random.Random(1)
    for _ in range(300):
        nets = random_nets(chance, chance.randint(1, 9))
        assert_settled(nets, settle(nets))
        assert len(settle(nets)) == fewest(nets), nets


def test_a_large_ledger_needs_fewer_payments_than_it_has_players():
    chance = random.Random(2)
    for players in (12, 13, 14, 40, 500):
        nets = random_nets(chance, players)
        assert_settled(nets, settle(nets))
        assert len(settle(nets)) < sum(map(bool, nets))


def test_nobody_pays_at_an_empty_or_level_table():
    assert settle(()) == settle((0, 0)) == ()
