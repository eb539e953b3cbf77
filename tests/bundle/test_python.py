import subprocess
import sys

import pytest

from kyopro import __version__
from kyopro.base.errors import KyoproError
from kyopro.base.settings import Settings
from support.bundles import bundled, write_files
from support.tools import require

PROGRAMS = {
    "namespaces stay apart": {
        "main.py": "import a, b as c\nfrom a import *\nN = 3\nprint(a.f(), c.f(), f(), N, sorted(dir(a))[:1])\n",
        "a.py": "N = 1\ndef f():\n    return N\nif __name__ == '__main__':\n    print('test')\n",
        "b.py": "N = 2\ndef f():\n    return N\n",
    },
    "packages": {
        "main.py": "import p.q.r\nfrom p import *\nfrom bare import m\nprint(p.q.r.X, s.Y, m.__name__, p.Z)\n",
        "p/__init__.py": "__all__ = ['s']\nfrom .t import Z\n",
        "p/q/__init__.py": "",
        "p/q/r.py": "from .. import t\nX = t.Z + 1",
        "p/s.py": "Y = 5",
        "p/t.py": "Z = 6",
        "bare/m.py": "",
    },
    "cycles, order and lazy imports": {
        "main.py": "print(0)\nimport a\ndef f():\n    import never\nprint(__import__('c').C)\n",
        "a.py": "print(1)\nimport b\nprint(3)\n",
        "b.py": "import a\nprint(2)\n",
        "c.py": "C = 4\n",
        "never.py": "print('no')\n",
    },
    "quotes and backslashes": {
        "main.py": "import a, b\nprint(a.S, b.S, b.T)\n",
        "a.py": "S = '''\\n''' + \\\n  r'\\d' # \\",
        "b.py": "S = '''a\\''''\nT = \"\"\"\\\\\"\"\" + ''''''\n",
    },
    "what must come first": {
        "main.py": '#!/usr/bin/env python\n"""Σ."""\n'
        "from __future__ import annotations; import a\nprint(ascii(__doc__), a.A)\n",
        "a.py": "def f(x: 1 + 1): pass\nA = f.__annotations__\n",
    },
    "dataclasses and pickles": {
        "main.py": "import pickle\nfrom a import P\n"
        "print(pickle.loads(pickle.dumps(P(1))), [n for n in dir() if 'und' in n])",
        "a.py": "from dataclasses import dataclass\n@dataclass\nclass P:\n    x: 'int'\n",
    },
    "the standard library": {
        "main.py": "import string, math, colorsys, this_is\nprint(string.digits, math.pi, colorsys.MINE)\n",
        "string/x.py": "",
        "colorsys.py": "MINE = 1\n",
        "this_is.py": "try:\n    import absent\nexcept ImportError:\n    print('absent')\n",
    },
    "coding lines": {
        "main.py": "# coding: utf-8\r\nimport a\r\nprint(ascii(a.S))",
        "a.py": "# coding: koi8-r\r\nS = '''мир\r\n'''".encode("koi8-r"),
    },
}


def run(script, interpreter=sys.executable):
    return subprocess.run([interpreter, "-B", script], capture_output=True, text=True)


def run_alone(folder, bundle, interpreter=sys.executable):
    write_files(folder, {"judge/submitted.py": bundle.data})
    return run(folder / "judge/submitted.py", interpreter)


@pytest.mark.parametrize("name", PROGRAMS)
def test_bundle_prints_the_same(tmp_path, name):
    bundle = bundled(tmp_path, PROGRAMS[name])
    original, alone = run(tmp_path / "main.py"), run_alone(tmp_path, bundle)
    assert (original.returncode, bundle.warnings) == (0, ())
    assert (alone.stdout, alone.stderr) == (original.stdout, "")
    assert str(tmp_path) not in bundle.text


def test_our_entries_on_pypy(tmp_path):
    files = {
        "main.py": "import heapq\nfrom kmp import kmp_search\nprint(kmp_search('abab', 'ab'))\n",
        "lib/heapq.py": "1 / 0",
    }
    bundle = bundled(tmp_path, files, Settings(source_url="https://example.org/k"))
    assert f"\n# kyopro {__version__} kmp https://example.org/k\n" in bundle.text
    assert "\ndef kmp_search(" in bundle.text and "Complexity" not in bundle.text
    assert run_alone(tmp_path, bundle, require("pypy3")).stdout == "[0, 2]\n"


def test_a_traceback_names_the_module_and_line(tmp_path):
    bundle = bundled(tmp_path, {"main.py": "import a\n", "a.py": "\n\n1 / 0\n"})
    assert 'File "a.py", line 3' in run_alone(tmp_path, bundle).stderr


def test_pythonpath_hides_a_standard_module(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "mine"))
    bundle = bundled(tmp_path, {"main.py": "import graphlib\nprint(graphlib.N)\n", "mine/graphlib.py": "N = 7"})
    monkeypatch.delenv("PYTHONPATH")
    assert run_alone(tmp_path, bundle).stdout == "7\n"


def test_a_module_missing_in_a_function_or_the_main_block_gets_a_warning(tmp_path):
    text = "def f():\n    import one\nif __name__ == '__main__':\n    import two\nif f:\n    import optional\n"
    warnings = bundled(tmp_path, {"main.py": text}).warnings
    assert len(warnings) == 2 and "module one was" in warnings[0] and "module two was" in warnings[1]


def test_a_coding_line_after_code_is_plain_text(tmp_path):
    text = "s = '''\n# coding: morse'''\n"
    assert bundled(tmp_path, {"main.py": text}).text == text


def test_modules_that_stay_imports(tmp_path):
    text = "import sys, numpy\nimport atcoder.dsu\n"
    bundle = bundled(tmp_path, {"main.py": text, "lib/atcoder/dsu.hpp": "", "lib/numpy/__init__.py": ""})
    assert bundle.text == text
    assert ["main.py:2: the module atcoder was not found" in warning for warning in bundle.warnings] == [True]
    files = {"main.py": text, "lib/atcoder/dsu.py": ""}
    assert bundled(tmp_path, files, Settings(judge_headers=("atcoder/*",)))[:2] == (text, ())


@pytest.mark.parametrize(
    ("module", "message"),
    [
        ("def (", "a.py:1: invalid syntax"),
        ("import p.gone", "cannot find the module p.gone"),
        ("from . import x", "relative"),
    ],
)
def test_errors_show_the_chain(tmp_path, module, message):
    with pytest.raises(KyoproError, match=rf"{message}.*\n  imported from .*main.py:1"):
        bundled(tmp_path, {"main.py": "import a\n", "a.py": module, "p/__init__.py": ""})
