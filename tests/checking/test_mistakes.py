import textwrap

import pytest

from holecard.checking.mistakes import find_mistakes
from support.agent_files import source
from support.machine import ROOT


def mistakes(code, top=""):
    return find_mistakes({"mine.py": source(code, top=textwrap.dedent(top))})


@pytest.mark.parametrize(
    ("code", "advice"),
    [
        ('view.round == "pre-flop"', 'Write "preflop" in place of "pre-flop"'),
        ('"Flop" != view.round', "is always true. A round is"),
        ("view.round == 0", '"preflop", "flop"'),
        ('view.round in ("pre_flop", "flop")', "has a choice that never matches"),
        ('view.round.upper() == "flop"', '"PREFLOP"'),
        ('view.round.startswith("pre-")', "never finds"),
        ('view.game == "nolimit"', 'Write "no-limit"'),
        ('view.cards[0].rank == "A"', "Write 14"),
        ("view.cards[0].rank == 1", "Write 14"),
        ('view.cards[1].rank in ["K", "Q"]', "Write 13"),
        ('str(view.cards[0].rank) == "A"', '"14"'),
        ('"A" in [card.rank for card in view.cards]', "Write 14"),
        ('[c.rank for c in view.cards + view.board].count("10")', "Write 10"),
        ('max(c.rank for c in self.cards) == "ace"', "Write 14"),
        ('{"A": 4, "K": 3}.get(view.cards[0].rank, 0)', "Write 14"),
        ('view.cards[0].suit == "h"', 'Write "H"'),
        ('view.cards[0].suit == "hearts"', 'Write "H"'),
        ('view.cards[0].suit in "hd"', "A suit is"),
        ('view.cards[0][0] == "T"', "values such as"),
        ('"Ah" in view.cards', 'Write "AH"'),
        ('"TS" in view.board', 'Write "10S"'),
        ('"A" in view.cards', "card.rank"),
        ('view.cards == ["AS", "AH"]', "A tuple never equals a list"),
        ('view.cards == "AA"', "use `in`"),
        ("view.board == []", "A tuple never equals a list"),
        ("view.board is None", "`not` for none"),
        ('view.category == "pair"', "Write Category.PAIR"),
        ('view.category in ("Two Pair", "FLUSH")', "Write Category.TWO_PAIR"),
        ('view.category.name == "pair"', '"PAIR"'),
        ("view.category == Draw.FLUSH", "A category is"),
        ('"flush" in view.draws', "Write Draw.FLUSH"),
        ("Category.FLUSH in view.draws", "Write Draw.FLUSH"),
        ("view.draws == Draw.FLUSH", "use `in`"),
        ('view.draws & {"gutshot"}', "Write Draw.GUTSHOT"),
        ("any(a.move == FOLD for a in view.actions)", 'Write "fold" in place of FOLD'),
        ("view.actions[-1].move is STAY", 'Write "stay"'),
        ("view.actions[-1].move == raise_to(4)", 'Write "raise"'),
        ('view.actions[-1].move in ("call", "check")', 'Write "stay"'),
        ("FOLD in view.actions", "action.move"),
        ('view.position == "button"', "whole number"),
        ("view.equity() > 60", "60% is 0.6"),
        ('high, low = view.cards\nfound = high.rank == "A"', "Write 14"),
        ('one, two = view.cards[0].rank, view.round\nfound = one == "K"', "Write 13"),
        ('ranks = []\nfor card in view.cards:\n    ranks.append(card.rank)\nfound = "Q" in ranks', "Write 12"),
        ('self.street = view.round\nfound = self.street == "River"', 'Write "river"'),
        ('match view.category:\n    case "pair" | 2: pass', "never matches"),
    ],
)
def test_a_comparison_that_is_never_true_is_quoted_with_what_to_write(code, advice):
    [mistake] = mistakes(code)
    assert advice in mistake.advice
    assert mistake.code in source(code).splitlines()[mistake.line - 1]


def test_it_is_followed_through_constants_and_functions():
    top = """
    GOOD = "A K Q".split()
    def is_good(rank):
        return rank in GOOD
    def made(view):
        return view.category
    """
    found = mistakes('return is_good(view.cards[0].rank) or made(view) == "flush"', top)
    assert [mistake.code for mistake in found] == ["rank in GOOD", 'made(view) == "flush"']


@pytest.mark.parametrize(
    "code",
    [
        'view.round == "preflop" and view.game not in ("one-chip", "omaha", "three-card") and view.round[:3] == "pre"',
        'view.cards[0].rank in (14, 13) and view.cards[0].suit.lower() == "h" and "AS" in view.cards',
        'view.cards[0][0] == "A" and view.cards[0].endswith("S") and view.cards[0].suit in "HD"',
        'view.category == 1 or view.category >= Category.PAIR or str(view.category) == "pair"',
        '"pair" in str(view.category) or "flush draw" in view.draws or Draw.FLUSH in view.draws',
        "view.board == () or view.draws == set() or view.cards[0].rank == view.cards[1].rank",
        "view.position == 3 or view.to_call == view.chips or view.equity() == 0.3 or view.equity() * 100 > 60",
        'view.actions[-1].move == FOLD.kind or sorted(view.cards) == ["AH", "AS"] or view.pot > 60',
        "move = FOLD\nif view.pot:\n    move = STAY\nfound = move == FOLD or move is STAY",
        'last = None\nfor action in view.actions:\n    found = last is None or last == "fold"\n    last = action.move',
        'seen = ["x"]\nseen.extend(os.listdir())\nfound = view.round in seen',
        'counts = {"all": 0}\ncounts[view.round] = 1\nfound = counts.get(view.round)',
        'rank = view.cards[0].rank\nrank = NAMES[rank]\nfound = rank == "A"',
        'self.round = "start"\nfound = self.round == "start"',
        "limit = 60\nlimit /= 100\nfound = view.equity() > limit",
        'open("table.json").read(), open("a", "rb"), open("w")',
    ],
)
def test_sound_code_gets_no_note(code):
    assert mistakes(code) == []


def test_an_authors_own_class_may_use_the_same_names():
    helper = "class Mine:\n    def __init__(self):\n        self.rank = 'A'"
    assert find_mistakes({"mine.py": source('helper.Mine().rank == "A"'), "helper.py": helper}) == []


def test_our_own_agents_and_engine_get_no_note():
    files = list((ROOT / "server/holecard/poker/agents").rglob("*.py"))
    assert len(files) > 10
    assert find_mistakes({str(file): file.read_text("utf-8") for file in files}) == []


@pytest.mark.parametrize(
    "code",
    ['open("notes.txt", "a")', 'open(name, mode="wb")', 'path.open("w")', 'path.write_text("x")', 'np.save("w", w)'],
)
def test_a_write_that_would_be_thrown_away_is_quoted(code):
    assert ["thrown away" in mistake.advice for mistake in mistakes(code)] == [True]


def test_a_training_script_in_the_same_file_may_write_and_start_processes():
    top = """
    from multiprocessing import Pool
    def train():
        Pool().map(print, [open("model", "wb")])
    if __name__ == "__main__":
        train()
    """
    assert mistakes("return STAY", top) == []
    assert ["plain loop" in mistake.advice for mistake in mistakes("train()", top)] == [True, False]
