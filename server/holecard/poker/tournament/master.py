"""Runs a tournament and counts the chips."""

from collections.abc import Iterable, Iterator
from random import SystemRandom

from holecard.errors import HolecardError
from holecard.poker.engine.button import next_button
from holecard.poker.engine.driver import SeatedPlayers, tell_all
from holecard.poker.engine.record import Record
from holecard.poker.engine.setup import Setup
from holecard.poker.engine.shuffle import Shuffled, shuffle, shuffle_ahead
from holecard.poker.engine.small_games import SmallGamePlayers
from holecard.poker.tournament.seating import Entry, seat_agents
from holecard.poker.tournament.settings import check_settings
from holecard.poker.tournament.standings import IN_PROCESS, Report
from holecard.poker.tournament.tally import Tally
from holecard.poker.variants import ONE_CHIP, Given, read_variant


class PokerMaster:
    """A tournament of N agents with M chips each, over K games at most.

    `agents` are classes, instances or names of built-in agents; built-in agents fill the seats left over. The same
    `seed` gives the same tournament. `game` is a variant: its name, such as "no-limit", or the path of its file.
    `blinds` and `ante` replace the variant's own, and double every `double_every` games if that is given.
    """

    def __init__(
        self,
        N: int,
        M: int,
        K: int,
        agents: Iterable[Entry] | None = None,
        *,
        seed: int | None = None,
        game: Given = ONE_CHIP,
        blinds: tuple[int, int] | None = None,
        ante: int | None = None,
        double_every: int | None = None,
    ) -> None:
        self.variant = read_variant(game, files=True)
        settings = check_settings(
            N, M, K, game=self.variant, seed=seed, blinds=blinds, ante=ante, double_every=double_every
        )
        if agents is not None and (isinstance(agents, str) or not isinstance(agents, Iterable)):
            raise HolecardError("bad_agent", "Give the agents as a list, such as agents=[Careful].")
        entries = list(agents or ())
        if len(entries) > settings.agents:
            raise HolecardError("bad_agents", f"{len(entries)} agents were given, but N is only {settings.agents}.")
        self._settings = settings
        self._players = seat_agents(entries, settings.agents)
        self._last: Setup | None = None
        self.game = self.variant.name
        self.seed = SystemRandom().getrandbits(128) if settings.seed is None else settings.seed
        self.names = tuple(player.name for player in self._players)
        self.tally = Tally(self.names, settings.chips, self.variant)
        for player in self._players:
            player.attributes["chips"] = settings.chips

    @property
    def done(self) -> bool:
        return self.tally.games >= self._settings.games or len(self.tally.live) < 2

    def run(self) -> Report:
        """Play to the end."""
        for _ in self.play():
            pass
        return self.report()

    def play(self) -> Iterator[Record]:
        """Play the remaining games, one each time that a record is asked for."""
        tally, live, variant = self.tally, self.tally.live, self.variant
        tables: dict[object, SeatedPlayers] = {}
        decks: dict[int, Shuffled] = {}
        seating, settings = SmallGamePlayers if variant.is_small else SeatedPlayers, self._settings
        games, fixed_stakes = settings.games, None if settings.double_every else settings.stakes
        while (number := tally.games + 1) <= games and (seated := len(live)) > 1:
            # Seats only ever empty, so their number tells which are left.
            key = (last := self._last) and (last.order, last.dead_small_blind, seated)
            if not (table := tables.get(key)):
                button, dead = next_button(live, last)
                table = tables[key] = seating(self._players, live, button, variant, dead)
            if number not in decks:
                decks = shuffle_ahead(self.seed, number, seated, variant)
            cards, seeds = decks[number]
            record = table.play(number, fixed_stakes or settings.stakes_of(number), tally.chips, cards, seeds)
            self._last = record.setup
            tally.add(record)
            yield record

    def report(self, isolation: str = IN_PROCESS) -> Report:
        """The standings after the games played so far."""
        return self.tally.report(self.seed, isolation)

    def resume(self, records: Iterable[Record]) -> None:
        """Continue a tournament with the same settings and seed: count its games, and tell the agents of them."""
        for record in records:
            setup = record.setup
            cards, seeds = shuffle(self.seed, setup.number, len(self.tally.live), self.variant)
            seated = [(seat, self.names[seat], self.tally.chips[seat]) for seat in self.tally.live]
            if (
                self.done
                or (setup.variant, setup.number) != (self.variant, self.tally.games + 1)
                or sorted(zip(setup.order, setup.names, setup.stacks, strict=True)) != seated
                or sum(record.holes, ()) != cards[: len(setup.order) * self.variant.hole_cards]
            ):
                raise HolecardError(
                    "bad_record", f"The record of game {setup.number} is not the next game of this tournament."
                )
            for fault in record.faults:
                if fault.retired:
                    self._players[fault.seat].retire()
            # The record already holds the faults that `remember` made the first time.
            tell_all([self._players[seat] for seat in setup.order], record, seeds)
            self._last = setup
            self.tally.add(record)
