"""Pairing the inputs and answers in a tree of files, by the names that judges give them."""

from __future__ import annotations

import os
import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from kyopro.problem.cases import Case, looks_like_case, named_apart, natural_order

_INPUT_WORDS = ("in", "inp", "input", "inputs")
# Where a case has several of these, the first is its answer.
_ANSWER_WORDS = ("out", "ans", "a", "ok", "sol", "output", "outputs", "answer", "answers", "expected", "exp", "res")
_ROLE_WORDS = (*_INPUT_WORDS, *_ANSWER_WORDS)
# Inside a file's name the shortest words are too common to mean anything.
_NAME_WORDS = "|".join(sorted({*_ROLE_WORDS} - {"a", "ok", "sol", "exp", "res"}, key=len, reverse=True))
_WORD_IN_NAME = re.compile(rf"(?<![a-z])(?:{_NAME_WORDS})(?![a-z])")
_WORD_AT_START = re.compile(rf"^(?:{_NAME_WORDS})[-_.]?(?=\d)")
_SUFFIXES = re.compile(rf"(?i)(?:\.(?:{'|'.join(_ROLE_WORDS)}))?(?:\.txt)?$")
_NEVER_CASES = re.compile(r"(?i)~$|\.(?:swp|bak|py|c|cc|cpp|cxx|h|hpp|java|rs|json|yaml|xml|md|pdf|png|html|zip|sh)$")
_COMPETITEST_ANSWER = re.compile(r".*_output\d+\.txt")


class Paired(NamedTuple):
    cases: list[Case]
    unread: list[Path]
    """The files that look like part of a case, but are not read as one."""


def answer_folders(folder: Path) -> list[Path]:
    """For a folder of inputs such as `in`, the folders of answers beside it."""
    if folder.name.lower() not in _INPUT_WORDS:
        return []
    return [it for it in sorted(folder.parent.iterdir()) if it.name.lower() in _ANSWER_WORDS and it.is_dir()]


def files_below(folder: Path) -> Iterator[Path]:
    """Hidden files are left out, as are those that macOS adds to a zip. An empty folder counts as a file."""
    for parent, folders, files in os.walk(folder):
        if "seeds.jsonl" in files:  # A run that `kyopro score` has kept holds outputs, but no cases.
            folders.clear()
            continue
        if not folders and not files and Path(parent) != folder:
            yield Path(parent)
        folders[:] = [it for it in folders if it[0] != "." and it != "__MACOSX"]
        yield from (Path(parent, name) for name in files if name[0] not in ".#")


def pair_files(root: Path, files: Collection[Path]) -> Paired:
    """The cases among the files, which are all below `root`."""
    left = {PurePosixPath(it.relative_to(root).as_posix()) for it in files if not _NEVER_CASES.search(it.name)}
    unread = {it for it in left if not (root / it).is_file()}
    left -= unread
    cases = []
    for rule in (_by_folder, _by_suffix, _by_word):
        for name, given, answer in rule(left):
            left -= {given, answer}
            expected = root / answer if answer else None
            # CompetiTest leaves an expected output blank until the user fills it in.
            if expected and _COMPETITEST_ANSWER.fullmatch(expected.name) and not expected.stat().st_size:
                expected = None
            cases.append(Case(str(name), root / given, expected, group=os.path.dirname(name)))
    cases.sort(
        key=lambda it: (not it.name.lower().startswith("sample"), natural_order(it.group), natural_order(it.name))
    )
    homes = {path.parent for case in cases for path in case.paths}
    alike = [root / it for it in left | unread if _is_alike(it, root / it.parent in homes)]
    return Paired(named_apart(cases), sorted(alike, key=lambda it: natural_order(str(it))))


def _is_alike(path: PurePosixPath, is_among_cases: bool) -> bool:
    """Whether a file that is in no case looks as if it should be."""
    is_numbered = is_among_cases and path.stem[-1:].isdigit()
    return is_numbered or looks_like_case(path.name) or path.suffix == ".a" or _role_folder(path) is not None


# Each rule gives the name, the input and the answer of the cases that it finds.
_Found = list[tuple[PurePosixPath, PurePosixPath, PurePosixPath | None]]


def _role_folder(path: PurePosixPath) -> int | None:
    """The index of the path's innermost folder with a name such as `in` or `out`."""
    indices = [index for index, name in enumerate(path.parts[:-1]) if _WORD_IN_NAME.fullmatch(name.lower())]
    return indices[-1] if indices else None


def _by_folder(files: Collection[PurePosixPath]) -> _Found:
    """`in/01.txt` goes with `out/01.txt`, and `input/input01.txt` with `output/output01.txt`."""
    roles: dict[str, dict[str, PurePosixPath]] = defaultdict(dict)
    names = {}
    for path in sorted(files):
        if (index := _role_folder(path)) is not None:
            stem = _SUFFIXES.sub("", path.name, count=1) or path.name
            names[path] = PurePosixPath(*path.parts[:index], *path.parts[index + 1 : -1], stem)
            key = names[path].with_name(_WORD_AT_START.sub("", stem.lower()))
            roles[str(key)].setdefault(path.parts[index].lower(), path)
    found = [(names[given], given, answer) for given, answer in _inputs_and_answers(roles.values())]
    # A folder named `input` may hold whole cases, which the next rule then finds.
    if all(answer for _, _, answer in found):
        return found
    paired = {path for _, given, answer in _by_suffix(files) if answer for path in (given, answer)}
    return [(name, given, answer) for name, given, answer in found if answer or given not in paired]


def _by_suffix(files: Collection[PurePosixPath]) -> _Found:
    """`1.in` goes with `1.out` or `1.ans`, and Polygon's `01` with `01.a`."""
    roles: dict[PurePosixPath, dict[str, PurePosixPath]] = defaultdict(dict)
    stems = {path.with_suffix("") for path in files if path.suffix.lower()[1:] in _INPUT_WORDS}
    by_lower_case = {str(stem).lower(): stem for stem in stems}
    for path in sorted(files):
        if (word := path.suffix.lower()[1:]) in _ROLE_WORDS:
            stem = path.with_suffix("")
            roles[stem if stem in stems else by_lower_case.get(str(stem).lower(), stem)].setdefault(word, path)
            if word == "a" and stem in files and stem not in stems:
                roles[stem]["in"] = stem
    found = _inputs_and_answers(roles.values())
    return [(given if given in roles else given.with_suffix(""), given, answer) for given, answer in found]


def _by_word(files: Collection[PurePosixPath]) -> _Found:
    """`input1.txt` goes with `output1.txt`, and `task.in.1a` with `task.out.1a`."""
    roles: dict[tuple[PurePosixPath, str, str], dict[str, PurePosixPath]] = defaultdict(dict)
    for path in sorted(files):
        name = path.name.lower()
        for word in _WORD_IN_NAME.finditer(name):
            roles[path.parent, name[: word.start()], name[word.end() :]].setdefault(word[0], path)
    # Such a word proves little, so an input counts only with its answer, or if it is named as other tools name theirs.
    return [
        (given.with_name(given.name.removesuffix(".txt")), given, answer)
        for given, answer in _inputs_and_answers(roles.values())
        if answer or re.fullmatch(r"(?:in_|.*_input)\d+\.txt", given.name)
    ]


def _inputs_and_answers(
    groups: Collection[dict[str, PurePosixPath]],
) -> Iterator[tuple[PurePosixPath, PurePosixPath | None]]:
    for by_word in groups:
        if given := next((by_word[word] for word in _INPUT_WORDS if word in by_word), None):
            yield given, next((by_word[word] for word in _ANSWER_WORDS if word in by_word), None)
