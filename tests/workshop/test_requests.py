import json
import re
from contextlib import closing

import pytest

from holecard.agent_files.agent_files import AgentFiles
from holecard.grading.assignment_keys import assignment_from_keys
from holecard.grading.grader import Grader
from holecard.league.schedule import shape
from holecard.poker import Card, Hand, PokerAgent, View
from holecard.poker.agents import BY_NAME
from holecard.poker.variants import PRESETS, read_variant
from holecard.sandbox.runner.launcher import RunOptions
from support.machine import ROOT, holecard
from support.workshop import Python, source

CALLER = source("return STAY")


def starter(server, game):
    variant = game if isinstance(game, str) else json.dumps(game)
    return server.get("/api/workshop/starter", params={"variant": variant}).json()["source"]


def test_a_match_gives_everyone_the_same_cards_and_its_standings_follow_from_its_games():
    python = Python()
    match = python.play(CALLER)
    assert [game["number"] for game in match["games"]] == list(range(1, 73))
    standings = python.ask("standings", names=match["plan"]["names"], blocks=match["totals"], retired=None)
    own = next(one for one in standings if one["seat"] == 0)
    assert sum(game["chips"][0] for game in match["games"][17::18]) == round(own["per_100"] * 0.72)
    assert own["skill_interval"][0] < own["skill"] < own["skill_interval"][1]
    assert [one["skill"] for one in standings] == sorted((one["skill"] for one in standings), reverse=True)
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


@pytest.mark.parametrize(
    ("text", "line", "when", "advice"),
    [
        (CALLER.replace("self, view", "view"), 4, "in game 1, preflop", "def decide(self, view):"),
        (CALLER + "    def __init__(self, name): ...", 6, "", "with no arguments"),
        (source("return CALL"), 5, "in game 1, preflop", "STAY, which checks or calls"),
        (CALLER + "    def remember(self, hand):\n        hand.nett", 7, "in remember, after game 1", "spelling"),
    ],
)
def test_the_workshop_and_check_give_the_same_advice(text, line, when, advice, tmp_path):
    problem = Python().play(text, opponents=["AlwaysStay"], games=24)["problems"][0]
    assert (problem["line"], problem["when"]) == (line, when)
    assert advice in problem["advice"]
    (tmp_path / "mine.py").write_text(text)
    assert problem["advice"] in holecard("check", tmp_path / "mine.py").stdout


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        (source("return 'call'"), "without quotes"),
        (source("return STAY", top="from holecard.poker import CHECK"), "STAY, which checks or calls"),
        (source("return STAY if view.equity > 0.5 else FOLD"), "Check the brackets"),
        (source("return self.best(view)") + "    def best(view): ...", "first parameter is self"),
        (CALLER + "    def remember(hand): ...", "def remember(self, hand):"),
        (source("return Odds()", top="Odds = type('Odds', (), {'__init__': lambda self, x: None})"), "wrong arguments"),
    ],
)
def test_advice_fits_the_mistake(text, advice):
    assert advice in Python().play(text, opponents=["AlwaysStay"], games=4)["problems"][0]["advice"]


@pytest.mark.parametrize(("games", "memory", "longest"), [(1000, None, shape(5000, 2).deals), (10, 120, 120)])
def test_memory_lasts_as_long_as_in_a_league_or_as_asked(games, memory, longest):
    counter = CALLER + "    seen = 0\n    def remember(self, hand):\n        self.seen += 1\n        print(self.seen)"
    match = Python().play(counter, opponents=["AlwaysFold"], games=games, memory=memory)
    assert max(int(game["prints"]["-1"].split()[-1]) for game in match["games"]) == longest == match["plan"]["memory"]


def test_prints_are_kept_with_their_decision_within_a_bound():
    python = Python()
    match = python.play(
        source("print(view.round, 'x' * 5000)", "return STAY"), opponents=["AlwaysStay"], games=200, memory=50
    )
    first = match["games"][0]
    decisions = python.ask("replay", line=first["line"])["decisions"]
    assert [one["round"] for one in decisions] == ["preflop", "flop", "turn", "river"]
    assert all(f"[game 1, agent.py line 5] {one['round']}" in first["prints"][str(one["moment"])] for one in decisions)
    assert sum(len(text) for game in match["games"] for text in game["prints"].values()) == 1_000_000
    assert match["bytes_left_out"] > 600_000


def test_two_drafts_are_compared_on_the_same_deals():
    python = Python()

    def compare(text):
        old, new = (python.play(one, opponents=["Random"]) for one in (CALLER, text))
        return python.ask("compare", plan=new["plan"], labels=["A", "B"], blocks=[old["totals"], new["totals"]])

    assert compare(CALLER + "# Only a comment.").startswith("There is no difference: B and A")
    assert "95% interval" in compare(source("return FOLD if view.to_call and view.equity() < 0.5 else STAY"))


def test_a_challenge_cannot_be_dealt_again_by_changing_the_layout():
    def seed(text):
        return Python().play(text, opponents=["Rock"], games=1, seed="code")["plan"]["seed"]

    assert seed(CALLER) == seed(f"\n{CALLER}  # Again.") != seed(source("return FOLD"))


@pytest.mark.parametrize("game", [*PRESETS, {"name": "three-card", "hole_cards": 3, "must_use": 2, "seats": 3}])
def test_the_starter_plays_and_is_replayed_in_every_variant(server, game):
    python, variant = Python(), read_variant(game)
    match = python.play(starter(server, game), game, games=12)
    assert (match["problems"], len(match["plan"]["names"])) == ([], variant.usual_seats)
    frames = python.ask("replay", line=match["games"][0]["line"])["frames"]
    assert {len(seat["cards"]) for seat in frames[1]["seats"]} == {variant.hole_cards}


def test_a_small_games_starter_has_the_exact_exploitability_that_the_command_gives(server, tmp_path):
    (tmp_path / "mine.py").write_text(text := starter(server, "kuhn"))
    score = Python().ask("exploitability", source=text, game="kuhn")
    assert score == json.loads(holecard("exploitability", tmp_path / "mine.py", "--game", "kuhn", "--json").stdout)
    assert (score["exact"], score["exploitability"] > 0.05, len(score["costliest"]) > 0) == (True, True, True)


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


@pytest.mark.parametrize(
    ("body", "goal", "lines"),
    [
        ("return random.choice([STAY, FOLD])", {"opponents": ["Random"], "skill": 1}, []),
        ("return STAY", {"exploitability": 0.4}, []),
        ("return STAY", {}, []),
        ("1 / 0", {}, [5]),
    ],
)
def test_a_goal_gives_the_result_that_a_class_gives(body, goal, lines, tmp_path):
    (tmp_path / "agent.py").write_text(text := source(body, top="import random"))
    keys = {"title": "T", "game": "kuhn", "games": 80, "memory": 5, "goals": [{"name": "G", "points": 3, **goal}]}
    python, assignment = Python(), assignment_from_keys(keys)
    python.ask("begin_goal", source=text, assignment=keys, seed=1)
    while "result" not in (step := python.ask("advance")):
        assert 0 < step["share"] <= 1
    files = AgentFiles("Ann", "agent.py", tmp_path, "agent.py", ("agent.py",))
    with closing(Grader(assignment, RunOptions.here(trusted=True), 1)) as grader:
        graded = grader.grade_goal(files, assignment.goals[0], 1)
    assert (step["result"]["met"], step["result"]["summary"]) == (graded.met, graded.summary)
    assert [problem["line"] for problem in step["problems"]] == lines
