"""Reading a package from Polygon, where the problems of Codeforces are made."""

from __future__ import annotations

from pathlib import Path
from xml.etree import ElementTree

from kyopro.base.errors import KyoproError
from kyopro.problem.details import Problem, number_in, plain_file_name
from kyopro.problem.official.layouts import files_below, pair_files
from kyopro.problem.official.official_tests import OfficialTests


def read_polygon(root: Path) -> OfficialTests:
    path = root / "problem.xml"
    try:
        tree = ElementTree.parse(path)
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise KyoproError(f"not valid XML: {error}", path) from None

    def limit(name: str, unit: int) -> float | None:
        value = number_in({name: tree.findtext(f"judging/testset[@name='tests']/{name}")}, name, path, 1 << 40)
        return value and value / unit

    def attribute(place: str, name: str) -> str:
        return next((it.get(name, "") for it in tree.iterfind(place)), "")

    def program(kind: str) -> str:
        name = attribute(f"assets/{kind}/source", "path")
        if name and not (root / name).resolve().is_relative_to(root.resolve()):
            raise KyoproError(f"the {kind} {name!r} lies outside the package", path)
        return name and str((root / name).absolute())

    files = [attribute("judging", name) for name in ("input-file", "output-file")]
    input_file, output_file = ("" if name in ("stdin", "stdout") else plain_file_name(name) for name in files)
    problem = Problem(
        time_limit=limit("time-limit", 1000),
        memory_limit=limit("memory-limit", 1 << 20),
        input_file=input_file,
        output_file=output_file,
        checker=program("checker"),
        interactor=program("interactor"),
    )
    groups = [it.get("group") for it in tree.iterfind("judging/testset[@name='tests']/tests/test")]
    named = {number: f"group {group}" for number, group in enumerate(groups, 1) if group}
    cases, unread = pair_files(root / "tests", list(files_below(root / "tests")))
    cases = [it._replace(group=named.get(int(it.name), "")) if it.name.isdecimal() else it for it in cases]
    notes: tuple[str, ...] = ()
    if len(cases) < len(groups):
        notes = (
            f"the package holds {len(cases)} of its {len(groups)} tests with answers; a full package has them all",
        )
    return OfficialTests(cases, unread, problem, is_package=True, notes=notes)
