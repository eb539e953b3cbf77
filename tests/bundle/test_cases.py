import json
import re

import pytest

from support.bundles import bundled, output_of, outputs_of, written_alone
from support.tools import ROOT

CASES = json.loads((ROOT / "tests/cases/bundle.json").read_text("utf-8"))

# These cannot share a build, since they include a further standard header, or themselves.
ALONE = [case for case in CASES if re.search("<cassert>|<cstddef>|__FILE__", "".join(case["files"].values()))]


@pytest.mark.parametrize("flags", [(), ("-DLOCAL",)])
def test_cases(tmp_path, flags):
    sources = {}
    for case in CASES:
        bundle = bundled(tmp_path / case["name"], case["files"])
        assert str(tmp_path) not in bundle.text and not any("pruned" in it for it in bundle.warnings), case["name"]
        sources[case["name"]] = written_alone(tmp_path / case["name"], bundle.data)
    outputs = {case["name"]: output_of(sources.pop(case["name"]), *flags) for case in ALONE}
    assert outputs | outputs_of(tmp_path, sources, *flags) == {case["name"]: case["stdout"] for case in CASES}
