"""What holds for every round, whatever the rules and the moves."""

from collections import Counter
from random import Random

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from holecard.blackjack import Blackjack, HouseRules, Player
from holecard.blackjack.log import lay_out
from holecard.blackjack.saved import SavedRound, restore_round, save_round
from holecard.fairness import SavedShoe, Shoe
from support.blackjack_rounds import casino, move_at_random, refused

MOVES = ("hit", "stand", "double", "split", "surrender", "insure")

any_rules = st.builds(
    HouseRules,
    rules=st.sampled_from(["casino", "casino", "classic"]),
    decks=st.sampled_from([1, 2, 8]),
    penetration=st.sampled_from([75, 100]),
    blackjack_pays=st.sampled_from(["3:2", "6:5"]),
    hit_soft_17=st.booleans(),
    double_after_split=st.booleans(),
    surrender=st.booleans(),
)
seeds = st.integers(0, 2**32)


def rounds_of_a_shoe(rules, random):
    """Each round as it is dealt, with the chips before it. The caller plays it out."""
    shoe = Shoe(random.randbytes(32).hex(), rules.shoe_decks)
    while not (shoe.drawn and rules.retires(shoe)):
        players = []
        for seat in sorted(random.sample(range(6), random.randint(1, 6))):
            bet = 10 * random.randint(10, 500)
            players.append(Player(f"P{seat}", seat, bet + random.choice([0, bet // 2, bet, 9 * bet]), bet))
        yield [player.chips for player in players], Blackjack(players, shoe, rules)


def count(cards):
    total = sum(1 if card.rank == 14 else min(card.rank, 10) for card in cards)
    soft = total <= 11 and any(card.rank == 14 for card in cards)
    return total + 10 * soft, soft


def owed(player, dealer, rules):
    """The round's winnings, worked out from the cards alone."""
    house, _ = count(dealer)
    house_natural = house == 21 and len(dealer) == 2
    total = 2 * player.insurance if house_natural else -player.insurance
    for hand in player.hands:
        mine, _ = count(hand.cards)
        if mine == 21 and len(hand.cards) == 2 and len(player.hands) == 1:
            total += 0 if house_natural else player.bet * {"3:2": 15, "6:5": 12}[rules.blackjack_pays] / 10
        elif house_natural:
            total -= player.bet
        elif hand.surrendered:
            total -= player.bet / 2
        else:
            sign = -1 if mine > 21 else 1 if house > 21 else (mine > house) - (mine < house)
            total += sign * player.bet * (1 + hand.doubled)
    return total


@settings(max_examples=150)
@given(any_rules, seeds)
def test_every_chip_is_accounted_for(rules, seed):
    random = Random(seed)
    for before, game in rounds_of_a_shoe(rules, random):
        while game.phase != "done":
            assert before == [p.chips + p.insurance + sum(hand.bet for hand in p.hands) for p in game.players]
            assert min(player.chips for player in game.players) >= 0
            move_at_random(game, random)
        for held, player in zip(before, game.players, strict=True):
            assert player.chips - held == player.net == (owed(player, game.dealer.cards, rules) if rules.casino else 0)


@settings(max_examples=150)
@given(any_rules, seeds)
def test_no_card_is_dealt_twice_and_the_dealer_keeps_the_rule(rules, seed):
    def must_hit(cards):
        return count(cards)[0] < 17 or (count(cards) == (17, True) and rules.casino and rules.hit_soft_17)

    random, dealt = Random(seed), Counter()
    for _, game in rounds_of_a_shoe(rules, random):
        while game.phase != "done":
            assert game.dealer.shown == [game.dealer.cards[0], None]
            assert game.dealer.points == count(game.dealer.cards[:1])[0]
            move_at_random(game, random)
        hands, dealer = [hand for player in game.players for hand in player.hands], game.dealer.cards
        assert all((hand.points, hand.soft) == count(hand.cards) for hand in hands)
        table = Counter(dealer + [card for hand in hands for card in hand.cards])
        assert table.total() == game.deck.drawn - game.start
        dealt = table if game.deck.refills else dealt + table
        assert max(dealt.values()) <= rules.shoe_decks + (table.total() > 52 * rules.shoe_decks)
        if rules.casino and all(hand.bust or hand.surrendered or hand.natural for hand in hands):
            assert len(dealer) == 2
        else:
            assert not must_hit(dealer) and all(must_hit(dealer[:held]) for held in range(2, len(dealer)))


@settings(max_examples=25)
@given(any_rules, seeds)
def test_every_move_that_is_not_offered_is_refused_and_changes_nothing(rules, seed):
    random = Random(seed)
    for _, game in rounds_of_a_shoe(rules, random):
        while game.phase != "done":
            for seat in {game.active or 0, random.randrange(6)}:
                for move in MOVES:
                    if move not in game.moves(seat):
                        refused(game, move, seat)
            move_at_random(game, random)


def stored(game):
    return msgspec.json.encode((save_round(game), game.deck.save()))


def loaded(data, rules):
    saved, shoe = msgspec.json.decode(data, type=tuple[SavedRound, SavedShoe])
    return restore_round(saved, Shoe.restore(shoe), rules)


def everything(thing):
    """Every attribute, however deep, so that one which saving forgets cannot go unnoticed."""
    if isinstance(thing, list):
        return [everything(each) for each in thing]
    if not type(thing).__module__.startswith("holecard") or isinstance(thing, HouseRules):
        return thing
    return {name: everything(getattr(thing, name)) for name in getattr(thing, "__slots__", None) or vars(thing)}


@settings(max_examples=40)
@given(any_rules, seeds)
def test_a_round_restored_at_any_move_is_the_same_and_goes_on_the_same(rules, seed):
    random = Random(seed)
    for _, game in rounds_of_a_shoe(rules, random):
        while game.phase != "done":
            twin, step = loaded(stored(game), rules), random.random()
            move_at_random(game, Random(step))
            move_at_random(twin, Random(step))
            assert everything(twin) == everything(game)
        assert everything(loaded(stored(game), rules)) == everything(game)


def test_a_round_stored_by_the_first_release_plays_on():
    data = f"""[
      ["playing", 3, 0, 0, "3a D 3a D 3a/ 3a",
       [[3, "Ann", [["8C 3C", false, null, 100, 0, false, false, false],
                    ["8D", false, null, 100, 0, false, false, false]], 750, 100, false, 50, 0]],
       "AC", "6C", false],
      ["{"00" * 32}", 1, "YwZQEsgA", 5, 0]]"""
    game = loaded(data, casino(decks=1))
    game.double(3)
    game.stand(3)
    assert [hand.cards for hand in game.player(3).hands] == [["8C", "3C", "KC"], ["8D", "10C"]]
    assert (game.dealer.cards, game.player(3).chips) == (["AC", "6C"], 1250)


@given(any_rules, seeds)
def test_the_log_and_the_deck_rebuild_every_hand(rules, seed):
    random = Random(seed)
    for _, game in rounds_of_a_shoe(rules, random):
        while game.phase != "done":
            move_at_random(game, random)
        shoe = Shoe(game.deck.save().key, rules.shoe_decks)
        shoe.drawn = game.start
        drawn = iter([shoe.draw_in_round(game.start) for _ in range(game.start, game.deck.drawn)])
        dealer, hands = lay_out(game.log, [player.seat for player in game.players], drawn.__next__)
        assert dealer == game.dealer.cards
        assert hands == {player.seat: [hand.cards for hand in player.hands] for player in game.players}
