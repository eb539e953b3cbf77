"""The line that says where pasted code came from, which AtCoder's rules ask of model-written code."""

from functools import cache
from pathlib import Path

from kyopro import __version__
from kyopro.base.settings import Settings, user_file
from kyopro.languages.language import Language


def origin_line(name: str, settings: Settings, language: Language) -> str:
    """Without a line end."""
    return f"{language.comment} kyopro {__version__} {name} {source_url(settings)}".rstrip()


def entry_named_by(line: str) -> str | None:
    """The entry whose origin line this is, whichever version wrote it."""
    words = line.split()
    is_origin = len(words) in (4, 5) and words[0] in ("//", "#") and words[1] == "kyopro" and words[2][0].isdigit()
    return words[3] if is_origin else None


def entries_without_url(text: str) -> list[str]:
    """Those that were pasted while there was no `source_url`."""
    lines = (line for line in text.splitlines() if "kyopro" in line and "://" not in line)
    return list(filter(None, map(entry_named_by, lines)))


def source_url(settings: Settings) -> str:
    return settings.source_url or installed_from(Path(__file__).parents[2])


def url_advice(settings: Settings) -> str | None:
    if source_url(settings):
        return None
    return (
        "AtCoder allows model-written code such as kyopro's entries only with a URL where it was public before the"
        f' contest: set source_url = "https://..." in {user_file()}'
    )


@cache
def installed_from(site_packages: Path) -> str:
    """The public https repository that pip or uv recorded (PEP 610), without credentials; or nothing."""
    try:
        record = (site_packages / f"kyopro-{__version__}.dist-info" / "direct_url.json").read_text("utf-8")
    except (OSError, ValueError):
        return ""
    if "vcs_info" not in record or "https://" not in record:
        return ""
    import json

    try:
        scheme, _, rest = str(json.loads(record)["url"]).removeprefix("git+").partition("://")
    except (ValueError, KeyError, TypeError):
        return ""
    authority, _, path = rest.split("?")[0].split("#")[0].partition("/")
    host = authority.rpartition("@")[2]
    domain = host.partition(":")[0].rpartition(".")
    is_public = bool(domain[0]) and domain[2].isalpha() and domain[2] not in ("local", "localhost", "internal", "lan")
    return f"https://{host}/{path.removesuffix('.git')}" if scheme == "https" and is_public else ""
