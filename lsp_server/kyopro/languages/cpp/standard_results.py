"""The types that the standard library's operators, methods and functions give."""

from collections.abc import Sequence

from kyopro.languages.cpp.declarations import ARRAY, POINTER, SCALAR, UNKNOWN, VARYING, Type
from kyopro.languages.cpp.formats import format_of_type

SEQUENCES = ("vector", "deque", "array", "valarray")
SETS_AND_LISTS = ("set", "multiset", "unordered_set", "unordered_multiset", "list")
MAPS = ("map", "multimap", "unordered_map")
ADAPTORS = ("queue", "priority_queue", "stack")
FLOATS = ("float", "double", "long double")
FLOAT_FUNCTIONS = ("sqrt", "cbrt", "hypot", "exp", "log", "sin", "cos", "tan", "asin", "acos", "atan", "atan2", "fabs")
_WITH_ITEMS = frozenset((POINTER, ARRAY, *SEQUENCES, *SETS_AND_LISTS, *ADAPTORS, "span", "basic_string", "optional"))
_RANKS = ("int", "long", "long long", *FLOATS)

_ITEM_METHODS = ("at", "front", "back", "top", "value")
_ITERATOR_METHODS = ("begin", "end", "rbegin", "rend", "find", "lower_bound", "upper_bound", "data")
_SCALAR_METHODS = ("size", "length", "count", "empty", "contains", "val", "c_str", "to_string", "real", "imag", "test")
_SCALAR_FUNCTIONS = """
abs llabs pow log2 log10 floor ceil round gcd lcm __gcd __lg size ssize strlen count count_if distance popcount stoi
stoll atoi to_string toupper tolower rand clock is_sorted binary_search all_of any_of none_of setw setfill setprecision
"""
_LIKE_FIRST_ARGUMENT = ("max", "min", "clamp", "move")
_SEARCHES = ("max_element", "min_element", "lower_bound", "upper_bound", "find", "unique", "next", "prev")


def is_number_type(type_: Type) -> bool:
    return type_ in (SCALAR, VARYING) or type_.name == "bool" or format_of_type(type_) not in (None, "s")


def item_of(container: Type) -> Type:
    """What iterating over the container gives, or dereferencing it. The result may be an alias."""
    if container.name in MAPS:
        return Type("pair", container.arguments[:2])
    if container.name in ("string", "string_view"):
        return Type("char")
    if container == SCALAR or container.name == "bitset":
        return SCALAR
    return container.arguments[0] if container.name in _WITH_ITEMS and container.arguments else UNKNOWN


def subscript_of(container: Type) -> Type:
    return container.arguments[1] if container.name in MAPS and len(container.arguments) > 1 else item_of(container)


def method_result(owner: Type, name: str) -> Type:
    if name in _ITEM_METHODS:
        return subscript_of(owner)
    if name in _SCALAR_METHODS or (owner.name == "string" and name in ("find", "rfind")):
        return SCALAR
    if name in _ITERATOR_METHODS:
        return Type(POINTER, (item_of(owner),))
    return owner if name == "substr" else UNKNOWN


def function_result(function: Type, arguments: Sequence[Type]) -> Type | None:
    """The type that a standard function returns, or None if it is not known.

    `function` holds its name and any template arguments.
    """
    name, first = function.name, arguments[0] if arguments else SCALAR
    if name in _SCALAR_FUNCTIONS.split() or name.startswith("__builtin_"):
        return SCALAR
    if name.removesuffix("l") in FLOAT_FUNCTIONS:
        return Type("long double" if name not in FLOAT_FUNCTIONS or Type("long double") in arguments else "double")
    if name in _LIKE_FIRST_ARGUMENT:
        return function.arguments[0] if function.arguments else first
    if name in _SEARCHES:
        return Type(POINTER, first.arguments) if first.name in (POINTER, ARRAY) else UNKNOWN
    if name in ("accumulate", "reduce") and len(arguments) > 1:
        return arguments[2] if len(arguments) > 2 else item_of(first)
    if name in ("begin", "end", "rbegin", "rend"):
        return method_result(first, name)
    if name in ("pair", "tuple", "make_pair", "make_tuple", "minmax") and not function.arguments:
        parts = (first, first) if name == "minmax" else tuple(arguments)
        return Type("tuple" if name.endswith("tuple") else "pair", parts)
    return None


def operator_result(left: Type, operator: str, right: Type) -> Type:
    """The type that an operator gives. A class such as a modint is taken to keep its type under arithmetic."""
    if operator not in ("+", "-", "*", "/", "%"):
        return SCALAR
    if left.name in (POINTER, ARRAY):
        return Type(POINTER, left.arguments) if is_number_type(right) else SCALAR
    if left.name in _RANKS and right.name in _RANKS:
        return Type(max(left.name, right.name, key=_RANKS.index))
    if classes := [it for it in (left, right) if not is_number_type(it)]:
        return classes[0]
    return next((it for it in (left, right) if it.name in FLOATS), SCALAR)
