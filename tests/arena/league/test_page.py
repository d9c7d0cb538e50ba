from holecard.arena.files.discovery import find_agents
from holecard.arena.league.block import play_block
from holecard.arena.league.ranking import rank
from holecard.arena.league.report_files import ranking_html
from holecard.arena.league.run import Format, LeagueRun
from holecard.arena.runner.isolation import Isolation
from holecard.arena.runner.launcher import Launcher, RunOptions
from support.arena import Here, agent, write
from support.browser import DESKTOP, PHONE, assert_accessible, assert_fits, chromium, open_page


def test_the_report_fits_a_phone_and_is_accessible(tmp_path):
    agent(tmp_path / f"{'averylongname' * 5}.py", "1 / 0")
    write(tmp_path / "notes.md", "x")
    launcher = Launcher(RunOptions(Isolation.TRUSTED))
    pool = Here(lambda block: play_block(block, launcher))
    league_run = LeagueRun(find_agents(tmp_path), ["Random", "AlwaysStay"] * 7, Format("no-limit", 72, 1), pool)
    list(league_run.play())
    report = write(tmp_path / "report.html", ranking_html(rank(league_run)))
    with chromium() as browser:
        for size, scheme in ((PHONE, "light"), (DESKTOP, "dark")):
            page = open_page(browser, report.as_uri(), size, color_scheme=scheme)
            assert page.locator(".ranking tbody tr").count() == page.locator(".pairs tbody tr").count() == 15
            assert page.locator(".ranking .badge", has_text="retired").count() == 1
            assert_fits(page)
            assert page.locator(".scroll").first.evaluate("box => box.scrollWidth <= box.clientWidth")
            assert_accessible(page)
            assert not page.problems
