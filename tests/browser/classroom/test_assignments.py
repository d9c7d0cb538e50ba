"""A term of two assignments, from an empty class to a file for Canvas."""

import re

from playwright.sync_api import expect

from support.browser import PHONE, allow
from support.class_page import button, choose_file, downloaded, edit_assignment, hand_in, looks_right
from support.classroom import CALLER, FOLDER, Class, agent, zipped
from support.workshop import editor, wait_for_the_end

NAMES = ["Ann Lee", "Bo Ek", "Cy Ode", "Di Ray", "Ed Fox", "Flo Gil", *(f"Student {letter}" for letter in "GHIJKL")]
ROSTER = "Student,ID,SIS User ID,SIS Login ID,Section\n    Points Possible,,,,\n" + "".join(
    f'"{", ".join(name.split()[::-1])}",{100 + at},{5000 + at},s{at},Poker\n' for at, name in enumerate(NAMES)
)
TEXT = "Be **careful**: 2 < 3 & 'so'. <img src=x> [Here](javascript:alert(1)), [there](https://a.test)"
CAREFUL = agent(
    """low, high = sorted(card.rank for card in view.cards)
        strength = 2 * high + low + (20 if low == high else 0)
        if view.board:
            strength += 10 * sum(card.rank in (low, high) for card in view.board)
        return STAY if strength > 29 - len(view.board) else FOLD"""
)
COPY = CAREFUL.replace(b"strength", b"power").replace(b"low", b"small")
SECOND = {
    "assignment.toml": """title = "Three cards"
text = "task.md"
starter = "starter.py"
game = "kuhn"
games = 40
memory = 10
[[goals]]
name = "Hard to exploit"
exploitability = 0.4
points = 6
[[goals]]
name = "Beats mine"
opponents = ["secret.py"]
skill = -1000
points = 4
""",
    "task.md": "Kuhn poker has three cards.",
    "starter.py": FOLDER + b"# The starter of three cards\n",
    "secret.py": CALLER,
}


def row_of(teacher, name):
    return teacher.get_by_role("table", name="Students").get_by_role("row").filter(has=button(teacher, name))


def points_of(teacher, name):
    return row_of(teacher, name).get_by_role("cell").last


def open_student(teacher, name):
    button(row_of(teacher, name), name).click()
    return teacher.get_by_role("dialog", name=name)


def grade(teacher, action="Run the final grading"):
    button(teacher, action).click()
    button(teacher, "Start grading").click()


def set_the_first(teacher):
    button(teacher, "Set the assignment").click()
    expect(teacher.get_by_label("Title")).to_have_value("Your first poker agent")
    teacher.get_by_role("radio", name="My own").check()
    teacher.get_by_label("Title").fill("Warm-up")
    teacher.get_by_label("Deadline").fill("2999-01-01T09:00")
    for _ in range(2):
        button(teacher, "Add a goal").click()
    match = teacher.get_by_role("group", name="Goal 2")
    match.get_by_label("Name").fill("Beats a caller")
    match.get_by_label("Points").fill("30")
    match.get_by_label("Skill").fill("")
    match.get_by_label("Skill").press_sequentially("0.05")
    teacher.get_by_label("Most games").fill("400")
    teacher.get_by_label("Memory").fill("50")
    teacher.get_by_label("Text", exact=True).fill(TEXT)
    teacher.keyboard.press("Escape")
    button(teacher, "Set the assignment").click()
    expect(button(teacher, "Discard them")).to_be_visible()
    looks_right(teacher)
    button(teacher, "Save the assignment").click()
    expect(teacher.get_by_role("heading", name="Warm-up")).to_be_visible()


