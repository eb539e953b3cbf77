"""Unpacking a zip of tests into a scratch folder, which nothing in the zip can leave."""

from __future__ import annotations

import os
import posixpath
import shutil
import stat
import zipfile
import zlib
from pathlib import Path, PureWindowsPath

from kyopro.base.errors import KyoproError, LimitError

MOST_BYTES = 4 << 30
_MOST_FILES = 200_000
_MOST_NESTING = 3
_MOST_LINK_BYTES = 4096
_MOST_LINK_STEPS = 20


def unpack(archive: Path, folder: Path) -> None:
    """Unpack the zip. A zip inside it becomes a folder of that name, and the limits hold for all together."""
    waiting, size, count = [(archive, folder, 0)], 0, 0
    try:
        while waiting:
            path, target, depth = waiting.pop()
            with zipfile.ZipFile(path) as opened:
                members = {_safe_name(it, archive): it for it in opened.infolist() if not it.is_dir()}
                # zipfile never reads more of a member than its stated size.
                size, count = size + sum(it.file_size for it in members.values()), count + len(members)
                if size > MOST_BYTES or count > _MOST_FILES:
                    raise LimitError(f"unpacked, this is over the limit of 4 GB or {_MOST_FILES:,} files", archive)
                _write_members(opened, members, target)
            inner = [target / name for name in members if name.lower().endswith(".zip") and depth < _MOST_NESTING]
            waiting += [(it, it.with_suffix(""), depth + 1) for it in inner if zipfile.is_zipfile(it)]
            if depth:
                path.unlink()
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError) as error:
        raise KyoproError(f"this is not a folder or a whole zip ({error})", archive) from None
    except (NotImplementedError, RuntimeError):
        raise KyoproError("this zip has a password or an unusual compression; unpack it yourself", archive) from None
    except OSError as error:
        raise KyoproError(f"cannot unpack: {error.strerror or error}", archive) from None


def _safe_name(member: zipfile.ZipInfo, archive: Path) -> str:
    # Some Windows programs write backslashes, against the format's rule.
    path = PureWindowsPath(member.filename)
    if path.anchor or ".." in path.parts or any(":" in part for part in path.parts if os.name == "nt"):
        raise KyoproError(f"this zip is refused, as its file {member.filename!r} lies outside it", archive)
    return path.as_posix()


def _write_members(opened: zipfile.ZipFile, members: dict[str, zipfile.ZipInfo], folder: Path) -> None:
    """Write the files. A symbolic link to a member becomes a hard link, so that no link leads out of the folder."""
    links = {}
    for name, member in members.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        if stat.S_ISLNK(member.external_attr >> 16) and member.file_size <= _MOST_LINK_BYTES:
            links[name] = posixpath.normpath(posixpath.join(posixpath.dirname(name), os.fsdecode(opened.read(member))))
            continue
        with opened.open(member) as packed, open(folder / name, "xb") as unpacked:
            shutil.copyfileobj(packed, unpacked)
    for name, target in links.items():
        for _ in range(_MOST_LINK_STEPS):
            target = links.get(target, target)
        if target in members and target not in links:
            os.link(folder / target, folder / name)
        else:
            # A broken link becomes an empty folder, so that the report names it among the unread files.
            (folder / name).mkdir()
