"""Carrying the words between a solution and its interactor, and keeping a transcript."""

from __future__ import annotations

import os
import threading

from kyopro.process.supervisor.messages import write_all

_TRANSCRIPT_BYTES = 1 << 16
_SECONDS_TO_END_UNAIDED = 0.1


class Dialogue:
    """The pipes between two programs. Side 0 is the solution, and side 1 is the interactor."""

    def __init__(self) -> None:
        self._inputs = [os.pipe(), os.pipe()]
        self._outputs = [os.pipe(), os.pipe()]
        self._interactor_ended = threading.Event()
        self._threads = [threading.Thread(target=self._carry, args=(side,), daemon=True) for side in (0, 1)]
        self.transcript: list[tuple[int, bytes]] = []
        self.sent = [0, 0]
        self.solution_left_first = False

    def streams(self, side: int) -> list[int]:
        return [self._inputs[side][0], self._outputs[side][1]]

    def begin(self) -> None:
        for thread in self._threads:
            thread.start()

    def finish(self) -> None:
        for thread in self._threads:
            thread.join(1)

    def _carry(self, side: int) -> None:
        source, target = self._outputs[side][0], self._inputs[1 - side][1]
        heard = True
        while data := os.read(source, 1 << 16):
            if sum(self.sent) < _TRANSCRIPT_BYTES:
                self.transcript.append((side, data))
            self.sent[side] += len(data)
            try:
                if heard:
                    write_all(target, data)
            except OSError:
                heard = False  # We go on reading, so that the program that writes gets no broken pipe.
        if side == 1:
            self._interactor_ended.set()
        else:
            # An interactor that ends before it sees the end of its input had made up its mind already.
            self.solution_left_first = not self._interactor_ended.wait(_SECONDS_TO_END_UNAIDED)
        os.close(source)
        os.close(target)
