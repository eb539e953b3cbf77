"""Splitting an input that holds many tests."""

from collections.abc import Sequence

from kyopro.formats.constraints import Constraints
from kyopro.formats.guessing import close_fits
from kyopro.formats.model import InputFormat
from kyopro.formats.parsing import Lines, MismatchError, parse, words_by_line

# A format that costs this much more than the best is no rival.
_MARGIN = 2.0


def split_tests(
    text: str, samples: Sequence[str], outputs: Sequence[str] = (), known: Constraints | None = None
) -> list[str] | None:
    """The lines of each test, or None. Unless the format is known, all that suit the samples must agree."""
    lines = words_by_line(text)
    if known and known.format and not known.format.source.is_guess:
        formats = [known.format.value]
    else:
        formats = [fit.format for fit in close_fits(samples, outputs, _MARGIN)]
    if not all(format_.has_tests for format_ in formats):
        return None
    splits = {split for format_ in formats if (split := _first_lines(format_, lines))}
    if len(splits) != 1:
        return None
    written = [line.rstrip("\r") + "\n" for line in text.removeprefix("\ufeff").removesuffix("\n").split("\n")]
    filled = [number for number, line in enumerate(written) if line.strip()]
    # An empty line may be an empty array, or stand before each test; it goes with the test that it belongs to.
    is_spaced = filled[1] > filled[0] + 1
    starts = [filled[first - 1] + 1 if is_spaced else filled[first] for first in splits.pop()]
    return ["".join(written[start:end]) for start, end in zip(starts, [*starts[1:], None], strict=True)]


def _first_lines(format_: InputFormat, lines: Lines) -> tuple[int, ...]:
    try:
        return tuple(test.lines.start for test in parse(format_, lines))
    except MismatchError:
        return ()
