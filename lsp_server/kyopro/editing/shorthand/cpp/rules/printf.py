"""`print,dl,a,b` prints values, with one format letter for each."""

from kyopro.editing.shorthand.cpp.occurrence import Occurrence, Rule, before_comma
from kyopro.editing.shorthand.cpp.rules.scn import format_for_suffix
from kyopro.editing.shorthand.expansion import Expansion, MalformedError
from kyopro.languages.cpp.declarations import VARYING
from kyopro.languages.cpp.formats import contradicts, format_of_type

_LETTERS = "dlfscuixXoeg"


def _expand(here: Occurrence) -> Expansion | None:
    if not here.starts_statement or not here.is_in_function or here.is_programs_word:
        return None
    formats, *values = here.operands(here.index + 2)
    letters = here.text(formats)
    if not values or not set(letters) <= set(_LETTERS):
        fix = _with_letters(here, [formats, *values])
        raise MalformedError(f"print needs format letters ({_LETTERS}) and then values", fix)
    if len(letters) != len(values):
        counts = f"{_counted(len(letters), 'format')} but {_counted(len(values), 'value')}"
        raise MalformedError(f"print has {counts}", _with_letters(here, values))
    pairs = list(zip(letters, values, strict=True))
    # No one format suits a type that depends on an `#if`.
    varies = VARYING in map(here.type_of, values) and here.habits.may_use_streams and not here.habits.is_unsynced
    return here.becomes(_streamed(here, pairs) if here.habits.writes_streams or varies else _printf(here, pairs))


def _counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count} {noun}s"


def _with_letters(here: Occurrence, values: list[range]) -> str:
    def letter(value: range) -> str:
        type_ = here.type_of(value)
        right = "s" if type_.name == "string" else format_of_type(type_) or "d"
        return "l" if right == "lld" else right[-1]

    return ",".join(["print", "".join(map(letter, values)), *map(here.text, values)])


def _printf(here: Occurrence, pairs: list[tuple[str, range]]) -> str:
    formats, arguments = [], []
    for letter, value in pairs:
        type_, text = here.type_of(value), here.text(value)
        right = format_of_type(type_)
        if type_.name == "string":
            if letter != "s":
                raise MalformedError(
                    f"{text} is a std::string, whose letter is s", _with_letters(here, [it for _, it in pairs])
                )
            text = f"{text}.c_str()" if len(value) == 1 else f"({text}).c_str()"
        # printf widens small integers to int and float to double.
        passed = {"hd": "d", "hu": "d", "hhd": "d", "hhu": "d", "c": "d", "f": "lf"}.get(right or "", right)
        used = passed if passed and (letter, passed) in (("d", "d"), ("f", "Lf")) else format_for_suffix(here, letter)
        if passed and contradicts({"c": "d", "e": "lf", "g": "lf"}.get(used, used), passed):
            here.warn(f"{text} is printed with %{used}, but its type takes %{right}")
        formats.append({"lf": "%.10f", "Lf": "%.10Lf"}.get(used, f"%{used}"))
        arguments.append(text)
    return f'{here.style.stdio("printf")}("{" ".join(formats)}\\n",{",".join(arguments)});'


def _streamed(here: Occurrence, pairs: list[tuple[str, range]]) -> str:
    std = here.style.std
    values = []
    for letter, value in pairs:
        if letter in "xXoeg":
            raise MalformedError(f"the letter {letter} is for printf, and this file prints with cout")
        is_char = format_of_type(here.type_of(value)) == "c"
        cast = {("c", False): "char", ("d", True): "int"}.get((letter, is_char))
        values.append(f"({cast})({here.text(value)})" if cast else here.bracketed(value))
    precision = [std("fixed"), f"{std('setprecision')}(10)"] if any(letter == "f" for letter, _ in pairs) else []
    return "<<".join([std("cout"), *precision, '<<" "<<'.join(values), '"\\n";'])


RULE = Rule(("print",), before_comma, _expand)
