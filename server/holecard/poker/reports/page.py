"""Pages that stand alone: one file each, with no scripts and nothing to fetch."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from holecard.poker.reports.folder import replay_command
from holecard.text import counted, printable

_TEMPLATES = Path(__file__).with_name("templates")


def render(template: str, folder: Path | None = None, **context: object) -> str:
    """Fill a template, from here or from `folder`, that extends base.html."""
    return _environment(folder).get_template(template).render(context)


def signed(number: float, decimals: int = 0) -> str:
    """A gain or a loss, with a true minus sign; nothing gained has no sign."""
    digits = f"{abs(number):,.{decimals}f}"
    return digits if not round(number, decimals) else ("+" if number > 0 else "−") + digits


@cache
def _environment(folder: Path | None) -> Environment:
    environment = Environment(
        loader=FileSystemLoader([folder, _TEMPLATES] if folder else _TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    environment.filters.update(thousands="{:,}".format, signed=signed, counted=counted, printable=printable)
    environment.globals.update(replay_command=replay_command)
    return environment
