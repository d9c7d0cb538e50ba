import pytest

from holecard.rooms.worker_calls import CallFailed, SharedWorker


def told(guest):
    return guest.state["announcements"][-1]["text"]


@pytest.mark.parametrize(
    ("change", "text", "bet", "chips"),
    [
        ({"blackjack_pays": "6:5"}, "Blackjack pays 6:5. Bets were returned: bet again.", None, 1000),
        ({"chips": 200}, "200 starting chips. Bets are off, and everyone now has 200 chips.", None, 200),
        ({"turn_seconds": 15}, "15 seconds for a turn. Bets and chips stay as they are.", 50, 950),
        ({"rules": "classic"}, "classic Blackjack. There are no chips or bets now.", None, None),
    ],
)
def test_everyone_is_told_what_changed_and_what_became_of_bets(fake_server, change, text, bet, chips):
    ann, bo = fake_server.seated("Ann", "Bo", rules="casino")
    bo.ok("bet", amount=50)
    ann.ok("options", options=change)
    assert told(bo) == told(ann) == told(fake_server.join()) == f"New rules: {text}"
    assert (bo.seat.get("bet"), bo.seat.get("chips")) == (bet, chips)


def test_the_longest_change_of_rules_is_told_whole(fake_server):
    ann, _ = fake_server.seated("Ann", "Bo", rules="casino")
    ann.ok("bet", amount=50)
    most = dict.fromkeys(["chips", "min_bet", "max_bet"], 1_000_000)
    switches = {"hit_soft_17": True, "double_after_split": False, "surrender": True, "coach": False}
    rest = {"decks": 2, "penetration": 100, "blackjack_pays": "6:5", "turn_seconds": 599.5}
    ann.ok("options", options=most | switches | rest)
    assert told(ann).endswith("everyone now has 1,000,000 chips.")


def test_a_casino_option_changes_nothing_at_a_classic_table(fake_server):
    ann, _ = fake_server.seated("Ann", "Bo")
    ann.ok("ready")
    ann.ok("options", options={"decks": 2})
    assert (ann.seat["ready"], ann.state["announcements"]) == (True, [])


def test_a_turn_that_ran_out_is_explained_and_so_is_what_follows(fake_server, stack):
    stack("10S 9D 6H 10C")
    (ann,) = fake_server.seated("Ann")
    ann.ok("ready")
    fake_server.wait(30)
    assert told(ann) == "Ann ran out of time, so the hand stood."
    assert ann.seat["timed_out"] and fake_server.history()["rounds"][0]["seats"][0]["timed_out"]
    ann.ok("ready")
    assert "timed_out" not in ann.seat
    fake_server.wait(30)
    assert told(ann).endswith("Ann is sitting out.")
    fake_server.wait(300)
    assert told(ann).startswith("Ann sat out for a long time, and lost the seat.")


def test_someone_who_misses_three_rounds_is_told_that_they_sit_out(fake_server, stack):
    stack("AS 9D KH 10C")
    ann, bo = fake_server.seated("Ann", "Bo")
    for _ in range(3):
        ann.ok("ready")
        fake_server.wait(10)
    assert told(bo) == "Bo missed three rounds in a row, and is sitting out."


def test_insurance_that_was_not_offered_or_not_answered_is_explained(fake_server, stack):
    stack("7S 8S AD 7H 8H 5D")
    ann, bo = fake_server.seated("Ann", "Bo", rules="casino", chips=100)
    ann.ok("bet", amount=66)
    bo.ok("bet", amount=67)
    assert [seat.get("cannot_insure") for seat in ann.table["seats"]] == [None, True]
    fake_server.wait(30)
    assert told(ann) == "Time ran out, which means no insurance for Ann."


@pytest.fixture
def coached(fake_server, stack):
    """Ann has 5 against a ten, and a 4 is next."""
    stack("2S 10D 3H 9C 4S")
    (ann,) = fake_server.seated("Ann")
    ann.ok("coach", on=True)
    ann.ok("ready")
    return ann


def test_a_round_with_a_time_out_is_not_fully_reviewed(fake_server, coached):
    coached.move("hit")
    fake_server.wait(30)
    assert (coached.seat["review"], coached.seat["unreviewed"], coached.seat["coach"]["decisions"]) == (
        "incomplete",
        1,
        1,
    )
    coached.ok("ready")
    assert "review" not in coached.seat


def test_a_review_is_pending_until_it_arrives(coached):
    coached.move("stand")
    ended, reviewed = (state["table"]["seats"][0] for _, state in coached.events[-2:])
    assert (ended["review"], "review" in reviewed, reviewed["coach"]["decisions"]) == ("pending", False, 1)


def test_a_decision_that_the_coach_fails_on_is_not_reviewed(coached, monkeypatch):
    def fail(*_):
        raise CallFailed("unavailable", "The coach is busy.")

    monkeypatch.setattr(SharedWorker, "call", fail)
    coached.move("stand")
    assert (coached.seat["review"], coached.seat["unreviewed"]) == ("incomplete", 1)


def test_a_round_is_not_fully_reviewed_if_the_coach_was_turned_on_during_it(coached):
    coached.ok("coach", on=False)
    coached.move("hit")
    coached.ok("coach", on=True)
    coached.move("stand")
    assert coached.seat["review"] == "incomplete"
