"""Brings a snapshot of an older format up to date as it is read. No other code knows that there were older ones.

To change a stored form by more than a new field with a default, edit the JSON in the last step. If a release has
written `FORMAT`, add a step instead.
"""

from collections import Counter
from typing import Any

import msgspec

from holecard.rooms.store import Reader, StoreDamaged, decode_stored

Json = dict[str, Any]


def _to_format_2(room: Json, table: Json, history: Reader) -> None:
    if room["host"] != room["owner"] and room.get("stand_in_since") is None:
        # Nobody knows for how long they have stood in, so the role passes on afresh.
        room["host"], room["host_due"] = room["owner"], None
    if password := room.get("password"):
        # The first release hashed it as it was typed and the second trimmed it, and a hash does not say which.
        room["password"] = password.replace("scrypt", "scrypt-spaced", 1)
    match room["game"]:
        case "class":
            room["by_teacher"] = True
            _to_one_assignment(table)
        case "poker":
            plan = table["plan"] = table.pop("terms")
            files = plan.get("files", {})
            # Only a teacher could seat hand-ins, whose addresses have a slash.
            room["by_teacher"] = any("/" in file for file in files.values())
            # The first release stored only an agent's name.
            plan["files"] = {name: files.get(name, f"name/{name}") for name in plan.pop("from_folder")}
        case "holdem":
            table["night"] = {"first_hand": _first_hand_of_ledger(table, history)}
            # These could quote an agent's file.
            room["announcements"] = [
                one | {"text": "An agent cannot play."} if one["kind"] == "agent_failed" else one
                for one in room["announcements"]
            ]
            for seat in table["seating"]["seats"]:
                if seat.get("error"):
                    seat["error"] = "It did not load, or was retired."


def _first_hand_of_ledger(table: Json, history: Reader) -> int:
    """The first after the latest rematch, which was not noted.

    The levels begin there too, unless a cash game's stakes have changed since. Then it is the earliest hand from which
    the results add up to the ledger.
    """
    first: int = table["first_level"]
    if first == 1 or table["last"] is None or table["options"]["format"] == "tournament":
        return first
    everyone = table["seating"]["seats"] + table["seating"]["former"]
    nets = Counter({one["member"]: one["chips"] - one["bought"] for one in everyone})
    for item in reversed(history("hand", 0, table["deck"]["deck"])):
        hand = decode_stored(item.body, Json)
        member = {seat: member for member, seat in hand["seats"].items()}
        for action in hand["line"]["actions"]:
            nets[member[action["seat"]]] += action["paid"]
        for payout in hand["line"]["payouts"]:
            nets[member[payout["seat"]]] -= payout["chips"]
        if not any(nets.values()):
            first = min(first, item.number)
    return first


def _to_one_assignment(table: Json) -> None:
    def take(source: Json, keys: str) -> Json:
        return {key: source.pop(key) for key in keys.split() if key in source}

    of_work = "versions checked working waiting_since stored_bytes handed_in_at"
    works = {str(student["number"]): take(student, of_work) for student in table["students"]}
    first = take(table, "options queue runs_made ladder run_error next_run_at changed_since_run finals")
    first["handed_in"] = sum(bool(work.get("versions")) for work in works.values())
    table["assignments"] = [first | {"terms": take(table, "deadline_at"), "works": works}]


_STEPS = (_to_format_2,)
FORMAT = len(_STEPS) + 1


def upgraded(stored: bytes, history: Reader) -> bytes:
    snapshot = decode_stored(stored, Json)
    try:
        for step in _STEPS[snapshot["format"] - 1 :]:
            step(snapshot["room"], snapshot["table"], history)
    except (KeyError, TypeError, AttributeError) as error:
        raise StoreDamaged(f"a stored room cannot be read: {error!r}") from error
    return msgspec.json.encode(snapshot | {"format": FORMAT})
