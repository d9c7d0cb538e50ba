import json
from itertools import combinations
from random import Random

import pytest
from msgspec.structs import replace

from holecard.cli.main import run
from holecard.poker import STAY, Game, PokerMaster, raise_to
from holecard.poker.engine.record import Record
from holecard.poker.variants import PRESETS
from holecard.poker.wire import hand_from_wire, hand_to_wire, view_from_wire, view_to_wire
from support.agent_files import agent, by_name, league, write
from support.machine import holecard
from support.poker import Wild
from support.variants import random_variants


@pytest.mark.parametrize("preset", PRESETS.values(), ids=PRESETS)
def test_the_same_rules_under_another_name_play_and_pay_the_same(preset):
    def games(variant):
        seats = variant.usual_seats
        lines = [game.to_dict() for game in PokerMaster(seats, 30, 40, [Wild] * seats, seed=1, game=variant).play()]
        return [{**line, "game": None, "variant": None} for line in lines]

    assert games(replace(preset, name="another")) == games(preset)


def test_any_variant_keeps_its_chips_and_survives_records_and_the_wire():
    random = Random(1)
    for variant in random_variants(60):
        agents = [Wild() for _ in range(random.randint(2, variant.most_seats))]
        master = PokerMaster(len(agents), 25, 5, agents, seed=1, game=variant)
        for record in master.play():
            cards = [*sum(record.holes, ()), *record.board]
            assert len(set(cards)) == len(cards) and set(cards) <= set(variant.deck)
            assert sum(record.paid) == sum(record.won) and not record.faults
            assert {action.round for action in record.actions} <= set(variant.rounds)
            assert Record.from_dict(json.loads(json.dumps(record.to_dict()))) == record
        report = master.report()
        assert type(report).from_dict(json.loads(json.dumps(report.to_dict()))) == report
        for seated in agents:
            for view in seated.views[:3]:
                assert view_from_wire(json.loads(json.dumps(view_to_wire(view, "")))) == view
                assert view.sample_game(random).view() == view
            assert hand_from_wire(hand_to_wire(seated.hands[0], "")) == seated.hands[0]


def test_a_limits_bets_grow_with_the_blinds_and_its_cap_is_given_as_the_reason():
    game = Game([500, 500], "limit", blinds=(5, 10))
    for bet in (20, 30, 40, 50):
        assert (game.view().min_raise, game.view().max_raise) == (bet, bet)
        game.play(raise_to(bet))
    with pytest.raises(ValueError, match="this round has had all its raises"):
        game.play(raise_to(60))
    for _ in range(3):
        game.play(STAY)
    assert (game.view().round, game.view().min_raise) == ("turn", 20)


def test_a_small_deck_is_shuffled_evenly():
    deals = [Game([9, 9], "kuhn", seed=seed).view().cards[0] for seed in range(3_000)]
    assert all(abs(deals.count(card) - 1_000) < 80 for card in PRESETS["kuhn"].deck)


def slow_merit(variant, cards):
    """Of five cards or fewer, straight from the rules. The higher, the better."""
    order = ["23456789TJQKA".index(rank) + 2 for rank in variant.ranks]
    ranks = [card.rank for card in cards]
    ranks = sorted(ranks, key=lambda rank: (ranks.count(rank), rank), reverse=True)
    shape = [*sorted(map(ranks.count, set(ranks)), reverse=True), 0]
    category = {4: 7, 3: 6 if shape[1] == 2 else 3, 2: 2 if shape[1] == 2 else 1, 1: 0}[shape[0]]
    if len(set(ranks)) == 5:
        line = [14] * (14 in order) + order
        runs = [line[low : low + 5] for low in range(len(line) - 4) if set(line[low : low + 5]) == set(ranks)]
        flush = len({card.suit for card in cards}) == 1
        category = 8 if runs and flush else 5 if flush else 4 if runs else 0
        ranks = runs[-1][-1:] if runs else ranks
    return 6.5 if category == 5 and variant.flush_beats_full_house else category, ranks, category


def test_any_variants_hands_rank_as_by_trying_every_choice_of_cards():
    random, categories = Random(2), set()
    for variant in (*PRESETS.values(), *random_variants(60)):
        ranking, judged = variant.ranking, []
        for _ in range(25):
            cards = random.sample(variant.deck, variant.cards_dealt(1))
            hole, board = cards[: variant.hole_cards], cards[variant.hole_cards :]
            size = min(5, (variant.must_use or len(hole)) + len(board))
            hands = [h for h in combinations(cards, size) if variant.must_use in (None, len(set(h) & set(hole)))]
            merit = max(slow_merit(variant, hand) for hand in hands)
            assert slow_merit(variant, ranking.best(hole, board)) == merit
            assert ranking.category(hole, board) == merit[2]
            judged.append((ranking.strength(hole, board), merit))
            categories.add(merit[2])
        for (one, its_merit), (other, their_merit) in combinations(judged, 2):
            assert (one < other, one == other) == (its_merit > their_merit, its_merit == their_merit)
    assert len(categories) == 9


def test_a_variant_that_exists_only_here_goes_through_every_command(tmp_path, capsys):
    keys = 'hole_cards = 3\nmust_use = 1\nboard = [2, 2]\nbetting = "limit"\nbets = [3, 3, 7]\nblinds = []\nante = 2\n'
    game = ["--game", str(write(tmp_path / "twist.toml", f'{keys}ranks = "9TJQKA"\nsuits = 3\n'))]
    sees = "assert (len(view.cards), view.game, view.variant.bets) == (3, 'twist', (3, 3, 7))"
    remembers = "assert hand.variant.ante == 2"
    bold = agent(
        tmp_path / "class/bold.py", f"{sees}\nreturn raise_to(view.max_raise) if view.can_raise else STAY", remembers
    )
    agent(tmp_path / "class/timid.py", "return FOLD")
    assert run(["new-agent", str(tmp_path / "class/starter.py"), *game]) == 0
    assert "tournament 4 200 1000" in capsys.readouterr().out

    out = tmp_path / "out"
    report = league(tmp_path / "class", *game, "--games", 48, "--seed", 1, "--jobs", 1, "--out", out)
    standings = by_name(report)
    assert (report["game"], report["variant"]["bets"]) == ("twist", [3, 3, 7])
    assert not any(row["faults"] for row in standings.values())
    assert standings["timid"]["per_100"] < 0
    assert "twist league" in (out / "report.html").read_text(encoding="utf-8")
    assert not (out / "hands.phhs").exists()

    assert (
        run(["tournament", "4", "900", "5", "--seed", "1", *game, "--agent", str(bold), "--trusted", "--out", str(out)])
        == 0
    )
    assert run(["compare", "Random", "AlwaysStay", *game, "--games", "32", "--jobs", "1"]) == 0
    assert run(["check", str(bold), *game]) == 0
    assert "twist, 5 games" in capsys.readouterr().out
    (tmp_path / "twist.toml").unlink()
    replayed = holecard("replay", out / "hands.jsonl", "--number", 2, "--agent", bold)
    assert replayed.stdout.endswith(", 0 changed.\n"), replayed.stderr
