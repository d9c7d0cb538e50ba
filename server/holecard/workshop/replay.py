"""One game of a match: its frames, and what the draft saw at each of its decisions."""

import json
from typing import Any

from holecard.poker.engine.record import Record
from holecard.poker.frames.builder import build_frames
from holecard.poker.frames.frame import SeatShown
from holecard.poker.game import View, decisions
from holecard.workshop.draft import NAME


def replay(line: str) -> dict[str, Any]:
    record = Record.from_dict(json.loads(line))
    seats = [SeatShown(seat.seat, seat.agent, seat.chips) for seat in record.seats]
    frames = build_frames(record, seats, hidden=False)
    moves = [frame.frame for frame in frames if frame.event == "move"]
    faults = {fault.action: fault.message for fault in record.faults}
    own = [
        {
            "frame": frame - 1,
            "moment": len(view.actions),
            "round": view.round,
            "saw": _seen(view),
            "move": repr(action.as_move()),
            "fault": faults.get(len(view.actions)),
        }
        for frame, (view, action) in zip(moves, decisions(record), strict=True)
        if action.agent == NAME
    ]
    return {"frames": frames, "decisions": own}


def _seen(view: View) -> dict[str, str]:
    """By the name that follows `view.`"""
    seen = {"cards": " ".join(map(str, view.cards)), "board": " ".join(map(str, view.board)) or "none"}
    numbers = ["pot", "to_call", "chips", "opponents", *(["min_raise", "max_raise"] if view.can_raise else [])]
    seen |= {name: str(getattr(view, name)) for name in numbers}
    return seen | {"category": str(view.category), "equity()": f"{view.equity():.3f}"}
