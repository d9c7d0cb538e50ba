"""Finds the subcommand, and turns every refusal into one line and exit status 2."""

import importlib
import io
import os
import sys
from importlib.metadata import version

import typer

from holecard.errors import HolecardError

# Each names a module here with a function `command`. Only the one that is asked for is imported, so that a
# console game does not wait for the web server's libraries.
COMMANDS = (
    "serve",
    "rooms",
    "backup",
    "blackjack",
    "odds",
    "verify",
    "tournament",
    "league",
    "compare",
    "new-assignment",
    "grade",
    "exploitability",
    "new-agent",
    "check",
    "agent",
    "replay",
)


def _show_version(asked: bool) -> None:
    if asked:
        print(f"holecard {version('holecard')}")
        raise typer.Exit


def _root(_: bool = typer.Option(False, "--version", callback=_show_version, help="Show the version.")) -> None:
    """A card room: Blackjack with friends, and tournaments of poker agents."""


def _application(arguments: list[str]) -> typer.Typer:
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.callback()(_root)
    for name in arguments[:1] if arguments[0] in COMMANDS else COMMANDS:
        module = importlib.import_module(f"holecard.cli.{name.replace('-', '_')}")
        app.command(name, context_settings=getattr(module, "CONTEXT", None))(module.command)
    return app


def _refuse(message: str) -> int:
    print("holecard:", " ".join(message.splitlines()), file=sys.stderr)
    return 2


def run(arguments: list[str]) -> int:
    """Run one command line and return its exit status."""
    arguments = arguments or ["--help"]
    try:
        status = _application(arguments)(arguments, prog_name="holecard", standalone_mode=False)
        sys.stdout.flush()
    except HolecardError as error:
        return _refuse(error.message)
    except (typer.Abort, KeyboardInterrupt):
        return 130
    except typer.TyperException as error:
        return _refuse(error.format_message())
    except BrokenPipeError:
        # Python flushes standard output again as it exits, which would print the same error.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except OSError as error:
        return _refuse(f"{error.filename}: {error.strerror}." if error.filename else str(error))
    return status if isinstance(status, int) else 0


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    sys.exit(run(sys.argv[1:]))
