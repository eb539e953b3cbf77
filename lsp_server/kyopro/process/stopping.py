"""Ending kyopro's own process cleanly when it is told to stop, or when its parent is gone."""

from __future__ import annotations

import gc
import os
import signal
import threading
import time


def end_cleanly(parent: int | None = None) -> None:
    """Make a termination, or the end of `parent`, unwind like Ctrl-C, so that no file is left half-written."""

    def leave(number: int, _frame: object) -> None:
        raise SystemExit(128 + number)

    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) != signal.SIG_IGN:
            signal.signal(getattr(signal, name), leave)
    gc.freeze()  # What the imports made lasts to the end; searching it for garbage would only delay the exit.
    if parent:
        threading.Thread(target=_end_with, args=(parent,), daemon=True).start()


def _end_with(parent: int) -> None:
    time.sleep(0.3)  # Most runs are over before psutil need be imported.
    import psutil

    try:
        process = psutil.Process(parent)
        while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.1)
    except psutil.NoSuchProcess:
        pass
    os.kill(os.getpid(), signal.SIGTERM)
