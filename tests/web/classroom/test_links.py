"""The teacher can always get every link, and nobody is told that a mistyped one was replaced."""

from support.classroom import CALLER, Class


def tokens(course, query=""):
    return [one["token"] for one in course.ok("GET", f"links{query}")["students"]]


def refusal(course, token):
    reply = course.send("GET", "role", token)
    assert (reply.status_code, reply.json()["error"]["code"]) == (403, "wrong_token")
    return reply.json()["error"]["message"]


def test_every_link_can_be_fetched_again_though_none_is_stored(server):
    course = Class(server, "Ann", "Bo", "Cy")
    given = [one["token"] for one in course.students]
    assert (tokens(course), tokens(course, "?first=2&last=2")) == (given, given[1:2])
    assert [course.ok("GET", "role", one)["name"] for one in course.students] == ["Ann", "Bo", "Cy"]
    stored = b"".join(file.read_bytes() for file in server.data.glob("holecard.db*"))
    assert course.students[0]["alias"].encode() in stored
    assert not [token for token in (*given, course.teacher) if token.encode() in stored]


def test_a_lost_link_is_replaced_and_the_work_stays(server):
    course = Class(server, "Ann")
    (old,) = course.students
    course.hand_in(old, CALLER)
    tab = course.join(old)
    (new,) = course.ok("POST", "students/1/link")["students"]
    tab.until(lambda: tab.heard("removed"))
    assert (new["alias"], len(course.versions(new)), tokens(course)) == (old["alias"], 1, [new["token"]])
    assert "was replaced" in refusal(course, old["token"])
    for mistyped in (new["token"][:-1], new["token"] + ".", new["token"][:5] + new["token"][6:], "x"):
        assert "replaced" not in refusal(course, mistyped)
    course.join().ok("remove_student", student=1)
    assert "no longer in the class" in refusal(course, new["token"])
    assert course.gradebook() == {}


def test_the_teacher_replaces_their_own_link_and_keeps_the_students(server):
    course = Class(server, "Ann")
    old, ann = course.teacher, course.students[0]["token"]
    for token in ("short", ann, old):
        assert course.send("POST", "link", old, json={"token": token}).status_code == 400
    for body in ({"token": "a1" * 20}, {}):
        course.teacher = course.ok("POST", "link", json=body)["token"]
        assert tokens(course) == [ann]
    assert [course.send("GET", "links", token).status_code for token in (old, "a1" * 20)] == [403, 403]
