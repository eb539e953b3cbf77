"""Putting the server together and running it."""

import asyncio
import logging

from kyopro.server.bundle import BundleCommands
from kyopro.server.cases import Cases
from kyopro.server.companion import Companion
from kyopro.server.diagnostics import Diagnostics
from kyopro.server.edits import EditCommands
from kyopro.server.indentation import Indentation
from kyopro.server.language_features import LanguageFeatures
from kyopro.server.listings import Listings
from kyopro.server.official import OfficialCommand
from kyopro.server.renames import Renames
from kyopro.server.runs import Runs
from kyopro.server.scores import ScoreCommands
from kyopro.server.session import Session
from kyopro.server.solutions import Solutions
from kyopro.server.statement import StatementCommand
from kyopro.server.states import States
from kyopro.server.step import StepCommand
from kyopro.server.submit import SubmitCommand
from kyopro.server.text_sync import TextSync


def serve() -> int:
    """Serve until the editor leaves, and return the exit status."""
    # pygls logs a traceback for every request that it does not know, and editors show stderr as errors.
    logging.getLogger("pygls").setLevel(logging.CRITICAL)
    return asyncio.run(_serve())


async def _serve() -> int:
    session = Session()
    diagnostics = Diagnostics(session)
    TextSync(session)
    LanguageFeatures(session)
    Indentation(session)
    EditCommands(session)
    solutions = Solutions(session)
    runs = Runs(States(Listings(solutions)), diagnostics)
    ScoreCommands(runs)
    Cases(solutions)
    StatementCommand(solutions)
    BundleCommands(session)
    StepCommand(runs)
    SubmitCommand(runs)
    OfficialCommand(runs)
    Renames(session)
    companion = Companion(session)
    session.in_background(diagnostics.keep_libraries_fresh())
    try:
        return await session.connection.serve(diagnostics.heard)
    finally:
        companion.stop()
        await runs.close()
