"""Keeping each solution's state, and sending it whole to a plugin whenever it changes."""

from __future__ import annotations

import asyncio
import time
from itertools import count
from pathlib import Path

from kyopro.editing.protocol import Json
from kyopro.languages.known import program_suffixes
from kyopro.runs.report import Report
from kyopro.server.buffers import Buffer, path_of, real_path
from kyopro.server.listings import Listings
from kyopro.server.params import UriParams
from kyopro.server.results import Facts, Run
from kyopro.server.snapshots import snapshot
from kyopro.server.state import State

_MOST_SOLUTIONS = 50
_TYPING_PAUSE = 0.1
_LEAST_INTERVAL = 0.03
# A snapshot of hundreds of cases is slow to make, so the wait for the next grows with the time that it took.
_REST_FACTOR = 10


class States:
    def __init__(self, listings: Listings) -> None:
        self.listings, self.solutions = listings, listings.solutions
        self.session = session = self.solutions.session
        self._states: dict[str, State] = {}
        """The states by their sources' real paths. The one that was used last comes last."""
        self._run_numbers = count(1)
        self._edited: set[Path] = set()
        self._typing: asyncio.TimerHandle | None = None
        self._waiting: dict[State, asyncio.TimerHandle] = {}
        self._rests_until = 0.0
        session.request("kyopro/state", UriParams, self._answer)
        session.on_changed.append(self._typed)
        session.on_closed.append(self._typed)
        session.on_received.append(self._received)
        self.solutions.on_changed.append(self._changed)

    @property
    def are_wanted(self) -> bool:
        """Whether the editor's plugin takes states. If it does, it is spared the events of a run."""
        return bool(self.session.can("experimental", "kyopro", "state"))

    def of(self, source: Path) -> State:
        key = real_path(source)
        state = self._states.pop(key) if key in self._states else State(source, self.listings)
        self._states[key] = state
        if len(self._states) > _MOST_SOLUTIONS:
            # A solution that was only looked at goes before any that has results.
            older = list(self._states)[:-1]
            del self._states[min(older, key=lambda key: not self._states[key].results.is_empty)]
        return state

    def _answer(self, params: UriParams) -> Json | None:
        """A header or a note has no state, so a plugin goes on showing the solution that the user came from."""
        source = self.solutions.find(params["uri"])
        if not source or source.suffix.lower() not in program_suffixes(self.solutions.settings(source)):
            return None
        if not source.is_file():
            return None
        state = self.of(source)
        state.survey()
        return self._snapshot(state)

    def _changed(self, source: Path) -> None:
        if self.are_wanted:
            state = self.of(source)
            state.survey()
            self._send(state)

    def _received(self, source: Path) -> None:
        """Send the states of the contest's problems again, since they now list this one too."""
        from kyopro.problem.receiving.contests import contest_of

        for _, path in contest_of(source):
            if real_path(path) in self._states:
                self._changed(path)

    def _typed(self, buffer: Buffer) -> None:
        if buffer.path and not all(state.results.is_empty for state in self._states.values()):
            self._edited.add(buffer.path)
            if self._typing:
                self._typing.cancel()
            self._typing = asyncio.get_running_loop().call_later(_TYPING_PAUSE, self._paused)

    def _paused(self) -> None:
        edited, self._edited = self._edited, set()
        for state in [state for state in self._states.values() if not state.results.is_empty]:
            changes = [state.note_edit(path) for path in edited]
            if any(changes):
                self._send_with_contest(state)

    def begin(self, source: Path, name: str, is_debug: bool, is_unasked: bool) -> tuple[State, Run]:
        state = self.of(source)
        state.unfinished_brute = None
        number = next(self._run_numbers)
        run = state.results.latest = Run(number=number, name=name, is_debug=is_debug, is_unasked=is_unasked)
        self._changed(source)
        return state, run

    def take(self, state: State, run: Run, report: Report) -> None:
        state.take(run, report)
        if report.is_settled:
            self._send_with_contest(state)
        else:
            self._send_soon(state)

    def end(self, state: State, run: Run) -> None:
        """Take note that the run is over, whether it had a verdict or not."""
        if run.is_going:
            state.results.end(run)
            self._send_with_contest(state)

    def forget(self, state: State, name: str) -> None:
        """Drop the runs of this name, whatever they found."""
        state.results.forget(name)
        self._send_with_contest(state)

    def hand_in(self, state: State, texts: Facts, words: str) -> None:
        state.results.hand_in(texts, words)
        self._send(state)

    def _contest_of(self, state: State) -> dict[str, State]:
        """The states of the contest's problems that have one, by URI."""
        paths = {it["uri"]: real_path(path_of(it["uri"]) or Path()) for it in state.listing["problems"]}
        return {uri: self._states[path] for uri, path in paths.items() if path in self._states}

    def _snapshot(self, state: State) -> Json:
        return snapshot(state, {uri: other.verdict for uri, other in self._contest_of(state).items()})

    def _send_with_contest(self, state: State) -> None:
        """Send this state, and those of the contest's other problems, which show its verdict too."""
        self._send(state)
        for other in self._contest_of(state).values():
            if other is not state:
                self._send_soon(other)

    def _send_soon(self, state: State) -> None:
        if state not in self._waiting:
            delay = max(self._rests_until - time.monotonic(), 0)
            self._waiting[state] = asyncio.get_running_loop().call_later(delay, self._send, state)

    def _send(self, state: State) -> None:
        if timer := self._waiting.pop(state, None):
            timer.cancel()
        if self.are_wanted:
            started = time.thread_time()
            self.session.connection.tell("kyopro/stateChanged", self._snapshot(state))
            self._rests_until = time.monotonic() + max(_LEAST_INTERVAL, _REST_FACTOR * (time.thread_time() - started))
