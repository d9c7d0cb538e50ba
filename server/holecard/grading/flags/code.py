"""What the code of a class's agents shows. None of it is run."""

import ast
import inspect
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import combinations
from pathlib import Path

from holecard.grading.flags.flag import Flag, Flags
from holecard.grading.flags.syntax import Code, Piece, read_code
from holecard.poker.agents import BASELINES, BY_NAME
from holecard.poker.variants import ROUNDS
from holecard.text import listed

Sources = Mapping[str, str]
"""One agent's Python files, as `agent_files.listing.python_sources` gives them."""

_AGENTS = "holecard.poker.agents"
_LEAST_PIECES = 15
"""About three lines. Less than that, two people may well write alike."""
_MANY_PIECES = 100
"""So many are evidence even where a ring of students has them."""
_COPY_SHARE, _BUILT_IN_SHARE = 0.7, 0.85
_FEW_HOLDERS = 4
"""A piece is common property if more agents than this have it, and more than half of the class."""
_GAME_WORDS = {
    word.casefold() for word in (*BY_NAME, *ROUNDS, "stay", "fold", "raise", "call", "check", "bet", "agent")
}


def flag_code(agents: Mapping[str, Sources], starter: str) -> Flags:
    """`agents` go by a name that the teacher knows. A team is one agent."""
    given = read_code({"": starter})
    codes = {name: read_code(sources) for name, sources in agents.items()}
    flags: Flags = defaultdict(list)
    for name, code in codes.items():
        if code.outline and code.outline == given.outline:
            flags[name].append(Flag("starter", "It is the starter, with no change to how it plays."))
        elif message := _built_in(agents[name], code, given):
            flags[name].append(Flag("built_in", message))
    for one, other, share in _copies(
        {name: code for name, code in codes.items() if code.outline != given.outline}, given
    ):
        for name, partner in ((one, other), (other, one)):
            message = f"Its code is much like that of {partner}: {share:.0%} alike, leaving out the starter."
            flags[name].append(Flag("copy", message, partner))
    for one, other in _named_classmates(codes, given):
        flags[one].append(Flag("collusion", f"Its code looks for {other} at the table, by name.", other))
        flags[other].append(Flag("collusion", f"The code of {one} looks for it at the table, by name.", one))
    return dict(flags)


def shared_lines(one: Sources, other: Sources, starter: str) -> set[tuple[str, int]]:
    """The files and lines of `one` of which most is also in `other`, and not in the starter."""
    own, theirs, given = (read_code(sources).pieces for sources in (one, other, {"": starter}))
    shared = Counter(line for piece, line in own.items() if piece in theirs and piece not in given)
    new = Counter(line for piece, line in own.items() if piece not in given)
    return {line for line, count in shared.items() if 2 * count > new[line]}


