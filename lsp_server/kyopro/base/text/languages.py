"""The languages that kyopro edits, and how a file's is told."""

from os import PathLike
from os.path import splitext
from typing import Literal, get_args

Language = Literal["cpp", "c", "python", "text"]
LANGUAGES: tuple[Language, ...] = get_args(Language)

CPP_EXTENSIONS = (".hpp", ".cpp", ".h", ".cc", ".cxx", ".hh", ".hxx", ".c++", ".ipp", ".tcc", ".inl")
_BY_EXTENSION: dict[str, Language] = {".c": "c", ".py": "python", ".pyw": "python"}


def language_of(path: str | PathLike[str]) -> Language:
    extension = splitext(path)[1]
    if extension == ".C" or extension.lower() in CPP_EXTENSIONS:
        return "cpp"
    return _BY_EXTENSION.get(extension.lower(), "text")
