"""What every command shares: argument completion, messages, and turning errors into an exit status."""

from __future__ import annotations

import os
import sys
from argparse import ArgumentParser
from collections.abc import Callable, Iterable
from pathlib import Path

from kyopro.base.errors import KyoproError
from kyopro.base.settings import Settings, load_settings
from kyopro.base.text.terminal import visible


def say(message: str) -> None:
    """A message may quote a compiler or a user's file, whose control characters must not steer the terminal."""
    print(visible(message), file=sys.stderr)


def settings_for(folder: Path | None, library: Iterable[Path] = ()) -> Settings:
    """The settings, with their warnings shown. Folders given by `--lib` come first."""
    loaded = load_settings(folder)
    for warning in loaded.warnings:
        say(warning)
    return loaded.settings._replace(library=(*library, *loaded.settings.library))


def complete_arguments(parser: ArgumentParser) -> None:
    if "_ARGCOMPLETE" in os.environ:
        import argcomplete

        argcomplete.autocomplete(parser)


def guarded(command: Callable[[], int]) -> int:
    """Run a command so that no traceback reaches the user, unless KYOPRO_DEBUG is set."""
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")
    try:
        status = command()
        sys.stdout.flush()
    except KyoproError as error:
        say(str(error))
        return error.exit_status
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # Python flushes stdout again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:
        say(f"{error.filename}: {error.strerror}" if error.filename else str(error))
        return 1
    except Exception as error:
        if os.environ.get("KYOPRO_DEBUG"):
            raise
        say(f"kyopro: internal error: {error!r}; set KYOPRO_DEBUG=1 to see where")
        return 1
    return status
