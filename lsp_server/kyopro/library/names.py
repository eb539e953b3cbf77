"""How the names of entries are compared, and their Japanese names."""

from functools import cache
from unicodedata import normalize

from kyopro.base.folders import data_dir

_HIRAGANA_TO_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}


def words_of(text: str) -> list[str]:
    """The words of a name. Case, width and the kind of kana make no difference to them."""
    if not text.isascii():
        text = normalize("NFKC", text).translate(_HIRAGANA_TO_KATAKANA).replace("・", " ")
    return text.lower().replace("_", " ").replace("-", " ").split()


def normalized(name: str) -> str:
    """The form in which names are compared, so that `Union-Find` equals `unionfind`."""
    return "".join(words_of(name))


@cache
def japanese_names() -> dict[str, tuple[str, ...]]:
    """The Japanese names of each entry. They have files of their own because entries must stay ASCII."""
    names: dict[str, tuple[str, ...]] = {}
    for path in sorted((data_dir() / "algorithms" / "names_ja").glob("*.txt")):
        for line in path.read_text("utf-8").splitlines():
            entry, _, listed = line.partition(":")
            if listed and not line.startswith("#"):
                names[entry] = (*names.get(entry, ()), *filter(None, map(str.strip, listed.split(","))))
    return names
