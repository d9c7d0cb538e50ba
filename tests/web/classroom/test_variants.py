import pytest

from support.classroom import CALLER, FOLDER, KEY, Class, bearer


def test_a_game_of_two_seats_makes_a_ladder_and_a_final(server):
    course = Class(server, "Ann", "Bob", "Cy", variant="kuhn", games=24)
    for student, agent in zip(course.students, (CALLER, FOLDER, CALLER), strict=True):
        course.hand_in(student, agent)
    assert [course.checked(student)[-1]["status"] for student in course.students] == ["ok"] * 3
    assert len(course.run()["standings"]) == 4
    final = course.ok("POST", "finals", json={"game": "poker"})
    options = server.join(final, token=final["token"]).state["table"]["options"]
    assert (options["variant"], options["agents"]) == ("kuhn", 2)


@pytest.mark.parametrize(("variant", "words"), [("twist.toml", "must be one-chip"), ({"hole_cards": 0}, "hole_cards")])
def test_a_bad_variant_is_refused_with_its_cause(server, variant, words):
    reply = server.post("/api/rooms", json={"game": "class", "options": {"variant": variant}}, headers=bearer(KEY))
    error = reply.json()["error"]
    assert (reply.status_code, error["code"], words in error["message"]) == (400, "bad_option", True)
