"""What a table stores and shows after a plain move: one that is no insurance, and does not end its round.

Such a move changes only the mover's seat and hands, the shoe and the turn. So the rest is kept from the move before,
which saves about an eighth of the server's time in `benchmarks/moves.py`.
"""

from typing import Any

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from holecard.blackjack.game import Blackjack
from holecard.blackjack.saved import save_player
from holecard.rooms.blackjack.rounds import Rounds
from holecard.rooms.blackjack.seats import BlackjackSeat
from holecard.rooms.blackjack.view import TableView, add_shoe, seat_view
from holecard.rooms.patches import changes
from holecard.rooms.table import PlainMove, RoomApi

_encode = msgspec.json.Encoder().encode


class PlainMoves:
    """It is true to the table only until a change of any other kind."""

    __slots__ = ("_places", "_room", "_rounds", "_saved", "_view")

    def __init__(self, room: RoomApi, rounds: Rounds, view: TableView) -> None:
        self._room, self._rounds, self._view = room, rounds, view
        saved = rounds.save()
        assert saved.game
        seats, players = saved.seating.seats, saved.game.players
        among_players = {player.seat: place for place, player in enumerate(players)}
        self._places = {seat.number: (place, among_players.get(seat.number, 0)) for place, seat in enumerate(seats)}
        """By a seat's number: its place among the seats, and among the round's players."""
        self._saved: Any = replace(
            saved,
            options=view.options,
            seating=replace(saved.seating, seats=[Raw(_encode(seat)) for seat in seats]),
            shuffle=Raw(_encode(saved.shuffle)),
            game=replace(saved.game, players=[Raw(_encode(player)) for player in players]),
        )
        """A `SavedTable` whose large parts are encoded already."""

    def after(self, seat: BlackjackSeat, game: Blackjack) -> PlainMove:
        rounds, saved = self._rounds, self._saved
        assert game.active is not None and rounds.shoe is not None and rounds.deadline is not None
        place, among_players = self._places[seat.number]
        saved.seating.seats[place] = Raw(_encode(seat))
        saved.shoe, saved.step, saved.deadline = rounds.shoe.save(), rounds.step, rounds.deadline
        saved.game.players[among_players] = Raw(_encode(save_player(game.players[among_players])))
        saved.game.active, saved.game.active_hand, saved.game.log = game.active, game.active_hand, game.log

        casino, before = rounds.rules.casino, self._view
        seats, turn, deadline = before.seats.copy(), rounds.turn, rounds.deadline
        seats[place] = seat_view(self._room, seat, game, casino, rounds.decisions if rounds.options.coach else None)
        in_seats = {place: changes(before.seats[place], seats[place])}
        changed: dict[str, object] = {"turn": [turn], "deadline": [deadline], "seats": in_seats}
        if game.active != seat.number:
            place, moves = self._places[game.active][0], game.moves(game.active)
            seats[place] = replace(seats[place], moves=moves)
            in_seats[place], changed["active"] = {"moves": [moves]}, [game.active]
        view = self._view = replace(before, turn=turn, active=game.active, deadline=deadline, seats=seats)
        if casino:
            add_shoe(view, game, rounds.shoe, rounds.rules)
            changed |= {"active_hand": [view.active_hand], "shoe": [view.shoe]}
        return PlainMove(saved, view, changed, deadline)
