import csv
import io
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from holecard.poker.reports.spreadsheet import spreadsheet
from holecard.text import cell, counted, printable, table

NAMES = ["Ann", "Zoë O'Neil", "李雷", "محمد", "👩‍👩‍👧", "jean-luc", "a, b", 'say "hi"']


@pytest.mark.parametrize("name", NAMES)
def test_an_ordinary_name_is_left_alone(name):
    assert printable(name) == cell(name) == name


def test_what_a_terminal_would_obey_is_shown_instead():
    assert printable("\x1b[2J\r\nwon\u202e\udce9") == r"\x1b[2J\r\nwon\u202e\udce9"


@given(st.text(st.characters(categories=["Cc", "Cs", "Zl", "Zp", "L"])))
def test_printable_text_is_one_line_that_can_be_encoded(text):
    shown = printable(text).encode().decode()
    assert len(shown.splitlines()) <= 1
    assert all(unicodedata.category(letter) != "Cc" for letter in shown)


@given(st.text('=+-@＝;," \t\r\nA1'))
def test_no_cell_starts_a_formula_whichever_separator_the_spreadsheet_expects(name):
    text = spreadsheet(["rank", "agent"], [[1, name]])
    for separator in ",;\t":
        for row in csv.reader(io.StringIO(text), delimiter=separator):
            assert not any(field.lstrip().startswith(tuple("=+-@＝")) for field in row)


def test_a_negative_number_stays_a_number():
    assert spreadsheet(["agent", "won"], [["-1", -1]]) == "agent,won\r\n'-1,-1\r\n"


def test_a_sheet_with_accents_tells_excel_its_encoding():
    assert spreadsheet(["agent"], [["Zoë"]]).encode().startswith(b"\xef\xbb\xbfagent")


def test_in_a_table_wide_letters_take_two_columns_and_accents_none():
    rows = [("Ann", "1"), ("李雷", "22"), ("Zoe\u0308", "3")]
    assert table(rows, left=(0,)).splitlines() == ["Ann    1", "李雷  22", "Zoe\u0308    3"]


def test_a_table_takes_no_text_for_markup_and_cuts_none(monkeypatch):
    monkeypatch.setenv("COLUMNS", "20")
    monkeypatch.setenv("FORCE_COLOR", "1")
    name = "[red]:smile: [/] " + "long " * 100 + "end"
    assert table([(name, "\x1b[2J")]) == name + r"  \x1b[2J"


def test_only_one_is_singular():
    assert [counted(number, "chip") for number in (0, 1, 1200)] == ["0 chips", "1 chip", "1,200 chips"]
