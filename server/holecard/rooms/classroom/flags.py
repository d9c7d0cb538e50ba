"""An assignment's flags, as the teacher sees them."""

import re

from holecard.grading.flags.flag import Flag
from holecard.rooms.classroom.records import Flagged
from holecard.rooms.classroom.request import ClassRequest


class ClassFlags:
    def __init__(self, request: ClassRequest) -> None:
        self._assignment = assignment = request.assignment
        in_code = request.once("flags", request.saved.revision, lambda: assignment.records.flags.get(request.room, 1))
        self._in_code = in_code or Flagged({}, {})
        self._in_play = request.run_grades.flags if request.run_grades else {}
        self._authors = request.offload(
            lambda: {one.alias: (one, name) for one, name in request.saved.author_names(assignment.terms).items()}
        )

    def of(self, alias: str) -> list[Flag]:
        """With real names in their messages. Not those about someone who has left, or joined a team."""

        def named(flag: Flag) -> Flag:
            pair = "|".join(re.escape(one) for one in sorted((alias, flag.other or alias), key=len, reverse=True))
            return Flag(flag.kind, re.sub(pair, lambda found: self._authors[found[0]][1], flag.message), flag.other)

        stored = (*self._in_code.flags.get(alias, ()), *self._in_play.get(alias, ()))
        return [named(flag) for flag in stored if {alias, flag.other or alias} <= self._authors.keys()]

    def listed(self) -> list[dict[str, object]]:
        """A pair is listed once for each kind."""
        found: dict[object, dict[str, object]] = {}
        for alias in self._authors:
            for flag in self.of(alias):
                pair = [one for one in (alias, flag.other) if one]
                shown = {"kind": flag.kind, "message": flag.message, "authors": list(map(self._author, pair))}
                found.setdefault((flag.kind, frozenset(pair)), dict(shown))
        return list(found.values())

    def _author(self, alias: str) -> dict[str, object]:
        author, name = self._authors[alias]
        version = self._in_code.versions.get(alias) or self._assignment.work(author).versions
        return {"student": author.students[0], "name": name, "version": version}
