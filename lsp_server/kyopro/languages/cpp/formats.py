"""The scanf format of each type, and the type of each suffix."""

from kyopro.languages.cpp.declarations import ARRAY, POINTER, Type

_FORMATS = {
    "int": "d",
    "long long": "lld",
    "long": "ld",
    "short": "hd",
    "unsigned int": "u",
    "unsigned long long": "llu",
    "unsigned long": "lu",
    "unsigned short": "hu",
    "double": "lf",
    "long double": "Lf",
    "float": "f",
    "char": "c",
    "size_t": "zu",
    "signed char": "hhd",
    "unsigned char": "hhu",
    "ptrdiff_t": "td",
    "intmax_t": "jd",
    "uintmax_t": "ju",
    # int64_t is `long` on Linux and `long long` on Windows; %lld reads both.
    "int_fast64_t": "lld",
    "uint_fast64_t": "llu",
    **{f"int{bits}_t": f"{length}d" for bits, length in ((8, "hh"), (16, "h"), (32, ""), (64, "ll"))},
    **{f"uint{bits}_t": f"{length}u" for bits, length in ((8, "hh"), (16, "h"), (32, ""), (64, "ll"))},
}
_SUFFIX_FORMATS = {"": "d", "l": "lld", "f": "lf"}
_SUFFIX_TYPES = {"s": "string", "string": "string", "ll": "long long", "ld": "long double"}
_SUFFIX_TYPES |= {"ull": "unsigned long long", "unsigned": "unsigned int"}
_NOT_SCALAR = ("vector", "array", "pair", "tuple", "deque", "map", "set", "bitset", "complex", "string", ARRAY, POINTER)


def format_of_type(type_: Type) -> str | None:
    """The format without its percent sign, or None for a type that is unknown or has no format."""
    if type_.name in (ARRAY, POINTER):
        return "s" if type_.arguments[0].name == "char" else None
    return _FORMATS.get(type_.name)


def has_no_format(type_: Type) -> bool:
    """Whether scanf certainly cannot read the type."""
    return type_.name == "bool" or "int128" in type_.name or (type_.name in _NOT_SCALAR and not format_of_type(type_))


def is_read_as_integer(type_: Type) -> bool:
    """Whether the type has no scanf format, but can be assigned an integer."""
    return type_.name == "bool" or any(word in type_.name.lower() for word in ("int128", "modint", "modular"))


def format_of_suffix(suffix: str) -> str:
    return _SUFFIX_FORMATS.get(suffix, suffix)


def type_of_suffix(suffix: str) -> str | None:
    """The type that `df` and `st` declare, where the file has no type of that name."""
    if suffix in _FORMATS or suffix in _SUFFIX_TYPES:
        return _SUFFIX_TYPES.get(suffix, suffix)
    return next((name for name, it in _FORMATS.items() if it == format_of_suffix(suffix)), None)


def contradicts(used: str, right: str) -> bool:
    """Whether two formats differ in more than a width, a base or a sign."""

    def essence(text: str) -> str:
        text = text.lstrip("0123456789")
        return text[:-1] + ("d" if text[-1:] in "diuxXo" else "f" if text[-1:] in "feg" else text[-1:])

    return essence(used) != essence(right)
