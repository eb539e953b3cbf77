"""Guessing a problem's input format from its samples."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import zip_longest

from kyopro.formats.model import InputFormat
from kyopro.formats.naming import with_usual_names
from kyopro.formats.parsing import words_by_line
from kyopro.formats.search import MAX_WORK, Fit, Search

_MAX_SAMPLES = 10
_MAX_CHARACTERS = 50_000


def guess_format(samples: Sequence[str], outputs: Sequence[str] = (), most_work: int = MAX_WORK) -> InputFormat | None:
    """The plainest format that fits the samples, or None. Pass an empty text for an unknown output."""
    fits = close_fits(samples, outputs, 0, most_work)
    return with_usual_names(fits[0].format) if fits else None


def close_fits(samples: Sequence[str], outputs: Sequence[str], margin: float, most_work: int = MAX_WORK) -> list[Fit]:
    """The best fit, and after it the fits that cost at most `margin` more."""
    return _fits(tuple(usable_samples(samples, outputs).items()), margin, most_work)


def usable_samples(samples: Sequence[str], outputs: Sequence[str] = ()) -> dict[str, str]:
    """The first few samples that are neither empty nor huge, each with its output."""
    usable: dict[str, str] = {}
    for text, output in zip_longest(samples, outputs[: len(samples)], fillvalue=""):
        if len(usable) < _MAX_SAMPLES and sum(map(len, usable)) + len(text) <= _MAX_CHARACTERS and words_by_line(text):
            usable.setdefault(text, output if len(output) <= _MAX_CHARACTERS else "")
    return usable


# Completion asks again at each keystroke.
@lru_cache(maxsize=16)
def _fits(samples: tuple[tuple[str, str], ...], margin: float, most_work: int) -> list[Fit]:
    inputs, outputs = ([words_by_line(sample[side]) for sample in samples] for side in (0, 1))
    return Search(inputs, outputs).best_fits(margin, most_work) if samples else []
