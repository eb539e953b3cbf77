"""The line that says where pasted code came from, which AtCoder's rules ask of model-written code."""

import os
import re
from functools import cache
from pathlib import Path

from kyopro import __version__
from kyopro.base.settings import Settings, user_file
from kyopro.languages.language import Language

# Any other host may be a company's or a school's own, and its name must not reach a judge.
_PUBLIC_FORGES = ("github.com", "gitlab.com", "codeberg.org", "bitbucket.org", "git.sr.ht", "gitee.com")
_REPOSITORY = r"(?:(?:https?|ssh|git)://)?(?:[^/]*@)?([\w.-]+)(?::\d+/|[:/])([\w.~-]+(?:/[\w.-]+)+)/?"


def origin_line(name: str, settings: Settings, language: Language) -> str:
    """The first line of an entry's copy, without a line end."""
    return f"{language.comment} kyopro {__version__} {name} {source_url(settings)}".rstrip()


def entry_named_by(line: str) -> str | None:
    """The name of the entry whose origin line this is, whichever version wrote it."""
    words = line.split()
    is_origin = len(words) in (4, 5) and words[0] in ("//", "#") and words[1] == "kyopro" and words[2][0].isdigit()
    return words[3] if is_origin else None


def entries_without_url(text: str) -> list[str]:
    """The names of the entries in a text whose origin lines have no URL."""
    lines = (line for line in text.splitlines() if "kyopro" in line and "://" not in line)
    return list(filter(None, map(entry_named_by, lines)))


def source_url(settings: Settings) -> str:
    return settings.source_url or installed_from(Path(__file__).parents[2])


def url_advice(settings: Settings) -> str | None:
    """What the user must do for origin lines to get a URL, or None where they get one."""
    if source_url(settings):
        return None
    return (
        "AtCoder allows model-written code such as kyopro's entries only with a URL where it was public before the"
        f' contest: set source_url = "https://..." in {user_file()}'
    )


def url_warning(text: str, settings: Settings, problem_url: str) -> str | None:
    """The warning for a text that goes to a judge, such as a bundle, if an origin line in it has no URL."""
    names = entries_without_url(text)
    if not names or is_other_judge(problem_url):
        return None
    remedy = url_advice(settings) or f"AtCoder asks for one: add {source_url(settings)} to the end of each such line"
    return f"the origin line of {', '.join(dict.fromkeys(names))} has no URL. {remedy}"


def is_other_judge(problem_url: str) -> bool:
    """Whether the problem is known not to be AtCoder's. A problem with no URL may be anyone's."""
    return bool(problem_url) and not re.match(r"(?i)https?://([\w-]+\.)*atcoder\.jp(?![\w.-])", problem_url)


@cache
def installed_from(packages: Path) -> str:
    """The public repository that kyopro was installed from, directly or through a clone. It is empty if unknown.

    `packages` is the folder that holds the package. pip and uv leave a record of the source there (PEP 610).
    """
    import json

    try:
        record = json.loads((packages / f"kyopro-{__version__}.dist-info" / "direct_url.json").read_bytes())
        url = str(record["url"])
    except (OSError, ValueError, KeyError, TypeError):
        # An editable install runs from the clone itself.
        return _public_remote(packages.parent) if packages.name == "lsp_server" else ""
    if not url.startswith("file:"):
        return _public_page(url.removeprefix("git+")) if "vcs_info" in record else ""
    # urllib.request has this conversion too, but importing it takes longer than a whole paste.
    from urllib.parse import unquote, urlsplit

    return _public_remote(Path(re.sub(r"^/(?=[A-Za-z]:)", "", unquote(urlsplit(url).path))))


def _public_remote(clone: Path) -> str:
    """The page of the clone's first remote that is on a public forge. `origin` is tried first."""
    try:
        # Starting git would slow every paste. Like git, this lets GIT_CONFIG name another file.
        config = Path(os.environ.get("GIT_CONFIG") or clone / ".git" / "config").read_text("utf-8", "replace")
    except OSError:
        return ""
    remotes = dict(re.findall(r'(?m)^\[remote "(.+)"\][^[]*?^\s*url *= *(\S+)', config))
    return next(filter(None, map(_public_page, [remotes.get("origin", ""), *remotes.values()])), "")


def _public_page(remote: str) -> str:
    """The https address of a repository on a public forge, without credentials. It is empty for any other."""
    found = re.fullmatch(_REPOSITORY, remote, re.ASCII)
    if not found or found[1].lower() not in _PUBLIC_FORGES:
        return ""
    return f"https://{found[1].lower()}/{found[2].removesuffix('.git')}"
