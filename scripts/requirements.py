"""Prints requirements.txt from pyproject.toml: `python -m scripts.requirements > requirements.txt`."""

import tomllib
from pathlib import Path

_HEAD = "# Made from pyproject.toml by: python -m scripts.requirements > requirements.txt"


def requirements() -> str:
    project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text(encoding="utf-8"))
    extras = [name for names in project["project"]["optional-dependencies"].values() for name in names]
    sections = {
        "Holecard itself, from this checkout. Installing it builds the pages.": ["-e ."],
        "To run": project["project"]["dependencies"],
        "Extras, which the tests cover": extras,
        "To test and check": project["dependency-groups"]["dev"],
    }
    return "\n\n".join([_HEAD, *("\n".join([f"# {title}", *names]) for title, names in sections.items())]) + "\n"


if __name__ == "__main__":
    print(requirements(), end="")
