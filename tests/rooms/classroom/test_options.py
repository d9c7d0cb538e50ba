from datetime import UTC, datetime

import pytest

from holecard.errors import HolecardError
from holecard.rooms.classroom.options import Options, deadline_time, read_changes
from holecard.rooms.classroom.terms import Author, Terms


@pytest.mark.parametrize("text", ["2027-03-01T16:00:00Z", "2027-03-01 17:00:00+01:00", "2027-03-01t16:00:00.000z"])
def test_a_deadline_can_be_spelled_in_several_ways(text):
    assert deadline_time(text) == datetime(2027, 3, 1, 16, tzinfo=UTC).timestamp()


def test_a_date_alone_lasts_to_the_end_of_that_day():
    assert round(deadline_time("2027-03-01")) == deadline_time("2027-03-02T00:00:00")


@pytest.mark.parametrize("text", ["2027-03-01T23:59Z", "2027-03-02 00:59+01:00", "20270301t1859-0500"])
def test_a_time_without_seconds_lasts_to_the_end_of_its_minute(text):
    terms, midnight = Terms(deadline_at=deadline_time(text)), datetime(2027, 3, 2, tzinfo=UTC).timestamp()
    assert [terms.days_late(Author(1, "Ann", (1,)), midnight + more) for more in (-30, -0.01, 0)] == [0, 0, 1]
    assert deadline_time("2027-03-01T23:59") == pytest.approx(deadline_time("2027-03-01"), abs=0.002)


def test_an_unclear_deadline_is_refused_with_an_example():
    with pytest.raises(HolecardError, match="such as 2027-03-01T17:00"):
        deadline_time("3/1/2027")


def test_marks_are_built_in_agents():
    assert read_changes(Options(), {"marks": ["rock", "ROCK", "champion"]}).marks == ("Rock", "Champion")
    with pytest.raises(HolecardError, match="No built-in agent is called 'Ann'"):
        read_changes(Options(), {"marks": ["Ann"]})
