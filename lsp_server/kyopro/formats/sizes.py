"""The expressions that problems use for a length, and how unusual each is."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from kyopro.formats.expressions import evaluate
from kyopro.formats.model import Expression

_MAX_SHIFT = 62
_MAX_COMBINED = 5


class Form(NamedTuple):
    cost: float
    apply: Callable[..., int]


FORMS = {
    "{0}": Form(0, lambda n: n),
    "{0}-1": Form(1.2, lambda n: n - 1),
    "2*{0}": Form(2.2, lambda n: 2 * n),
    "{0}+1": Form(2.6, lambda n: n + 1),
    "1<<{0}": Form(3.5, lambda n: 1 << min(n, _MAX_SHIFT)),
    "2*{0}-1": Form(3.8, lambda n: 2 * n - 1),
    "3*{0}": Form(3.8, lambda n: 3 * n),
    "{0}-2": Form(4.2, lambda n: n - 2),
    "{0}*{0}": Form(4.5, lambda n: n * n),
    "2*{0}+1": Form(4.8, lambda n: 2 * n + 1),
    "2*{0}-2": Form(4.8, lambda n: 2 * n - 2),
    "4*{0}": Form(4.8, lambda n: 4 * n),
    "{0}+2": Form(6, lambda n: n + 2),
    "4*{0}-1": Form(5.5, lambda n: 4 * n - 1),
    "{0}//2": Form(5, lambda n: n // 2),
    "(1<<{0})-1": Form(5, lambda n: (1 << min(n, _MAX_SHIFT)) - 1),
    "{0}*({0}-1)//2": Form(5, lambda n: n * (n - 1) // 2),
    "{0}*({0}+1)//2": Form(5.5, lambda n: n * (n + 1) // 2),
    "{0}+{1}": Form(3.6, lambda n, m: n + m),
    "{0}*{1}": Form(4, lambda n, m: n * m),
    "{0}*{1}-1": Form(4, lambda n, m: n * m - 1),
    "{0}-{1}": Form(5, lambda n, m: n - m),
    "{0}-{1}+1": Form(5.5, lambda n, m: n - m + 1),
    "{0}+{1}-1": Form(5.5, lambda n, m: n + m - 1),
    "{0}+{1}+{2}": Form(4.5, lambda n, m, k: n + m + k),
}


class Candidate(NamedTuple):
    cost: float
    size: Expression
    counts: tuple[int, ...]
    """The value of the size in each sample."""


def natural(word: object) -> int | None:
    """The word as a count, if it can be one."""
    is_count = isinstance(word, str) and len(word) < 10 and word.isascii() and word.isdigit()
    return int(str(word)) if is_count else None


def value_of(size: Expression, scope: Mapping[str, object]) -> int:
    """The value of a size. It is negative if one of its names does not hold a count."""
    numbers = [natural(scope[name]) for name in size.names]
    if size.form in FORMS:
        return -1 if None in numbers else FORMS[size.form].apply(*numbers)
    values = {
        name: scope[name] if f"len({{{place}}})" in size.form else numbers[place]
        for place, name in enumerate(size.names)
    }
    try:
        count = evaluate(size, values)
    except (ArithmeticError, TypeError, ValueError):
        return -1
    return count if isinstance(count, int) else -1


def candidates(scalars: Mapping[str, Sequence[int]]) -> Iterator[Candidate]:
    """Every size that these names, with their values in each sample, can make."""
    names = list(scalars)
    for form, (cost, apply) in FORMS.items():
        arity = sum(blank in form for blank in ("{0}", "{1}", "{2}"))
        for chosen in combinations(names if arity == 1 else names[:_MAX_COMBINED], arity):
            counts = tuple(map(apply, *(scalars[name] for name in chosen)))
            if min(counts) >= 0:
                yield Candidate(cost, Expression(form, chosen), counts)
