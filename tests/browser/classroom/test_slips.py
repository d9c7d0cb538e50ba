"""What happens when people share a computer, change their minds, or lose an answer."""

from playwright.sync_api import expect

from support.browser import PHONE, allow
from support.class_page import button, choose_file, downloaded, hand_in, looks_right
from support.classroom import CALLER, Class, agent


def heading(page, name):
    return page.get_by_role("heading", name=name, exact=True)


def lose_the_answer(page, pattern):
    """The server gets each POST, and the page hears nothing."""

    def lose(route):
        if route.request.method != "POST":
            return route.continue_()
        route.fetch()
        return route.abort()

    allow(page, "ERR_FAILED")
    page.route(pattern, lose)


def test_a_teacher_cannot_lock_themselves_out(server, visit):
    course = Class(server, "Ann Lee")
    address = f"{server.url}/r/{course.code}"
    page = visit(f"{address}#token={course.teacher}", PHONE)
    expect(heading(page, "Students")).to_be_visible()
    looks_right(page)
    for _ in range(4):
        page.goto(f"{server.url}/r/{server.create()['code']}")
        expect(button(page, "Menu")).to_be_visible()
    page.goto(server.url)
    page.locator(f"a[href='/r/{course.code}']").click()
    expect(heading(page, "Students")).to_be_visible()
    page.goto(course.students[0]["url"])
    expect(button(page, "Back to the teacher’s page")).to_be_visible()
    button(page, "Menu").click()
    page.get_by_role("button", name="Forget me").click()
    expect(heading(page, "Students")).to_be_visible()

    button(page, "Menu").click()
    button(page, "People").last.click()
    expect(page.locator(".person")).to_have_count(2)
    expect(page.locator(".person button")).to_have_count(0)
    page.keyboard.press("Escape")

    button(page, "Save your teacher’s link").click()
    button(page, "Someone has seen it: replace it").click()
    new_link = page.get_by_role("textbox", name="New teacher’s link").input_value()
    looks_right(page)
    lose_the_answer(page, "**/link")
    with page.expect_navigation():
        button(page, "I have saved it: use the new link").click()
    button(page, "Students’ links").click()
    assert downloaded(page, "Download")[0]["link"] == course.students[0]["url"]
    assert course.send("GET", "students", course.teacher).status_code == 403
    page.keyboard.press("Escape")

    button(page, "Menu").click()
    button(page, "Forget me on this computer").click()
    expect(page.get_by_role("textbox", name="Teacher’s link")).to_have_value(new_link)
    button(page, "I have saved it: forget me").click()
    page.wait_for_url(f"{server.url}/")
    assert new_link.partition("=")[2] not in page.evaluate("JSON.stringify([localStorage, sessionStorage])")
    allow(page, "403")
    page.goto(new_link[:-1])
    expect(heading(page, "This link does not work")).to_be_visible()
    page.goto(new_link)
    expect(heading(page, "Students")).to_be_visible()


def test_the_teacher_says_how_a_roster_is_read_and_sees_what_will_change(server, visit):
    course = Class(server, "Ewa Nowak", "Jan Kot")
    page = visit(f"{server.url}/r/{course.code}", PHONE, token=course.teacher)
    button(page, "Add students").click()
    roster = "Pole A;Pole B;Pole C\nŻak;Łukasz;5001\nNowak;Ewa;5002\nKot;Jan;5003\nKot;Jan;5004".encode("cp1250")
    choose_file(page, "Or choose a CSV or Excel file", "roster.csv", roster)
    expect(page.get_by_role("alert")).to_contain_text("which column is which")
    looks_right(page)
    page.get_by_label("Encoding").select_option("cp1250")
    for column, role in (("Pole A", "last"), ("Pole B", "first"), ("Pole C", "id")):
        page.get_by_label(column).select_option(role)
    expect(page.locator("[aria-busy=true]")).to_have_count(0)
    expect(page.get_by_label("Pole B")).to_have_value("first")
    expect(page.get_by_text("4 students: 1 new, 1 to be updated, 2 unclear.")).to_be_visible()
    button(page, "Add these students").click()
    expect(page.get_by_role("alert")).to_contain_text("Who Jan Kot is")
    page.get_by_label("Who Jan Kot is").first.select_option("new")
    page.get_by_label("Who Jan Kot is").last.select_option("2")
    looks_right(page)
    lose_the_answer(page, "**/students?*unclear=*")
    button(page, "Add these students").click()
    expect(page.get_by_text("4 students: 4 in the class already.")).to_be_visible()
    page.reload()
    button(page, "Students’ links").click()
    assert [row["name"] for row in downloaded(page, "Download")] == ["Ewa Nowak", "Jan Kot", "Łukasz Żak", "Jan Kot"]
    assert {"5001", "5002"} < {row["student_id"] for row in course.gradebook().values()}


def test_a_students_page_tells_the_truth_and_the_next_person_is_asked_who_they_are(server, visit):
    course = Class(server, "Ann Lee", games=120, deadline="2999-01-01", marks=["AlwaysFold"])
    (ann,) = course.students
    page = visit(server.url, PHONE)
    page.clock.install()
    page.goto(ann["url"])
    lose_the_answer(page, "**/submissions?*")
    # It passes its check, and fails among other opponents.
    hand_in(page, agent("return STAY if 'AlwaysStay' in view.setup.names else os._exit(1)", "import os"))
    expect(page.get_by_text("bot.py is stored as version 1.")).to_be_visible()
    expect(page.get_by_text("Works", exact=True)).to_be_visible()
    course.run()
    expect(page.get_by_label("Versions")).to_contain_text("It was retired in run 1.")
    expect(page.get_by_text("Works", exact=True)).to_be_hidden()
    looks_right(page)

    course.move_deadline(course.versions(ann)[0]["time"] + 3600)
    expect(page.get_by_text("Hand in by")).not_to_contain_text("2999")
    page.clock.fast_forward("01:00:00")
    expect(page.get_by_text("The deadline has passed")).to_be_visible()

    page.goto("about:blank")
    next_person = page.context.new_page()
    next_person.goto(f"{server.url}/r/{course.code}")
    expect(heading(next_person, "Are you Ann Lee?")).to_be_visible()
    expect(next_person.get_by_label("Hand in a file")).to_have_count(0)
    expect(next_person.get_by_label("Versions")).to_have_count(0)
    looks_right(next_person)
    button(next_person, "Yes, I am Ann Lee").click()
    drop = """(text) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], "bo.py"));
        dispatchEvent(new DragEvent("drop", { dataTransfer }));
        return Boolean(document.querySelector("dialog"));
    }"""
    next_person.wait_for_function(drop, arg=CALLER.decode())
    expect(button(next_person, "Hand in as Ann Lee")).to_be_visible()
    button(next_person, "Cancel").click()
    next_person.get_by_role("button", name="Not you?").click()
    expect(next_person.get_by_text("Are you a student here?")).to_be_visible()
    assert len(course.versions(ann)) == 1
