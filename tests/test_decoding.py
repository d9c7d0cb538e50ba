import pytest

from holecard.decoding import decode, open_text
from holecard.errors import HolecardError

TEXT = "name\nJosé Müller\nZoë “Ñandú” – €5\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_text_is_the_same_however_it_was_saved(encoding, line_end):
    assert decode(TEXT.replace("\n", line_end).encode(encoding)).text == TEXT


@pytest.mark.parametrize("text", ["", "üüüa", "Привет", "李明", "x" * 300_000 + "é"], ids=len)
def test_utf_8_is_never_taken_for_something_else(text):
    assert decode(text.encode()).text == text


def test_python_source_may_name_its_encoding():
    source = '# coding: shift_jis\nword = "表"\n'
    assert decode(source.encode("shift_jis")).text == source


def test_a_file_that_is_not_text_is_refused():
    with pytest.raises(HolecardError, match="not plain text"):
        decode(bytes(range(256)) * 4)


@pytest.mark.parametrize("shift", range(3))
def test_a_long_file_is_read_whole_wherever_its_sample_ends(tmp_path, shift):
    text = "x" * shift + "李明\n" * 50_000
    (tmp_path / "long").write_bytes(text.encode())
    with open_text(tmp_path / "long") as file:
        assert file.read() == text
