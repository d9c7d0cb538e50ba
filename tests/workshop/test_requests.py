import json
import re

import pytest

from holecard.poker import Card, Hand, PokerAgent, View
from holecard.poker.agents import BY_NAME
from support.machine import ROOT
from support.workshop import Python, source

CALLER = source("return STAY")


def test_a_match_gives_everyone_the_same_cards_and_its_chart_ends_at_the_standings():
    match = Python().play(CALLER)
    assert [game["number"] for game in match["games"]] == list(range(1, 73))
    own = next(one for one in match["standings"] if one["agent"] == "Your agent")
    assert match["chart"]["chips"][0][-1] == sum(game["net"] for game in match["games"]) == round(own["per_100"] * 0.72)
    assert own["skill_interval"][0] < own["skill"] < own["skill_interval"][1]
    held = {}
    for game in match["games"]:
        for seat in json.loads(game["line"])["seats"]:
            held.setdefault(seat["agent"], []).append(seat["cards"])
    assert len({str(sorted(cards)) for cards in held.values()}) == 1


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (source("if view.pot > 3", "    return STAY"), 5, "missing colon"),
        (source("x = 1", "return view.potz"), 6, "Check the spelling"),
        (source("return STAY if view.board[0].rank > 9 else FOLD"), 5, "empty before the flop"),
        (source("view.pot"), 4, "Is a return missing?"),
        (source("return STAY", top="import pandas"), 2, "Python's own modules"),
        (source("return STAY if self.cards[0].rank == 'A' else FOLD"), 5, "14"),
        ("print('hello')", None, "no subclass of PokerAgent"),
    ],
)
def test_a_problem_has_its_line_and_words_to_act_on(text, line, words):
    problem = Python().play(text, opponents=["AlwaysStay"], games=24)["problems"][0]
    assert (problem["line"], words in f"{problem['message']} {problem['advice']}") == (line, True), problem


def test_prints_are_kept_with_their_decision_within_a_bound():
    python = Python()
    match = python.play(source("print(view.round, 'x' * 5000)", "return STAY"), opponents=["AlwaysStay"], games=48)
    first = match["games"][0]
    decisions = python.ask("replay", line=first["line"])["decisions"]
    assert [one["round"] for one in decisions] == ["preflop", "flop", "turn", "river"]
    assert all(f"[game 1, agent.py line 5] {one['round']}" in first["prints"][str(one["moment"])] for one in decisions)
    assert sum(len(text) for game in match["games"] for text in game["prints"].values()) == 300_000
    assert match["bytes_left_out"] > 600_000


def test_two_drafts_are_compared_on_the_same_deals():
    python = Python()
    for text in (CALLER, CALLER + "# Only a comment."):
        python.play(text, opponents=["Random"])
    assert python.ask("compare")["verdict"] == "same"
    python.play(source("return FOLD if view.to_call and view.equity() < 0.5 else STAY"), opponents=["Random"])
    assert python.ask("compare")["difference"] != 0


def test_a_challenge_cannot_be_dealt_again_by_changing_the_layout():
    def seed(text):
        return Python().ask("start", source=text, game="one-chip", opponents=["Rock"], games=10, seed="code")

    assert seed(CALLER) == seed(f"\n{CALLER}  # Again.") != seed(source("return FOLD"))


def test_every_example_plays_as_a_file(server):
    setup = server.get("/api/workshop").json()
    assert [agent["name"] for agent in setup["agents"]] == list(BY_NAME)
    for text in (setup["starter"], *(agent["source"] for agent in setup["agents"])):
        match = Python().play(text, game="no-limit", opponents=["Random"], games=4)
        assert (match["problems"], len(match["games"])) == ([], 4), text


def test_the_reference_and_the_rungs_name_what_there_is():
    names = json.loads((ROOT / "static/js/workshop/write/names.json").read_text(encoding="utf-8"))
    listed = {owner: {name.partition("(")[0] for name in entries} for owner, entries in names.items()}
    assert listed["view"] == {name for name in dir(View) if not name.startswith("_")} - {"setup"}
    for owner, thing in (("hand", Hand), ("self", PokerAgent), ("card", Card("AS"))):
        assert listed[owner] <= set(dir(thing))
    climb = (ROOT / "static/js/workshop/run/Climb.js").read_text(encoding="utf-8")
    assert set(re.findall(r'"(\w+)"', re.search(r"RUNGS = \[(.*?)\]", climb, re.S)[1])) == set(BY_NAME) - {"AlwaysFold"}