def _copies(codes: Mapping[str, Code], starter: Code) -> Iterator[tuple[str, str, float]]:
    """What few others wrote counts most. Agents that are wholly alike count as one, so a large ring cannot hide."""
    alike: defaultdict[frozenset[Piece], list[str]] = defaultdict(list)
    for name, code in codes.items():
        if len(own := frozenset(code.pieces.keys() - starter.pieces.keys())) >= _LEAST_PIECES:
            alike[own].append(name)
    for names in alike.values():
        yield from ((one, other, 1) for one, other in combinations(names, 2))
    groups = list(alike.values())
    holders: defaultdict[Piece, list[int]] = defaultdict(list)
    for group, pieces in enumerate(alike):
        for piece in pieces:
            holders[piece].append(group)
    totals: defaultdict[int, float] = defaultdict(float)
    shared: defaultdict[tuple[int, int], float] = defaultdict(float)
    counts: Counter[tuple[int, int]] = Counter()
    for held_by, count in Counter(map(tuple, holders.values())).items():
        if len(held_by) <= max(_FEW_HOLDERS, len(groups) // 2):
            weight = count / max(1, len(held_by) - 1)
            for group in held_by:
                totals[group] += weight
            for pair in combinations(held_by, 2):
                shared[pair] += weight
                counts[pair] += count
    for (first, second), weight in sorted(shared.items()):
        is_enough = weight >= _LEAST_PIECES or counts[first, second] >= _MANY_PIECES
        # Against the smaller of the two, so that padding a copy does not help.
        if is_enough and (share := weight / min(totals[first], totals[second])) >= _COPY_SHARE:
            yield from ((one, other, share) for one in groups[first] for other in groups[second])


def _built_in(sources: Sources, code: Code, starter: Code) -> str | None:
    if _built_ins_used(code) and (used := sorted(_built_ins_used(_played(sources)) - _built_ins_used(starter))):
        return f"Its code extends or calls the built-in {listed(used)}."
    for name, pieces in _built_in_pieces().items():
        own = pieces - starter.pieces.keys()
        if len(own) >= _LEAST_PIECES and len(own & code.pieces.keys()) >= _BUILT_IN_SHARE * len(own):
            return f"It holds a copy of the code of the built-in {name}."
    return None


def _played(sources: Sources) -> Code:
    """Without tests and training scripts, which may well play against built-in agents."""
    imports = "\n".join(line for text in sources.values() for line in text.split("\n") if "import " in line)
    words = set(re.findall(r"\w+", imports))

    def plays(file: str) -> bool:
        stem = Path(file).stem
        return stem in words or (not stem.startswith("test_") and bool(re.search(r"(?m)^class ", sources[file])))

    return read_code({file: sources[file] for file in filter(plays, sources)})


@cache
def _built_in_pieces() -> dict[str, set[Piece]]:
    files = {name: Path(inspect.getfile(agent)) for name, agent in BY_NAME.items() if name not in BASELINES}
    return {name: set(read_code({"": file.read_text("utf-8")}).pieces) for name, file in files.items()}


def _built_ins_used(code: Code) -> set[str]:
    """Those that it takes from Holecard and then uses. Their helpers, such as `sizing`, are free to use."""
    paths: dict[str, str] = {}
    for node in code.nodes:
        match node:
            case ast.Import(aliases):
                paths |= {one.asname: one.name for one in aliases if one.asname}
            case ast.ImportFrom(str(module), [ast.alias("*")]) if module.startswith(_AGENTS):
                paths |= {name: f"{module}.{name}" for name in (*BY_NAME, "built_in", "BY_NAME")}
            case ast.ImportFrom(str(module), aliases):
                paths |= {one.asname or one.name: f"{module}.{one.name}" for one in aliases}

    def path_of(node: ast.AST) -> str:
        steps: list[str] = []
        while True:
            match node:
                case ast.Name(name):
                    return ".".join([paths.get(name, name), *reversed(steps)])
                case ast.Attribute(node, step) | ast.Subscript(node, ast.Constant(str(step))):
                    steps.append(step)
                case ast.Call(node, [ast.Constant(str(step))]):
                    steps.append(step)
                case _:
                    return ""

    ends = [path.split(".")[-2:] for path in map(path_of, code.nodes) if f"{_AGENTS}." in path]
    found = {last.capitalize() if before == "built_in" and last.islower() else last for before, last in ends}
    return found & BY_NAME.keys()


def _named_classmates(codes: Mapping[str, Code], starter: Code) -> Iterator[tuple[str, str]]:
    """One that reads who is at the table, and has a classmate's name as a text."""
    names = {name.casefold(): name for name in codes if name.casefold() not in _GAME_WORDS | _texts(starter)}
    for name, code in codes.items():
        if any(isinstance(node, ast.Attribute) and node.attr in ("agent", "names") for node in code.nodes):
            yield from ((name, names[text]) for text in sorted(_texts(code) & names.keys()) if names[text] != name)


def _texts(code: Code) -> set[str]:
    return {node.value.casefold() for node in code.nodes if isinstance(node, ast.Constant) and type(node.value) is str}
