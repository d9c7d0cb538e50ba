import doctest
import io
import re
import shlex

from holecard.cli.main import run
from support.machine import ROOT

PAGE = ROOT / "docs/players/blackjack.md"


def test_the_python_examples_do_what_the_manual_shows():
    failed, attempted = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8")
    assert attempted and not failed


def test_the_console_examples_print_what_the_manual_shows(capsys, monkeypatch):
    examples = re.findall(r"```console\n\$ holecard (.*?)\n(.*?)```", PAGE.read_text("utf-8"), re.S)
    assert examples
    for command, shown in examples:
        typed = re.findall(r"(?:players|\]): (.*\n)", shown)
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(typed)))
        assert (run(shlex.split(command)), capsys.readouterr().out) == (0, shown)
