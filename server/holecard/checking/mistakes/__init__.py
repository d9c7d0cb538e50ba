"""Finds the mistakes in an agent's source that raise no error. None of its code is run."""

import ast
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from holecard.agent_files.parsing import PARSE_ERRORS, parse
from holecard.checking.mistakes.comparisons import wrong_comparisons
from holecard.checking.mistakes.inference import Inference, own_attributes
from holecard.checking.mistakes.side_effects import lost_side_effects

_MOST_CHARACTERS = 300_000


class Mistake(NamedTuple):
    file: str
    line: int
    code: str
    advice: str

    def __str__(self) -> str:
        return f"{self.file} line {self.line}: `{self.code}` {self.advice}"


def find_mistakes(sources: Mapping[str, str]) -> list[Mistake]:
    """`sources` has the text of each of one agent's files, by name. A file that does not parse is passed over."""
    trees = {}
    for file, text in sources.items():
        if len(text) <= _MOST_CHARACTERS:
            with suppress(*PARSE_ERRORS):
                trees[file] = parse(text)
    attributes = {name for tree in trees.values() for name in own_attributes(tree)}
    mistakes = set()
    for file, tree in trees.items():
        with suppress(RecursionError):
            for node, advice in (*wrong_comparisons(tree, Inference(tree, attributes)), *lost_side_effects(tree)):
                code = " ".join((ast.get_source_segment(sources[file], node) or "").split())
                mistakes.add(Mistake(file, node.lineno, code[:160], advice))
    return sorted(mistakes)
