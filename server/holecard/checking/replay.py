"""Finds a game in hands.jsonl, tells it, and puts its decisions to an agent again."""

import io
import json
import sys
import traceback
from bdb import BdbQuit
from collections.abc import Iterator
from contextlib import redirect_stderr, redirect_stdout, suppress
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from holecard.agent_files.discovery import agent_files_for
from holecard.decoding import open_text
from holecard.errors import HolecardError, quoted
from holecard.poker.agent import PokerAgent
from holecard.poker.agents import BY_NAME
from holecard.poker.engine.legality import legal_move
from holecard.poker.engine.record import Record
from holecard.poker.faults import describe
from holecard.poker.frames.narration import transcript
from holecard.poker.game import View, decisions
from holecard.poker.moves import Move
from holecard.poker.seat import ask, seed_after, tell
from holecard.sandbox.child.seeding import seed_globals
from holecard.sandbox.runner.local_agent import load_here
from holecard.text import counted, listed, printable

_NOT_A_GAME = (ValueError, OverflowError, LookupError, TypeError, AttributeError, RecursionError)


class _SavedGame(NamedTuple):
    number: int
    """As in reports and logs."""
    record: Record
    """Its own number is the one that the agents saw."""
    seeds: dict[int, str]


def replay_game(file: Path, number: int, agent_file: Path | None, seat: str | None, *, fresh: bool) -> None:
    """Unless it is to be `fresh`, the agent first sees the earlier games that it had seen then."""
    file = file.absolute()
    index, game = _find(file, number)
    story = transcript(game.record._replace(setup=game.record.setup._replace(number=game.number)))
    if agent_file is None:
        print(story, end="")
        return
    entry = agent_files_for(agent_file)
    name = _seat_name(game.record, seat, entry.name)
    agent = load_here(entry)
    if not fresh:
        for line, text in islice(_lines(file), max(index - game.record.number + 1, 0), index):
            _play_silently(agent, name, _read(line, text))
    print(story, end="")
    print(printable(f"{entry.file} in the seat of {name}:"), flush=True)
    asked = changed = 0
    for view, then in _own_decisions(game, name):
        board = f", board {' '.join(view.board)}" if view.board else ""
        print(f"  {view.round}: {' '.join(view.cards)}{board}, pot {view.pot:,}, {view.to_call:,} to stay", flush=True)
        try:
            now = repr(legal_move(_ask(agent, view, game.seeds), view.min_raise, view.max_raise, view))
        except (Exception, SystemExit) as error:
            if isinstance(error, BdbQuit):
                raise KeyboardInterrupt from None
            traceback.print_exception(error, limit=-5, file=sys.stdout)
            now = f"a fault: {describe(error)}"
        print(printable(f"    then {then!r}, now {now}{'' if now == repr(then) else '  <- changed'}"))
        asked, changed = asked + 1, changed + (now != repr(then))
    print(f"{counted(asked, 'decision')}, {changed:,} changed.")
    if not game.seeds:
        print("This file holds no seeds, so self.random gives other numbers than it did in the game.")


def _lines(file: Path) -> Iterator[tuple[int, str]]:
    with open_text(file) as lines:
        yield from ((number, text) for number, text in enumerate(lines, 1) if text.strip("\x1a \t\n"))


def _find(file: Path, number: int) -> tuple[int, _SavedGame]:
    """The game, and how many come before it in the file."""
    games = 0
    for line, text in _lines(file):
        # Reading only the number makes a long file quick to pass through.
        with suppress(*_NOT_A_GAME):
            if _number(json.loads(text)) != number:
                games += 1
                continue
        return games, _read(line, text)
    raise HolecardError("unknown_game", f"There is no game {number}. The file holds {counted(games, 'game')}.")


def _number(data: dict[str, Any]) -> int:
    return int(data.get("overall_number", data["number"]))


def _read(line: int, text: str) -> _SavedGame:
    try:
        data = json.loads(text)
        record = Record.from_dict({**data, "number": data.get("view_number", data["number"])})
        list(decisions(record))
        return _SavedGame(_number(data), record, {row["seat"]: row["seed"] for row in data["seats"] if "seed" in row})
    except _NOT_A_GAME:
        reason = f"Line {line:,} is not a game. Use the hands.jsonl that --out or a room's page gave you, unchanged."
        raise HolecardError("bad_file", reason) from None


def _seat_name(record: Record, asked: str | None, agent_name: str) -> str:
    names = record.setup.names
    if matching := [name for name in names if name.casefold() == (asked or agent_name).casefold()]:
        return matching[0]
    from_files = [name for name in names if name.rstrip("0123456789 ") not in BY_NAME]
    if asked is None and len(from_files) == 1:
        return from_files[0]
    reason = f"Nobody called {quoted(asked or agent_name)} is in this game. Name a player with --seat: {listed(names)}."
    raise HolecardError("bad_seat", reason)


def _own_decisions(game: _SavedGame, name: str) -> Iterator[tuple[View, Move]]:
    return ((view, action.as_move()) for view, action in decisions(game.record) if action.agent == name)


def _ask(agent: PokerAgent, view: View, seeds: dict[int, str]) -> Move:
    seed = seeds.get(view.seat, f"game {view.number}")
    seed_globals(f"{seed}/{len(view.actions)}")
    return ask(agent, view, seed)


def _play_silently(agent: PokerAgent, name: str, game: _SavedGame) -> None:
    """An earlier game, for the agent's memory: its prints, breakpoints and faults are left out."""
    if name not in game.record.setup.names:
        return
    hand = game.record.hands()[game.record.setup.names.index(name)]
    hook, sys.breakpointhook = sys.breakpointhook, lambda *_, **__: None
    with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
        for view, _ in _own_decisions(game, name):
            with suppress(Exception, SystemExit):
                _ask(agent, view, game.seeds)
        seed = seed_after(game.seeds.get(hand.seat, ""))
        seed_globals(f"{seed}/")
        with suppress(Exception, SystemExit):
            tell(agent, hand, seed)
    sys.breakpointhook = hook
