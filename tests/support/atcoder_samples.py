"""Compares guessed formats with the true ones in samples/atcoder.json."""

from itertools import count

from kyopro.formats.model import Line, Repeat, walk

PRIMES = [101, 211, 307, 401, 503, 601, 701, 809, 907, 1009, 1103, 1201]


def true_shape(problem):
    return _shape([(item["read"], item.get("times")) for item in problem["shape"]])


def guessed_shape(format_):
    """None for what the data cannot express, which counts as a miss."""
    if not format_ or format_.has_tests:
        return None
    items = []
    for block in format_.blocks:
        if isinstance(block, Line):
            items += [([value.name], value.count and str(value.count)) for value in block.values]
        elif isinstance(block, Repeat) and block.row and block.row.has_only_scalars:
            items.append(([value.name for value, _ in walk(block.body)], str(block.count)))
        else:
            return None
    return _shape(items)


def _shape(items):
    """Each item's width and count, with the nth scalar set to the nth prime, so that `(n-1)-(0)+1` equals `n`."""
    scalars, shape, places = {}, [], count()
    for names, times in items:
        if times is None:
            scalars |= {name: PRIMES[next(places)] for name in names}
            shape += ["scalar"] * len(names)
        else:
            shape.append((len(names), eval(str(times), {}, scalars)))
    return shape
