"""A likely mistake with an entry does not compile, and the first error says what to write, in g++ and in clang++.

The cases are in misuse/<topic>.txt. The text before the first case is at file scope in every case. A case starts with
the line `--- <entry>: <words that the first error must have>`, and the lines below it are the body of a function.
"""

import re
from pathlib import Path

import pytest

from support.cpp_builds import CPP_ENTRIES, BuildError, check_syntax


def read_cases():
    for path in sorted(Path(__file__).with_name("misuse").glob("*.txt")):
        shared, *cases = re.split(r"^--- ", path.read_text(), flags=re.MULTILINE)
        for number, case in enumerate(cases):
            title, body = case.split("\n", 1)
            entry, advice = title.split(": ", 1)
            header = next(CPP_ENTRIES.glob(f"*/{entry}.hpp"))
            text = f'#include "{header}"\nusing namespace std;\n{shared}void run() {{\n#line 1 "mistake"\n{body}}}\n'
            yield pytest.param(text, advice, id=f"{path.stem}-{number}-{entry}")


@pytest.mark.parametrize(("text", "advice"), list(read_cases()))
@pytest.mark.parametrize("compiler", ["g++", "clang++"])
def test_first_error_gives_advice_and_leads_to_the_call(compiler, text, advice):
    with pytest.raises(BuildError) as failure:
        check_syntax(text, compiler)
    before, first, *_ = str(failure.value).split(" error: ")
    assert advice in first.split("\n")[0], str(failure.value)
    assert "mistake:" in before + first, str(failure.value)
    if compiler == "clang++" and re.match("write (Lazy)?SegmentTree", advice):
        # clangd marks only the line of an error itself, so one of them must be the caller's.
        assert re.search(f"^mistake:.* error: .*{re.escape(advice)}", str(failure.value), re.MULTILINE)
