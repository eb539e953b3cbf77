"""The process in which the server has its runs and builds done, so that they never delay typing.

It does its imports and waits for one pickled order on stdin. For a run it then writes each snapshot to stdout.
"""

from __future__ import annotations

import os
import pickle
import sys

from kyopro.base.errors import KyoproError
from kyopro.build.building import Builder
from kyopro.problem.solution import Solution
from kyopro.process.runner import lower_own_priority
from kyopro.process.stopping import end_cleanly
from kyopro.runs.kinds.test import Test  # noqa: F401 - the likeliest order needs it
from kyopro.runs.machine import RunRequest, run
from kyopro.runs.orders import BuildAhead, Order, pack_snapshot
from kyopro.runs.report import Report, failed_run


def _run(request: RunRequest) -> None:
    earlier: Report | None = None

    def send(report: Report) -> None:
        nonlocal earlier
        sys.stdout.buffer.write(pack_snapshot(earlier, report))
        sys.stdout.buffer.flush()
        earlier = report

    try:
        run(request, send)
    except (KyoproError, OSError) as error:
        send(failed_run(request.kind.name, error))


def main() -> None:
    # These are imported while nobody waits, since a first failure, a new build or a constraints file needs them.
    import kyopro.build.includes
    import kyopro.library.catalogue
    import kyopro.problem.constraints_file
    import kyopro.runs.hints  # noqa: F401

    if not (data := sys.stdin.buffer.read()):
        return
    order: Order = pickle.loads(data)
    os.chdir(order.folder)
    end_cleanly(order.parent)
    if isinstance(order.work, BuildAhead):
        lower_own_priority()
        solution = Solution(order.work.source, order.work.settings)
        Builder(solution.settings).build_ahead(solution.source, solution.search_path.own, order.work.text)
    else:
        _run(order.work)


if __name__ == "__main__":
    main()