def test_a_dozen_students_do_two_assignments_and_their_grades_go_to_canvas(server, visit):
    course = Class(server)
    teacher = visit(f"{server.url}/r/{course.code}#token={course.teacher}")
    set_the_first(teacher)
    assert course.ok("GET", "role")["assignments"][0]["deadline"] % 60 > 59.9
    button(teacher, "Add students").click()
    choose_file(teacher, "Or choose a CSV or Excel file", "grades.csv", ROSTER.encode())
    button(teacher, "Add these students").click()
    expect(button(teacher, "Download")).to_be_visible()
    teacher.keyboard.press("Escape")
    students = course.ok("GET", "links")["students"]
    ann, bo, cy, di, ed, flo = [one["name"] for one in students[:6]]
    assert len(students) == 12

    page = visit(students[0]["url"], PHONE)
    task = page.get_by_label("Task")
    expect(task).to_contain_text("Be careful: 2 < 3 & 'so'. <img src=x> Here, there")
    expect(task.locator("img, a")).to_have_text(["there"])
    expect(task).to_contain_text("at least 0.05 chips")
    hand_in(page, CAREFUL)
    expect(page.get_by_label("Grade")).to_contain_text("50 of 50 points for version 1")
    choose_file(page, "Add a report or notebook", "notes.ipynb", b"{}")
    expect(button(page, "Report: notes.ipynb")).to_be_visible()
    for student, data in zip([students[1], students[2], *students[5:11]], [FOLDER, COPY, *[FOLDER] * 6], strict=True):
        course.hand_in(student, data)

    expect(row_of(teacher, bo)).to_contain_text("Version 1")
    button(teacher, "Teams").click()
    teacher.get_by_label("Start a team with").select_option(label=bo)
    teacher.get_by_label("Add to team 1").select_option(label=ann)
    teacher.get_by_label("Whose hand-ins team 1 keeps").select_option(label=ann)
    looks_right(teacher)
    button(teacher, "Save the teams").click()
    expect(page.get_by_text("Your team is")).to_contain_text(bo)

    # The deadline has to pass between two hand-ins, and the form takes whole minutes.
    course.move_deadline(course.versions(students[10])[0]["time"])
    with edit_assignment(teacher):
        teacher.get_by_label("What counts").select_option(label="The last of all, with a penalty")
        teacher.get_by_label("Penalty", exact=True).fill("25")
    dialog = open_student(teacher, di)
    dialog.get_by_text("Give an extension").click()
    dialog.get_by_label("Their deadline").fill("2999-01-02T09:00")
    button(dialog, "Save the extension").click()
    expect(dialog).to_contain_text("Extension to 2 Jan 2999")
    teacher.keyboard.press("Escape")
    for student in students[3:5]:
        course.hand_in(student, FOLDER)
    expect(row_of(teacher, ed)).to_contain_text("Late")
    expect(row_of(teacher, di)).not_to_contain_text("Late")

    flags = teacher.get_by_label("Worth a look").get_by_role("listitem")
    expect(flags).to_have_count(1)
    expect(flags).to_contain_text(re.compile(f"Near copy.*{cy}", re.DOTALL))
    button(flags, "Side by side").click()
    expect(teacher.locator("mark", has_text="power = 2")).to_be_visible()
    expect(teacher.locator("mark", has_text="strength = 2")).to_be_visible()
    looks_right(teacher)
    teacher.keyboard.press("Escape")
    grade(teacher)
    expect(points_of(teacher, ed)).to_have_text("15 5 off", timeout=120_000)
    expect(page.get_by_role("heading", name="Grade", exact=True)).to_be_visible()
    looks_right(teacher, page)

    button(teacher, "Assistants").click()
    teacher.get_by_label("Assistant’s name").fill("Tom")
    button(teacher, "Make a link").click()
    tom = visit(teacher.get_by_role("textbox", name="Link for Tom").input_value(), PHONE)
    dialog = open_student(tom, flo)
    dialog.get_by_text("Set the points by hand").click()
    dialog.get_by_label("Points", exact=True).fill("33.25")
    dialog.get_by_label("Note").fill("A good report")
    button(dialog, "Save the points").click()
    expect(dialog).to_contain_text("Tom set these points by hand: A good report")
    expect(tom.locator("button", has_text=re.compile("Remove from|Assistants|teacher’s link"))).to_have_count(0)
    looks_right(tom)
    allow(tom, "403")
    button(teacher, "Withdraw").click()
    button(teacher.get_by_role("dialog", name="Withdraw the link of Tom?"), "Withdraw").click()
    expect(tom.get_by_role("table", name="Students")).to_have_count(0)
    teacher.keyboard.press("Escape")

    button(teacher, "New assignment").click()
    choose_file(teacher, "Or choose a zip", "second.zip", zipped(SECOND))
    button(teacher, "Save the assignment").click()
    expect(teacher.get_by_role("heading", name="Three cards")).to_be_visible()
    expect(page.get_by_label("Assignment")).to_have_value("1")
    page.get_by_label("Assignment").select_option("2")
    page.get_by_role("link", name="Write one in the workshop").click()
    expect(page.get_by_text("Kuhn poker has three cards.")).to_be_visible()
    expect(editor(page)).to_contain_text("# The starter of three cards")
    expect(page.locator(".settings > summary")).to_contain_text("Kuhn")
    editor(page).fill(CALLER.decode())
    button(page, "Run the goals").click()
    wait_for_the_end(page)
    goals = page.get_by_role("list", name="Goals", exact=True).get_by_role("listitem")
    expect(goals).to_contain_text(["wins 0.3333 chips a game", "your teacher’s own opponent, so it cannot run here"])
    button(page, f"Hand in this draft as {ann}").click()
    expect(page.get_by_text("It earns 10 points in practice.")).to_be_visible()
    looks_right(page)
    course.ok("POST", "submissions?assignment=2&name=bot.py", students[1], data=FOLDER)
    grade(teacher)
    expect(points_of(teacher, bo)).to_have_text("4", timeout=120_000)

    possible, *rows = downloaded(teacher, "File for Canvas")
    assert (possible["Student"].strip(), possible["Warm-up"], possible["Three cards"]) == (
        "Points Possible",
        "50",
        "10",
    )
    assert [row["ID"] for row in rows] == [str(100 + at) for at in range(12)]
    assert [float(row["Warm-up"]) for row in rows] == [50, 50, 50, 20, 15, 33.25, 20, 20, 20, 20, 20, 0]
    assert [float(row["Three cards"]) for row in rows] == [10, 4, *[0] * 10]


