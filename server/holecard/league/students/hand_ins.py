"""What each student handed in, whether or not it can play."""

import re
from dataclasses import dataclass

from holecard.agent_files.agent_files import AgentFiles, Author
from holecard.agent_files.discovery import Discovery, Rejected


@dataclass(frozen=True)
class HandIn:
    name: str
    """The agent's name without aliases."""
    file: str
    authors: tuple[Author, ...]
    """As a course system tells. Without one, there is one author, who has the file's name."""
    sha256: str = ""
    entry: AgentFiles | None = None
    """None if no agent was found in it."""
    reason: str | None = None
    """Why it did not play."""
    stray: bool = False
    """It is no attempt at an agent, so it counts only if it has the name of a student on the roster."""
    alias: str = ""
    """Its name in the handout."""
    plays_under_alias: bool = False

    @property
    def plays_as(self) -> str:
        return self.alias if self.plays_under_alias else self.name

    @property
    def is_folder(self) -> bool:
        """Or a zip."""
        return "/" in self.file or self.file.lower().endswith(".zip") or _stem(self.file) == self.file


def hand_ins_of(discovery: Discovery) -> list[HandIn]:
    working = [HandIn(one.name, one.file, _authors(one), one.sha256, one) for one in discovery.entries]
    return [*working, *map(_of_rejected, discovery.rejected)]


def _of_rejected(one: Rejected) -> HandIn:
    stray = one.stray and not one.authors
    return HandIn(_stem(one.file), one.file, _authors(one), one.sha256, reason=one.reason, stray=stray)


def _authors(found: AgentFiles | Rejected) -> tuple[Author, ...]:
    top, inside, _ = found.file.partition("/")
    return found.authors or (Author(re.sub(r"(?i)\.zip$", "", top) if inside else _stem(top)),)


def _stem(file: str) -> str:
    return re.sub(r"(\.py)?\.\w{1,5}$", "", file)
