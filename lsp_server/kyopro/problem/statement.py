"""Reading a solution's statement, and saving the constraints that it gives."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from kyopro.base.errors import KyoproError
from kyopro.base.text.files import create_file
from kyopro.formats.constraints import Constraints, Source
from kyopro.formats.from_samples import constraints_from_samples
from kyopro.formats.generator.writing import generator_text
from kyopro.formats.guessed_rules import with_guesses
from kyopro.formats.guessing import usable_samples
from kyopro.formats.notation import constraints_text
from kyopro.formats.rule_notation import rule_text
from kyopro.formats.statement.pages.page import NoStatementError, Page, read_pages
from kyopro.formats.statement.reading import read_statement
from kyopro.problem.new_helpers import renew_generator
from kyopro.problem.solution import Solution

_INDEXED_TITLE = re.compile(r"(\w{1,3})(?:\.| -) (.+)")


class SavedStatement(NamedTuple):
    path: Path
    """The constraints file."""
    constraints: Constraints
    dropped: Sequence[str]
    """The rules that a sample breaks, each with the reason."""
    backup: Path | None
    """Where the earlier constraints file went, if the user may have edited it."""

    @property
    def summary(self) -> str:
        known = self.constraints
        if known.format and known.format.source is Source.STATEMENT:
            stated = sum(rule.source is Source.STATEMENT for rule in known.rules)
            parts = [f"read the format and {_counted(stated, 'rule')}"]
        else:
            parts = ["the statement's format was not understood"]
        if known.guesses:
            parts.append(f"guessed {_counted(len(known.guesses), 'rule')}")
        if known.unread:
            parts.append(f"{_counted(len(known.unread), 'sentence')} not understood")
        if unkept := generator_text(known).unkept:
            parts.append(f"the generator cannot keep {', '.join(map(rule_text, unkept))}")
        if self.backup:
            parts.append(f"the earlier file is now {self.backup.name}")
        return "; ".join(parts)

    def as_json(self) -> dict[str, Any]:
        known = self.constraints
        return {
            "path": str(self.path),
            "summary": self.summary,
            "tolerance": known.tolerance and known.tolerance.value,
            "modulus": known.modulus and known.modulus.value,
            "several_answers": bool(known.several_answers),
            "ignore_case": bool(known.ignore_case),
            "unread": list(known.unread),
            "dropped": list(self.dropped),
            "backup": self.backup and str(self.backup),
        }


def _counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def save_statement(solution: Solution, texts: Iterable[str]) -> SavedStatement:
    """`texts` are forms of one page, the best first. A wrong page raises KyoproError, and changes nothing."""
    if not solution.source.is_file():
        raise KyoproError("no such file; name the solution first, and then the page", solution.source)
    # A case that the user typed may be invalid, so only the judge's own samples test the page.
    own = [] if any(case.was_added for case in solution.samples) else solution.sample_texts[0]
    page = _page_of(_pages(texts), own, solution.problem.name, solution.source.stem)
    samples = list(usable_samples(own or page.samples))
    constraints, dropped = read_statement(page, samples)
    if constraints.format:
        constraints = with_guesses(constraints, samples)
    elif own and not page.samples:
        raise KyoproError("nothing in this text fits this problem's samples. Copy the problem's whole page")
    elif not own:
        # Runs guess a missing format from the saved samples, but only the page has any.
        guessed = constraints_from_samples(samples, page.answers)
        constraints = replace(constraints, format=guessed.format, rules=guessed.rules)
    path, backup = solution.constraints_path, None
    if path.exists() and not solution.constraints_file.is_guessed:
        constraints = _with_own_rules(constraints, solution)
        if (old := path.read_bytes()) != constraints_text(constraints).encode():
            backup = next(name for name in _backup_names(path) if create_file(name, old))
    solution.constraints_file.replace(constraints)
    renew_generator(Solution(solution.source, solution.settings, solution.language))
    return SavedStatement(path, constraints, dropped, backup)


def _with_own_rules(constraints: Constraints, solution: Solution) -> Constraints:
    """The constraints, with the rules that the user typed. Those are dropped if the format has changed."""
    with suppress(KyoproError):
        old = solution.constraints_file.read()
        if old.format and constraints.format and old.format.value == constraints.format.value:
            own = {rule.value: rule for rule in old.rules if rule.source is Source.USER}
            others = (rule for rule in constraints.rules if rule.value not in own)
            return replace(constraints, rules=(*others, *own.values()))
    return constraints


def _pages(texts: Iterable[str]) -> list[Page]:
    """The pages in the first text that has any. HTML from an editor has none, but its plain form may."""
    for text in texts:
        if pages := read_pages(text):
            return pages
    raise NoStatementError


def _page_of(pages: Sequence[Page], samples: Sequence[str], name: str, stem: str) -> Page:
    """Picks the solution's problem from a page, which may hold a whole contest."""
    fitting = [page for page in pages if _share_samples(page.samples, samples) and not _differ(page.title, name)]
    if len(fitting) > 1:
        fitting = [page for page in fitting if page.title.lower().startswith((f"{stem.lower()}.", f"{stem.lower()} "))]
        if len(fitting) != 1:
            raise KyoproError(f"this page holds {len(pages)} problems. Copy only this one's")
    if fitting:
        return fitting[0]
    if len(pages) == 1 and _differ(pages[0].title, name):
        raise KyoproError(f"this page is of another problem: it is {pages[0].title!r}, not {name!r}")
    raise KyoproError("this page is of another problem: its samples differ from this solution's")


def _share_samples(shown: Sequence[str], saved: Sequence[str]) -> bool:
    """Whether most samples are the same. A selection may cut one short, and two problems may share one."""
    some, others = ({tuple(text.split()) for text in texts} for texts in (shown, saved))
    return not some or not others or 2 * len(some & others) > min(len(some), len(others))


def _differ(title: str, name: str) -> bool:
    """Whether two titles name different problems. An easy and a hard version may have the same samples."""
    one, other = _INDEXED_TITLE.fullmatch(title), _INDEXED_TITLE.fullmatch(name)
    if not (one and other) or one[1] == other[1] or title.isascii() != name.isascii():
        return False
    return re.findall(r"\w", one[2].lower()) != re.findall(r"\w", other[2].lower())


def _backup_names(path: Path) -> Iterator[Path]:
    return (path.with_name(f"constraints-old-{number}.txt") for number in count(1))
