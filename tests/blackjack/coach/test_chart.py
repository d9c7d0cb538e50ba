from holecard.blackjack import HouseRules
from holecard.blackjack.coach import strategy_chart
from support.blackjack_rounds import casino

LETTERS = {"hit": "H", "stand": "S", "double": "D", "split": "P", "surrender": "R"}


def table(chart, name, field="moves"):
    return {row["hand"]: "".join(LETTERS[move] for move in row[field]) for row in chart[name]}


def test_six_decks_give_the_well_known_basic_strategy():
    chart = strategy_chart(casino(surrender=True))
    assert chart["up"] == ["2", "3", "4", "5", "6", "7", "8", "9", "10", "A"]
    assert table(chart, "hard") == {
        **dict.fromkeys(["5", "6", "7", "8"], "HHHHHHHHHH"),
        "9": "HDDDDHHHHH",
        "10": "DDDDDDDDHH",
        "11": "DDDDDDDDDH",
        "12": "HHSSSHHHHH",
        **dict.fromkeys(["13", "14"], "SSSSSHHHHH"),
        "15": "SSSSSHHHRH",
        "16": "SSSSSHHRRR",
        **dict.fromkeys(["17", "18", "19"], "SSSSSSSSSS"),
    }
    assert table(chart, "soft") == {
        **dict.fromkeys(["A 2", "A 3"], "HHHDDHHHHH"),
        **dict.fromkeys(["A 4", "A 5"], "HHDDDHHHHH"),
        "A 6": "HDDDDHHHHH",
        "A 7": "SDDDDSSHHH",
        **dict.fromkeys(["A 8", "A 9"], "SSSSSSSSSS"),
    }
    assert table(chart, "soft", "otherwise")["A 7"] == "SSSSSSSHHH"
    assert table(chart, "pairs") == {
        **dict.fromkeys(["2 2", "3 3", "7 7"], "PPPPPPHHHH"),
        "4 4": "HHHPPHHHHH",
        "5 5": "DDDDDDDDHH",
        "6 6": "PPPPPHHHHH",
        "9 9": "PPPPPSPPSS",
        "10 10": "SSSSSSSSSS",
        **dict.fromkeys(["8 8", "A A"], "PPPPPPPPPP"),
    }


def test_the_chart_follows_the_tables_rules():
    chart = strategy_chart(casino(hit_soft_17=True, double_after_split=False))
    assert table(chart, "hard")["11"] == "DDDDDDDDDD"
    assert table(chart, "hard")["16"] == "SSSSSHHHHH"
    assert table(chart, "soft")["A 8"] == "SSSSDSSSSS"
    assert table(chart, "pairs")["4 4"] == "HHHHHHHHHH"


def test_a_classic_chart_has_only_hit_and_stand_and_counts_pairs_as_totals():
    chart = strategy_chart(HouseRules())
    hard, soft = table(chart, "hard"), table(chart, "soft")
    assert (list(hard), soft["A A"], chart["pairs"]) == ([str(total) for total in range(4, 21)], "H" * 10, [])
    assert set("".join([*hard.values(), *soft.values()])) == {"H", "S"}
