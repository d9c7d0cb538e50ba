"""A draft against built-in agents, played as a league's blocks are, a little at a time."""

import json
import time
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Any

from holecard.league import schedule
from holecard.league.deals import Deals
from holecard.league.intervals import differ, interval, rounded
from holecard.league.score import Score, count_game
from holecard.league.settings import LeagueSettings
from holecard.poker.agents import built_in
from holecard.poker.engine.player import Player
from holecard.poker.engine.record import Record
from holecard.poker.tournament.seating import numbered
from holecard.workshop.draft import NAME, Draft

_CHART_POINTS = 200


class Match:
    def __init__(self, draft: Draft, opponents: Sequence[str], settings: LeagueSettings) -> None:
        self.draft = draft
        self.names = numbered([NAME, *(built_in(name).__name__ for name in opponents)])
        self.skills: dict[str, dict[int, float]] = {name: {} for name in self.names}
        """By agent, and then by finished block."""
        self._opponents, self._settings = opponents, settings
        self._shape = schedule.shape(settings.games, len(self.names))
        self._total = self._shape.seats * self._shape.deals * self._shape.blocks
        self._finished = {name: Score() for name in self.names}
        self._block = {name: Score() for name in self.names}
        self._chart: list[tuple[int, list[int]]] = [(0, [0] * len(self.names))]
        self._played = 0
        self._games = self._play()

    def advance(self, seconds: float) -> dict[str, Any]:
        """Play for about so long. Returns the new games, and how the match stands."""
        games, until, done = [], time.monotonic() + seconds, True
        for record in self._games:
            net = next(seat.net for seat in record.seats if seat.agent == NAME)
            line = json.dumps({**record.to_dict(), "number": self._played, "view_number": record.number})
            games.append({"number": self._played, "net": net, "line": line, "prints": self.draft.take_prints()})
            if time.monotonic() > until:
                done = False
                break
        return {
            "games": games,
            "done": done,
            "total": self._total,
            "retired": self.draft.agent_log.retired,
            "faults": self.draft.agent_log.faults,
            "problems": self.draft.problems(),
            "other_prints": "".join(self.draft.take_prints().values()),
            "bytes_left_out": self.draft.bytes_left_out,
            "standings": self.standings(),
            "chart": self._series(),
        }

    def standings(self) -> list[dict[str, Any]]:
        """Of the finished blocks, in which everyone has held everyone's cards. Until there is one, of all games."""
        blocks = len(self.skills[NAME])
        scores = self._finished if blocks else self._block
        order = sorted(self.names, key=lambda name: -scores[name].skill) if self._played else []
        skills = [rounded(scores[name].skill) for name in order]
        return [
            {
                "rank": skills.index(skill) + 1,
                "agent": name,
                "seat": self.names.index(name),
                "per_100": rounded(scores[name].per_100),
                "skill": skill,
                "luck": rounded(scores[name].per_100 - skill),
                "skill_interval": tuple(map(rounded, interval(self.skills[name]))) if blocks > 1 else None,
                "ahead_of_next": differ(self.skills[name], self.skills[below]) if blocks > 1 and below else None,
                "retired": name == NAME and self.draft.retired,
            }
            for name, skill, below in zip(order, skills, [*order[1:], None], strict=False)
        ]

    def figures(self) -> tuple[float, float]:
        """The draft's chips and skill, per 100 games."""
        return rounded(self._finished[NAME].per_100), rounded(fmean(self.skills[NAME].values()))

    def _play(self) -> Iterator[Record]:
        seats, count, blocks = self._shape
        for block in range(blocks):
            deals = Deals(self._settings.variant, self._settings.seed_for(block), seats, count)
            for rotation in range(seats):
                self.draft.games_before = self._played
                if self.draft.load():
                    return
                players = self._fresh_players()
                for record, _, luck in deals.play(players[rotation:] + players[:rotation], rotation):
                    self._played += 1
                    count_game(record, self._played, luck, self._block)
                    if self._played % max(1, self._total // _CHART_POINTS) == 0:
                        self._chart.append((self._played, self._chips()))
                    yield record
                    if self.draft.retired:
                        return
            for name, score in self._block.items():
                self.skills[name][block] = score.skill
                self._finished[name].add(score)
            self._block = {name: Score() for name in self.names}

    def _fresh_players(self) -> list[Player]:
        own = Player(NAME, self.draft)
        own.remembers = self.draft.remembers
        others = zip(self.names[1:], self._opponents, strict=True)
        return [own, *(Player(name, built_in(agent)()) for name, agent in others)]

    def _chips(self) -> list[int]:
        return [self._finished[name].counts["chips"] + self._block[name].counts["chips"] for name in self.names]

    def _series(self) -> dict[str, Any]:
        points = dict([*self._chart, (self._played, self._chips())])
        return {"games": list(points), "chips": list(zip(*points.values(), strict=True)), "names": self.names}
