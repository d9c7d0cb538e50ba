"""`holecard replay`: one game of hands.jsonl, or a file of PHH hand histories."""

import re
import sys
from itertools import chain
from pathlib import Path
from typing import Annotated

import typer

from holecard.checking.replay import replay_game
from holecard.decoding import open_text
from holecard.errors import HolecardError
from holecard.poker.phh.results import write_results
from holecard.text import printable

_SITE_HISTORY = re.compile(r"[\W\d]*(PokerStars|Full Tilt Poker|Poker)[ \w-]* (Hand|Game) ?#")


def command(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A hands.jsonl, or a .phh or .phhs file.")],
    number: Annotated[int | None, typer.Option(metavar="N", help="The game of hands.jsonl to tell.")] = None,
    agent: Annotated[Path | None, typer.Option(metavar="FILE", help="Ask this agent each decision again.")] = None,
    seat: Annotated[str | None, typer.Option(metavar="NAME", help="The player whose decisions the agent gets.")] = None,
    fresh: Annotated[bool, typer.Option("--fresh", help="Do not show the agent the earlier games first.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print each PHH hand's final stacks as JSON.")] = False,
) -> None:
    """Tell one game of hands.jsonl and ask your agent again, or replay PHH hands and show the stacks after each."""
    if number is None and agent is not None:
        raise HolecardError("bad_option", "--agent needs --number, and a hands.jsonl file.")
    if number is not None and as_json:
        raise HolecardError("bad_option", "--json is for PHH files. A game of hands.jsonl is JSON already.")
    try:
        _refuse_a_sites_history(file)
        if number is None:
            _replay_histories(file, as_json)
        else:
            replay_game(file, number, agent, seat, fresh=fresh)
    except HolecardError as error:
        where = "" if error.code == "bad_agent" else f"{file}: "
        raise HolecardError(error.code, printable(where + error.message)) from None


def _refuse_a_sites_history(file: Path) -> None:
    # A pipe can be read only once.
    if file.is_file():
        with open_text(file, "bad_phh") as text:
            if _SITE_HISTORY.match(text.read(500)):
                what = "It is a hand history in the text of PokerStars or a site like it"
                raise HolecardError("bad_phh", f"{what}. Convert it to PHH first, as PokerKit can.")


def _replay_histories(file: Path, as_json: bool) -> None:
    with open_text(file, "bad_phh") as lines:
        first = lines.readline()
        if first.startswith("{"):
            raise HolecardError("bad_option", "Choose one of its games, as in --number 1.")
        write_results(chain([first], lines), sys.stdout, as_json=as_json)
