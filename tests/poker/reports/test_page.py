import re
from html import escape
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from holecard.poker import STAY, PokerAgent, PokerMaster
from holecard.poker.reports.chart import Track, chart
from holecard.poker.reports.html import report_html
from holecard.poker.reports.spreadsheet import standings_csv
from holecard.poker.tournament.repeats import sum_up
from support.browser import DESKTOP, PHONE, assert_accessible, assert_fits, chromium, open_page

MARKUP = "=<script>alert(1)</script><img src=x>"


class Rude(PokerAgent):
    name = MARKUP

    def decide(self, view):
        if view.number % 7 == 0:
            raise ValueError("</style><script>" + "x" * 200)
        return STAY


def played(seed, games=120, seats=10):
    return PokerMaster(seats, 20, games, [Rude], seed=seed).run()


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.mark.parametrize(
    ("repeats", "size", "scheme"), [(1, DESKTOP, "light"), (1, PHONE, "dark"), (3, PHONE, "light")]
)
def test_the_page_stands_alone_fits_and_is_accessible(repeats, size, scheme, browser, tmp_path):
    report = played(1) if repeats == 1 else sum_up(played(seed, 40) for seed in range(repeats))
    path = tmp_path / "report.html"
    path.write_text(report_html(report), encoding="utf-8")
    page = open_page(browser, path.as_uri(), size, color_scheme=scheme)
    assert page.locator("script, img, [src], [href]:not([href^='data:'])").count() == 0
    names = page.get_by_role("region", name="Standings").get_by_role("rowheader").all_inner_texts()
    assert [name.strip() for name in names] == [standing.agent for standing in report.standings]
    assert page.locator(".chart polyline").count() == 10
    assert_fits(page)
    assert_accessible(page)
    assert page.problems == []
    page.context.close()


def test_a_name_stays_text_on_the_page_and_in_the_spreadsheet():
    report = played(1, 20)
    assert "<script" not in report_html(report)
    assert escape(MARKUP) in report_html(report)
    assert f",'{MARKUP}," in standings_csv(report)


def test_an_unfinished_tournament_has_a_leader_and_no_seed():
    master = PokerMaster(2, 50, 9, ["AlwaysStay", "AlwaysStay"], seed=987654321)
    assert "No game has been played yet." in report_html(master.report()._replace(seed=None), finished=False)
    next(master.play())
    page = report_html(master.report()._replace(seed=None), finished=False)
    assert re.search("leads with 54 chips after 1 game[.]", page)
    assert "987654321" not in page


def test_a_tournament_that_was_ended_early_has_no_winner():
    master = PokerMaster(2, 50, 9, ["AlwaysStay", "AlwaysStay"], seed=987654321)
    assert "Ended early, after 0 of 9 games.<" in report_html(master.report(), planned_games=9)
    next(master.play())
    assert re.search(
        r"after 1 of 9 games\. .* was ahead with 54 chips\.", report_html(master.report(), planned_games=9)
    )


def test_a_notebook_shows_a_report_as_a_table_in_which_names_stay_text():
    report = played(1, 20)
    shown = report._repr_html_()
    assert shown.count("<tr>") == 11 and escape(MARKUP) in shown and "<script" not in shown
    assert "seed 1</caption>" in shown and f">{report.standings[0].chips}</td>" in shown and "ValueError" in shown


def test_equals_share_first_place():
    page = report_html(PokerMaster(2, 50, 4, ["AlwaysFold", "AlwaysFold"]).run())
    assert "AlwaysFold and AlwaysFold 2 share first place with 50 chips after 4 games." in page


def test_the_chart_puts_each_count_where_its_axes_say():
    drawn = chart([0, 10, 20], [Track("Ann", 1, 0, [50, 75, 100]), Track("Bo", 2, 1, [50, 25, 0], out_after=15)])
    assert [curve.points for curve in drawn.curves] == ["0,50 50,25 100,0", "0,50 50,75 75,100"]
    assert drawn.chips == [(str(chips), 100 - chips) for chips in range(0, 101, 20)]
    assert drawn.games == [(str(game), 5 * game) for game in range(0, 21, 5)]


@given(st.integers(1, 10**9), st.lists(st.integers(0, 10**13), min_size=2, max_size=10))
def test_any_chart_keeps_inside_its_plot_with_labels_that_can_be_told_apart(games, counts):
    drawn = chart([0, games], [Track("A", 1, 0, [counts[0], count]) for count in sorted(counts, reverse=True)])
    labels = [curve.label_at for curve in drawn.curves]
    assert all(0 <= at <= 100 for at in [*labels, *(at for curve in drawn.curves for at in curve.end)])
    assert all(lower - upper > 5 for upper, lower in pairwise(labels))
    for ticks in (drawn.games, drawn.chips):
        assert 2 <= len({tick.label for tick in ticks}) == len(ticks) <= 7


def test_the_summed_series_holds_the_last_counts_of_a_tournament_that_has_ended():
    def master(seed):
        return PokerMaster(2, 80, 1500, ["AlwaysStay", "AlwaysStay"], seed=seed)

    histories = [[80, *(record.seats[0].after for record in master(seed).play())] for seed in range(5)]
    assert min(map(len, histories)) < 512 < max(map(len, histories))
    series = sum_up(master(seed).run() for seed in range(5)).series
    expected = [sum(history[min(game, len(history) - 1)] for history in histories) for game in series.games]
    assert list(series.chips["AlwaysStay"]) == expected
