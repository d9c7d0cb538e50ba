"""What a table's nights add up to, and which of its members are one person.

A friend who comes with a new browser is a new member. Only the host's word joins two members: a name never does.
"""

from collections.abc import Iterable, Mapping
from itertools import combinations, islice
from typing import Self

import msgspec
from msgspec import Struct, field

from holecard.errors import HolecardError, quoted
from holecard.rooms.access.names import is_numbered, likeness, without_number
from holecard.rooms.holdem.nights.night import Night
from holecard.rooms.store import Reader, decode_stored
from holecard.rooms.table import RoomApi

_HISTORY_KIND = "season"
_MOST_NIGHTS = 1_000
_MOST_PLAYERS = 2_000
_MOST_ANSWERS = 2_000
_MOST_DOUBTS = 20


class Tally(Struct, gc=False):
    """A stored format."""

    name: str
    person: bool
    net: int = 0
    nights: list[int] = field(default_factory=list)
    won: list[int] = field(default_factory=list)


class Answer(Struct, gc=False):
    """Whether the host says that two members are one person. A stored format, and public."""

    member: str
    other: str
    same: bool


class Total(Struct, gc=False):
    player: str
    member: str | None
    name: str
    net: int
    nights: int
    wins: int
    last_night: int
    players: list[str]
    """All whose results it adds up. The last is `player`, who played latest."""


class Season(Struct):
    """A stored format. The history has one, which is replaced, so the totals never need every night to be read."""

    nights: int = 0
    tallies: dict[str, Tally] = field(default_factory=dict)
    """By player."""
    answers: list[Answer] = field(default_factory=list)

    @classmethod
    def read(cls, read: Reader) -> Self:
        found = read(_HISTORY_KIND, 0, 1)
        return decode_stored(found[0].body, cls) if found else cls()

    def store(self, room: RoomApi) -> None:
        room.add_history(_HISTORY_KIND, 1, msgspec.json.encode(self))

    def require_space(self) -> None:
        if self.nights >= _MOST_NIGHTS or len(self.tallies) > _MOST_PLAYERS:
            limit = f"{_MOST_NIGHTS:,} nights and {_MOST_PLAYERS:,} players"
            raise HolecardError("not_allowed", f"A season can hold {limit}. Make a new table.")

    def add(self, night: Night) -> None:
        """A reader may have seen a night open that was closed, and so added, a moment later."""
        if night.number <= self.nights or not night.ledger:
            return
        self.nights = night.number
        for result in night.ledger:
            tally = self.tallies.setdefault(result.player, Tally(result.name, result.member is not None))
            tally.name = result.name
            tally.net += result.net
            tally.nights.append(night.number)
        for result in night.winners:
            self.tallies[result.player].won.append(night.number)

    def answer(self, answer: Answer, tonight: Iterable[str], given: Mapping[str, str]) -> None:
        """It replaces an earlier answer for the two. `tonight` are the people in the open night."""
        pair = {answer.member, answer.other}
        people = {*tonight, *(id for id, one in self.tallies.items() if one.person)}
        if unknown := pair - people:
            raise HolecardError("unknown_member", f"No person {quoted(min(unknown))} has played at this table.")
        if len(pair) == 1:
            raise HolecardError("bad_command", "'member' and 'other' must be two members.")
        if len(self.answers) >= _MOST_ANSWERS:
            raise HolecardError("not_allowed", f"A season can hold {_MOST_ANSWERS:,} such answers.")
        self.answers = [*(one for one in self.answers if {one.member, one.other} != pair), answer]
        if not answer.same and answer.other in self._joined(given).get(answer.member, ()):
            cause = "through another member, or a seat that was given back"
            raise HolecardError("not_allowed", f"Those two would still count as one person, {cause}.")

    def totals(self, given: Mapping[str, str]) -> list[Total]:
        """Best first. `given` has the seats that the host gave back, which joins two members too."""
        joined = self._joined(given)
        people: dict[str, list[str]] = {}
        for player in sorted(self.tallies, key=lambda player: self.tallies[player].nights[-1]):
            people.setdefault(joined.get(player, [player])[0], []).append(player)
        return sorted(map(self._total, people.values()), key=lambda total: (-total.net, total.name))

    def doubts(self, totals: list[Total]) -> list[tuple[str, str]]:
        """Pairs of people with one name whom the host has not told apart. The one who played last is second."""
        total_of = {player: total.player for total in totals for player in total.players}
        answered = {frozenset((total_of.get(one.member), total_of.get(one.other))) for one in self.answers}
        alike: dict[str, list[str]] = {}
        for total in sorted(totals, key=lambda total: total.last_night):
            if total.member:
                alike.setdefault(likeness(without_number(total.name)), []).append(total.player)
        pairs = (pair for players in alike.values() for pair in combinations(players, 2))
        return list(islice((pair for pair in pairs if frozenset(pair) not in answered), _MOST_DOUBTS))

    def _total(self, players: list[str]) -> Total:
        tallies = [self.tallies[player] for player in players]
        nights, won = {n for one in tallies for n in one.nights}, {n for one in tallies for n in one.won}
        latest = tallies[-1]
        name = next((one.name for one in tallies if is_numbered(latest.name, one.name)), latest.name)
        who = players[-1], players[-1] if latest.person else None, name
        return Total(*who, sum(one.net for one in tallies), len(nights), len(won), max(nights), players)

    def _joined(self, given: Mapping[str, str]) -> dict[str, list[str]]:
        """For each member who is joined to another, all the members who are that person."""
        joined: dict[str, list[str]] = {}
        for pair in (*given.items(), *((one.member, one.other) for one in self.answers if one.same)):
            smaller, larger = sorted((joined.setdefault(member, [member]) for member in pair), key=len)
            if smaller is not larger:
                larger += smaller
                joined.update(dict.fromkeys(smaller, larger))
        return joined
