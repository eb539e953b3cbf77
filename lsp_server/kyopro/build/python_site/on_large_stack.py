"""Runs a script in a thread with a large stack, for systems that fix the size of the main thread's stack."""

import os
import sys
import threading
import types

_STACK_BYTES = 255 << 20  # Python on Windows refuses 256 MB.
_endings: list[BaseException] = []


def _run() -> None:
    module = types.ModuleType("__main__")
    module.__file__ = sys.argv[0]
    sys.modules["__main__"] = module
    try:
        with open(sys.argv[0], "rb") as stream:
            code = compile(stream.read(), sys.argv[0], "exec")
        exec(code, module.__dict__)
    except BaseException as ending:  # noqa: BLE001 (The main thread raises it again.)
        _endings.append(ending)


_this = sys.modules[__name__]  # This keeps our globals alive once the script is `__main__`.
del sys.argv[0]
sys.path[0] = os.path.dirname(sys.argv[0])
threading.stack_size(_STACK_BYTES)
_thread = threading.Thread(target=_run, name="MainThread")
_thread.start()
try:
    while _thread.is_alive():
        _thread.join(0.1)  # On Windows, Ctrl-C does not interrupt a wait with no end.
except KeyboardInterrupt:
    os._exit(130)
if _endings:
    raise _endings[0]
