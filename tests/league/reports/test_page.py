from support.agent_files import agent, write
from support.browser import DESKTOP, PHONE, assert_accessible, assert_fits, chromium, open_page
from support.league import play_league


def test_the_report_fits_a_phone_and_is_accessible(tmp_path):
    agent(tmp_path / f"class/{'averylongname' * 5}.py", "assert 'Rock' in view.setup.names\nreturn STAY")
    write(tmp_path / "class/notes.md", "x")
    play_league(
        tmp_path / "class", built_ins=["Random", "AlwaysStay"] * 7, game="no-limit", games=144, deals=12, out=tmp_path
    )
    report = tmp_path / "report.html"
    with chromium() as browser:
        for size, scheme in ((PHONE, "light"), (DESKTOP, "dark")):
            page = open_page(browser, report.as_uri(), size, color_scheme=scheme)
            assert page.locator(".ranking tbody tr").count() == page.locator(".pairs tbody tr").count() == 15
            assert page.locator(".ranking .badge", has_text="retired").count() == 1
            assert page.locator(".losses tbody tr").count() == 15
            assert_fits(page)
            assert page.locator(".scroll").first.evaluate("box => box.scrollWidth <= box.clientWidth")
            assert_accessible(page)
            assert not page.problems
