import pytest


def test_money_is_exact_and_shown_in_chips(fake_server, stack):
    stack("AS 9D KS 9C")
    (ann,) = fake_server.seated("Ann", rules="casino", blackjack_pays="6:5")
    ann.ok("bet", amount=11)
    assert (ann.table["phase"], ann.seat["chips"], ann.seat["net"]) == ("done", 1013.2, 13.2)


@pytest.mark.parametrize(
    ("amount", "code"),
    [(9, "bad_bet"), (501, "bad_bet"), (10**30, "bad_bet"), (101, "not_enough_chips"), (10.5, "bad_command")],
)
def test_a_bad_bet_is_refused(fake_server, amount, code):
    (ann,) = fake_server.seated("Ann", rules="casino", chips=100)
    assert ann.refused("bet", amount=amount) == code


def test_a_second_bet_replaces_the_first(fake_server):
    ann, _ = fake_server.seated("Ann", "Bo", rules="casino")
    assert ann.refused("ready") == "illegal_move"
    assert ann.refused("deal") == "no_players"
    ann.ok("bet", amount=100)
    ann.ok("bet", amount=20)
    assert (ann.seat["bet"], ann.seat["chips"]) == (20, 980)


def test_insurance_is_one_turn_for_everyone_and_silence_declines(fake_server, stack):
    stack("7S 8S 9S AD 7H 8H 9H KD")
    guests = ann, bo, _ = fake_server.seated("Ann", "Bo", "Cy", rules="casino")
    for guest in guests:
        guest.ok("bet", amount=100)
    turn = ann.table["turn"]
    bo.ok("insure", turn=turn, take=False)
    ann.ok("insure", turn=turn, take=True)
    assert (ann.table["phase"], ann.table["turn"], ann.table["dealer"]["cards"]) == ("insurance", turn, ["AD", None])
    fake_server.wait(30)
    assert [seat["chips"] for seat in ann.table["seats"]] == [1000, 900, 900]


def test_split_hands_and_their_bets_survive_a_restart(fake_server, stack):
    stack("8S 6D 8H 10C 3S KS 2H 9H 10S")
    (ann,) = fake_server.seated("Ann", rules="casino")
    ann.ok("bet", amount=50)
    ann.move("split")
    ann.move("double")
    fake_server.restart()
    ann = fake_server.join(token=ann.token)
    assert (ann.table["active_hand"], ann.seat["chips"]) == (1, 850)
    ann.move("hit")
    ann.move("stand")
    assert [(hand["bet"], hand["net"]) for hand in ann.seat["hands"]] == [(100, 100), (50, 50)]
    assert ann.seat["tally"]["win"] == 2


def test_only_a_rebuy_brings_new_chips(fake_server, stack):
    stack("5S 10D 6H 10C")
    (ann,) = fake_server.seated("Ann", rules="casino", chips=15)
    assert ann.refused("rebuy") == "illegal_move"
    ann.ok("bet", amount=10)
    assert ann.seat["moves"] == ["hit", "stand"]
    assert ann.refused("double", turn=ann.table["turn"]) == "not_enough_chips"
    ann.ok("leave")
    ann.ok("sit")
    assert ann.seat["chips"] == 5
    ann.ok("rebuy")
    assert (ann.seat["chips"], ann.seat["rebuys"]) == (20, 1)


def test_advice_is_for_the_player_who_asks_and_ignores_the_hole_card(fake_server, stack):
    answers = []
    for hole in ("2C", "KC"):
        stack(f"10S 9D 6H {hole}")
        (ann,) = fake_server.seated("Ann", rules="casino")
        ann.ok("bet", amount=10)
        seq = ann.state["seq"]
        answers.append(ann.move("advice")["advice"])
        assert ann.state["seq"] == seq
        assert fake_server.join().refused("advice", turn=ann.table["turn"]) == "not_seated"
    assert answers[0] == answers[1]
    assert (answers[0]["best"], set(answers[0]["returns"])) == ("hit", {"hit", "stand", "double"})


@pytest.mark.parametrize("rules", ["classic", "casino"])
def test_after_the_round_the_coach_says_what_a_mistake_cost(fake_server, stack, rules):
    stack("2S 10D 3H 9C 4S")
    (ann,) = fake_server.seated("Ann", rules=rules)
    ann.ok("coach", on=True)
    ann.ok("ready") if rules == "classic" else ann.ok("bet", amount=10)
    ann.move("hit")
    fake_server.restart()
    ann = fake_server.join(token=ann.token)
    returns = ann.move("advice")["advice"]["returns"]
    assert ann.seat["coach"]["decisions"] == 0
    ann.move("stand")
    cost = pytest.approx(returns["hit"] - returns["stand"], abs=1e-6)
    mistake = {"cards": ["2S", "3H", "4S"], "up": "10D", "move": "stand", "best": "hit", "cost": cost}
    assert ann.seat["coach"] == {"decisions": 2, "correct": 1, "cost": cost, "round": 1, "mistakes": [mistake]}


def test_the_host_can_turn_the_coach_off(fake_server, stack):
    stack("2S 10D 3H 9C")
    (ann,) = fake_server.seated("Ann", coach=False)
    ann.ok("ready")
    assert ann.refused("advice", turn=ann.table["turn"]) == ann.refused("coach", on=True) == "coach_off"


def test_a_bet_can_be_taken_back_until_the_deal(fake_server, stack):
    stack("2S 3S 10D 3H 4H 9C")
    ann, bo = fake_server.seated("Ann", "Bo", rules="casino")
    ann.ok("bet", amount=100)
    ann.ok("withdraw")
    assert (ann.seat["bet"], ann.seat["chips"], ann.table["deadline"]) == (None, 1000, None)
    ann.ok("bet", amount=10)
    bo.ok("bet", amount=10)
    assert ann.refused("withdraw") == "round_in_play"