def test_a_teacher_changes_their_mind_and_a_closed_class_keeps_its_grades(server, visit):
    course = Class(server)
    roster = "First name,Last name,ID number,Email address\nAnn,Lee,1,a@x.test\nBo,Ek,2,b@x.test\n"
    ann, _ = course.ok("POST", "students?name=grades.csv", data=roster)["students"]
    course.ok("POST", "assignments/1", json={"title": "First", "goals": [{"name": "Works", "points": 10}]})
    course.ok("POST", "teams", json={"teams": [[1, 2]]})
    course.hand_in(ann, CALLER)
    teacher, page = visit(f"{server.url}/r/{course.code}#token={course.teacher}", PHONE), visit(ann["url"])
    grade(teacher)
    expect(points_of(teacher, "Bo Ek")).to_have_text("10")
    with edit_assignment(teacher):
        teacher.get_by_label("Points", exact=True).fill("12.5")
    expect(points_of(teacher, "Bo Ek")).to_have_text("10 outdated")
    expect(page.get_by_label("Grade")).to_contain_text("10 of 10 points")
    course.hand_in(ann, CALLER + b"# Changed after the grading.")
    grade(teacher, "Grade again")
    expect(page.get_by_label("Grade")).to_contain_text("12.5 of 12.5 points")
    teacher.get_by_text("The seed", exact=True).click()
    seed = course.ok("GET", "grades")["other_seeds"][0]["seed"]
    expect(teacher.get_by_text("Ann Lee handed in after a grading")).to_contain_text(str(seed))

    dialog = open_student(teacher, "Ann Lee")
    dialog.get_by_text("Set the points by hand").click()
    dialog.get_by_label("Points", exact=True).fill("0")
    dialog.get_by_label("Note").fill("Did not take part")
    dialog.get_by_label("Only for this student").check()
    button(dialog, "Save the points").click()
    expect(page.get_by_label("Grade")).to_contain_text("Did not take part")
    assert [one["points"] for one in course.ok("GET", "grades")["students"]] == [0, 12.5]
    button(dialog, "Go back to the graded points").click()
    expect(page.get_by_label("Grade")).to_contain_text("12.5 of 12.5 points")
    teacher.keyboard.press("Escape")

    button(teacher, "New assignment").click()
    teacher.get_by_role("radio", name="Learn your opponent").check()
    button(teacher, "Save the assignment").click()
    page.get_by_label("Assignment").select_option("2")
    expect(page.get_by_label("Task")).to_contain_text("against Opponent")
    expect(teacher.get_by_role("heading", name="Learn your opponent")).to_be_visible()
    expect(row_of(teacher, "Bo Ek")).to_contain_text("Nothing yet")
    button(teacher, "Teams").click()
    teacher.get_by_label("Copy the teams of").select_option(label="First")
    expect(teacher.get_by_label("Take Bo Ek out")).to_be_visible()
    button(teacher, "Save the teams").click()
    expect(page.get_by_text("Your team is")).to_contain_text("Ann Lee and Bo Ek")
    button(teacher, "Edit the assignment").click()
    for one in (teacher, page):
        allow(one, "404")
    button(teacher, "Remove the assignment").click()
    button(teacher.get_by_role("dialog", name="Remove “Learn"), "Remove the assignment").click()
    expect(page.get_by_role("heading", name="First")).to_be_visible()

    course.join().ok("close")
    for one in (teacher, page):
        expect(one.get_by_role("heading", name="This room is closed")).to_be_visible()
    expect(page.get_by_label("Grade")).to_contain_text("12.5 of 12.5 points")
    assert [row["First"] for row in downloaded(teacher, "File for Moodle")] == ["12.5", "12.5"]
