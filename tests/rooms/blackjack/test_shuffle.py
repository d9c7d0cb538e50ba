import json

from holecard.fairness import Shoe, commit, new_value, shuffle_key


def contribute(guest):
    value = new_value()
    guest.ok("commit", deck=guest.table["fair"]["next"]["deck"], hash=commit(value))
    return value


def play_out(*guests):
    while guests[0].table["phase"] != "done":
        for guest in guests:
            if moves := guest.seat["moves"]:
                guest.move("insure", take=False) if "insure" in moves else guest.move("stand")


def test_the_deck_follows_from_everything_that_was_committed(fake_server):
    ann, bo = fake_server.seated("Ann", "Bo")
    values = [contribute(ann), contribute(bo)]
    promised = ann.table["fair"]["next"]["commitment"]
    assert ann.refused("reveal", deck=1, value=values[0]) == "stale"
    ann.ok("deal")
    assert (ann.table["round"], ann.table["fair"]["next"]["sealed"]) == (0, True)
    assert bo.refused("commit", deck=1, hash=commit(new_value())) == "stale"
    assert bo.refused("reveal", deck=1, value=new_value()) == bo.refused("reveal", deck=1, value="x") == "bad_reveal"
    ann.ok("reveal", deck=1, value=values[0])
    assert values[0] not in json.dumps(bo.state)
    bo.ok("reveal", deck=1, value=values[1])
    play_out(ann, bo)
    last = ann.table["fair"]["last"]
    assert (commit(last["seed"]), [part["value"] for part in last["contributions"]]) == (promised, values)
    shoe = Shoe(shuffle_key(last["seed"], values))
    firsts = [ann.seat["hands"][0]["cards"][0], bo.seat["hands"][0]["cards"][0], ann.table["dealer"]["cards"][0]]
    assert firsts == [shoe.draw() for _ in range(3)]


def test_a_contributor_who_vanishes_holds_nobody_up(fake_server):
    ann, bo = fake_server.seated("Ann", "Bo")
    contribute(bo)
    bo.drop()
    ann.ok("ready")
    assert ann.table["round"] == 1


def test_a_withheld_value_delays_the_deal_briefly_and_goes_on_record(fake_server):
    ann, bo = fake_server.seated("Ann", "Bo")
    contribute(bo)
    ann.ok("deal")
    fake_server.wait(4)
    play_out(ann, bo)
    assert [part["value"] for part in fake_server.history()["decks"][0]["contributions"]] == [None]


def test_a_sealed_list_survives_a_restart_and_a_departure(fake_server):
    ann, bo = fake_server.seated("Ann", "Bo")
    contribute(ann)
    contribute(bo)
    ann.ok("deal")
    sealed = ann.table["fair"]["next"]
    bo.ok("leave")
    fake_server.restart()
    assert fake_server.join(token=ann.token).table["fair"]["next"] == sealed


def test_a_shoes_seed_is_revealed_only_when_it_is_retired(fake_server):
    (ann,) = fake_server.seated("Ann", rules="casino", decks=1)
    while ann.table["fair"]["last"] is None:
        assert [deck["seed"] for deck in fake_server.history()["decks"]] in ([], [None])
        ann.ok("bet", amount=10)
        play_out(ann)
    assert ann.table["round"] > 3
    assert fake_server.history()["decks"] == [ann.table["fair"]["last"]]


def test_closing_the_room_reveals_the_shoe_in_use(fake_server):
    (ann,) = fake_server.seated("Ann", rules="casino")
    ann.ok("bet", amount=10)
    ann.ok("close")
    (deck,) = fake_server.history()["decks"]
    assert commit(deck["seed"]) == deck["commitment"]


def test_a_slow_phones_value_goes_into_the_shuffle(fake_server):
    ann, bo = fake_server.seated("Ann", "Bo")
    value = contribute(bo)
    ann.ok("deal")
    fake_server.wait(3.5)
    bo.ok("reveal", deck=1, value=value)
    assert ann.table["round"] == 1
    play_out(ann, bo)
    assert ann.table["fair"]["last"]["contributions"][0]["value"] == value
