"""A round as plain data, to be stored after every move.

Tables saved by any release must load: a field may only be added, at the end of its struct and with a default.
"""

import msgspec

from holecard.blackjack.game import Blackjack, Phase
from holecard.blackjack.hand import Hand, Result
from holecard.blackjack.players import Dealer, Player
from holecard.blackjack.rules import HouseRules
from holecard.cards import Deck


class SavedHand(msgspec.Struct, array_like=True, gc=False):
    cards: str
    finished: bool = False
    result: Result | None = None
    bet: int = 0
    net: int = 0
    natural: bool = False
    doubled: bool = False
    surrendered: bool = False


class SavedPlayer(msgspec.Struct, array_like=True, gc=False):
    seat: int
    name: str
    hands: list[SavedHand]
    chips: int = 0
    bet: int = 0
    weighing_insurance: bool = False
    insurance: int = 0
    insurance_net: int = 0


class SavedRound(msgspec.Struct, array_like=True, gc=False):
    """It holds the hole card, so it is as secret as the deck."""

    phase: Phase
    active: int | None
    active_hand: int | None
    start: int
    log: str
    players: list[SavedPlayer]
    dealer: str
    hole: str | None
    dealer_natural: bool = False


def save_player(p: Player) -> SavedPlayer:
    hands = [
        SavedHand(" ".join(h.names), h.finished, h.result, h.bet, h.net, h.natural, h.doubled, h.surrendered)
        for h in p.hands
    ]
    return SavedPlayer(p.seat, p.name, hands, p.chips, p.bet, p.weighing_insurance, p.insurance, p.insurance_net)


def save_round(game: Blackjack) -> SavedRound:
    dealer = game.dealer.hands[0]
    return SavedRound(
        game.phase,
        game.active,
        game.active_hand,
        game.start,
        game.log,
        [save_player(player) for player in game.players],
        " ".join(dealer.names),
        game.dealer.hole,
        dealer.natural,
    )


def restore_round(saved: SavedRound, deck: Deck, rules: HouseRules) -> Blackjack:
    game = Blackjack.__new__(Blackjack)
    game.rules = rules
    game.deck = deck
    game.phase = saved.phase
    game.active = saved.active
    game.active_hand = saved.active_hand
    game.start = saved.start
    game.log = saved.log
    game.players = [_restore_player(player) for player in saved.players]
    game.dealer = Dealer(rules.dealer_hits_soft_17)
    game.dealer.hands = [_restore_hand(SavedHand(saved.dealer, natural=saved.dealer_natural))]
    game.dealer.hole = saved.hole
    return game


def _restore_player(saved: SavedPlayer) -> Player:
    player = Player(saved.name, saved.seat, saved.chips, saved.bet)
    player.hands = [_restore_hand(hand) for hand in saved.hands]
    player.weighing_insurance = saved.weighing_insurance
    player.insurance = saved.insurance
    player.insurance_net = saved.insurance_net
    return player


def _restore_hand(saved: SavedHand) -> Hand:
    hand = Hand(saved.cards.split(), saved.bet)
    hand.finished = saved.finished
    hand.result = saved.result
    hand.net = saved.net
    hand.natural = saved.natural
    hand.doubled = saved.doubled
    hand.surrendered = saved.surrendered
    return hand
