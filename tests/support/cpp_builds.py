"""Cached C++ builds for the library's tests, with a precompiled <bits/stdc++.h> for each set of flags."""

import hashlib
import os
import re
import subprocess
import threading
from functools import cache
from pathlib import Path

from support.tools import ROOT, require

CPP_ENTRIES = ROOT / "algorithms/cpp"
CACHE = ROOT / ".cache/builds"
STRICT = ("-Wall", "-Wextra", "-Wshadow", "-Werror")
SANITIZED = ("-fsanitize=address,undefined", "-fno-sanitize-recover=all")
_LOCAL_INCLUDE = re.compile(r'^#include "(.+)"', re.MULTILINE)
_ENVIRONMENT = dict(os.environ)
_header_lock = threading.Lock()


def run_captured(command, **options):
    """Safe in worker threads, although pytest changes the process's environment between tests."""
    return subprocess.run(command, capture_output=True, text=True, env=_ENVIRONMENT, **options)


class BuildError(Exception):
    pass


def local_includes(text, folder):
    """The files that a text includes in quotes."""
    found = [[folder / name, CPP_ENTRIES / name] for name in _LOCAL_INCLUDE.findall(text)]
    return [next(filter(Path.exists, choices), choices[0]).resolve() for choices in found]


def reachable_texts(text, folder=CPP_ENTRIES):
    """The text of everything that is included in quotes, however deeply, by path."""
    texts = {}
    waiting = local_includes(text, folder)
    while waiting:
        path = waiting.pop()
        if path not in texts and path.exists():
            texts[path] = path.read_text()
            waiting += local_includes(texts[path], path.parent)
    return texts


@cache
def _version(compiler):
    return run_captured([require(compiler), "--version"]).stdout


def _cached(command, text, suffix, inputs=()):
    key = hashlib.sha256(repr((_version(command[0]), command, text, inputs)).encode()).hexdigest()[:24]
    source, product = CACHE / f"{key}.src", CACHE / f"{key}{suffix}"
    if not product.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        if not source.exists():
            source.write_text(text)
        partial = CACHE / f"{key}.{os.getpid()}.{threading.get_ident()}"
        done = run_captured([*command, source, "-o", partial])
        if done.returncode:
            raise BuildError(done.stderr[:6000])
        partial.replace(product)
    return product


def _precompiled(command, headers):
    """The flags that include these standard headers, precompiled."""
    # Otherwise clang instantiates the headers' own templates again in every build.
    extra = ["-fpch-instantiate-templates"] if command[0] == "clang++" else []
    text = "".join(f"#include <{header}>\n" for header in headers)
    with _header_lock:
        product = _cached([*command, *extra, "-xc++-header"], text, ".src.gch")
    return ["-include", str(product.with_suffix(""))]


def check_syntax(text, compiler="clang++", flags=("-std=c++17",), precompiled=("bits/stdc++.h",)):
    """Raises BuildError unless the text compiles below the standard headers in `precompiled`."""
    command = [compiler, *flags, f"-I{CPP_ENTRIES}"]
    done = run_captured([*command, *_precompiled(command, precompiled), "-fsyntax-only", "-xc++", "-"], input=text)
    if done.returncode:
        raise BuildError(done.stderr[:6000])


def build(text, compiler="g++", flags=("-std=c++17",), precompiled=True):
    """The program for a source text. With `precompiled`, <bits/stdc++.h> is included first."""
    command = [compiler, *flags, f"-I{CPP_ENTRIES}"]
    if precompiled:
        command += _precompiled(command, ["bits/stdc++.h"])
    return _cached([*command, "-xc++"], text, ".out", sorted(reachable_texts(text).items()))
