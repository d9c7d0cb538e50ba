"""The assignments that come with Holecard."""

import json
from pathlib import Path
from string import Template

from holecard.grading.assignment import Assignment
from holecard.grading.assignment_file import FILE_NAME, read_assignment
from holecard.poker.variants import Variant, least_bet, rules

READY_FOLDER = Path(__file__).resolve().parents[1] / "ready_assignments"
"""It lies outside this package, which is sent to students' browsers."""

READY = {"one-chip": "first_agent", "kuhn": "hard_to_exploit", "no-limit": "learning_agent"}
"""The folder of each, by its game."""


def ready_assignment(game: str) -> Assignment:
    return read_assignment(READY_FOLDER / READY[game])


def assignment_files(variant: Variant) -> dict[str, str]:
    """The texts of the variant's ready assignment, by file. Any other variant gets a plain one."""
    if variant.name in READY:
        return _texts(READY_FOLDER / READY[variant.name])
    small = 5 * least_bet(variant.stakes)
    words = {
        "title": json.dumps(f"An agent for {variant.title}", ensure_ascii=False),
        "game": variant.name if variant.is_preset else "game.toml",
        "rules": "\n".join(rules(variant)),
        "small": small,
        "large": 3 * small,
    }
    files = {file: Template(text).substitute(words) for file, text in _texts(READY_FOLDER / "any_game").items()}
    if not variant.is_preset:
        keys = {key: json.dumps(value, ensure_ascii=False) for key, value in variant.to_dict().items()}
        files["game.toml"] = "".join(f"{key} = {value}\n" for key, value in keys.items() if value != "null")
    return files


def _texts(folder: Path) -> dict[str, str]:
    paths = [folder / FILE_NAME, *sorted(folder.rglob("*.md")), *sorted(folder.rglob("*.py"))]
    return {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in paths}
