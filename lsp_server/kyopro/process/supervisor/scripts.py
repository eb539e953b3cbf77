"""Running a Python generator or brute force in a fork of an interpreter that has already started.

A fork is nearly a fresh interpreter, not quite: it is never used for a solution.
"""

from __future__ import annotations

import atexit
import gc
import os
import sys


class Script:
    """A script that is ready to run. Its constructor does once what every run would repeat."""

    _succeeded = False

    def __init__(self, path: str, modules: list[str]) -> None:
        # The streams that we have were opened on pipes, and remember that they could not seek.
        for number, (name, mode) in enumerate((("stdin", "r"), ("stdout", "w"))):
            old = getattr(sys, name)
            new = open(number, mode, encoding=old.encoding, errors=old.errors, newline="\n", closefd=False)  # noqa: SIM115
            vars(sys).update({name: new, f"__{name}__": new})
        atexit.register(self._leave_early)  # The exit handler that is registered first runs last.
        for name in modules:
            try:
                __import__(name)
            except Exception:  # noqa: BLE001 - the fork meets it again
                break
        self._folder = os.path.dirname(os.path.realpath(path))
        with open(path, "rb") as stream:
            self._code = compile(stream.read(), path, "exec", dont_inherit=True)

    def run_as_main(self, arguments: list[str], environment: dict[str, str]) -> None:
        sys.path.insert(0, self._folder)
        sys.argv = arguments
        os.environ.update({name: value for name, value in environment.items() if os.environ.get(name) != value})
        if "numpy.random" in sys.modules:
            sys.modules["numpy.random"].seed()  # Unlike `random`, numpy's generator would repeat itself in every fork.
        main = sys.modules["__main__"] = type(sys)("__main__")
        vars(main).update(__file__=arguments[0], __builtins__=sys.modules["builtins"], __annotations__={})
        if hasattr(gc, "freeze"):
            gc.freeze()
        try:
            exec(self._code, vars(main))
            self._succeeded = True
        except Exception as error:  # noqa: BLE001 - shown as Python would, without our frame
            trace = error.__traceback__ and error.__traceback__.tb_next
            sys.excepthook(type(error), error.with_traceback(trace), trace)
            sys.exit(1)

    def _leave_early(self) -> None:
        """Taking the interpreter apart triples a run's time. It matters only to objects such as open files."""
        if not hasattr(gc, "freeze"):
            return
        if self._succeeded and not any(hasattr(kind, "__del__") for kind in set(map(type, gc.get_objects()))):
            for stream in (sys.stdout, sys.stderr, sys.__stdout__):
                if stream and not getattr(stream, "closed", False):
                    stream.flush()
            if ctypes := sys.modules.get("ctypes"):  # The program may have called printf.
                ctypes.pythonapi.fflush(None)
            os._exit(0)
        gc.unfreeze()  # A frozen object may be all that keeps the program's open files from being closed.
