#!/usr/bin/python3
"""The Unix half of g++.exe. It takes Windows paths, and writes them as a GCC before 13 does: in the ANSI code page."""

import re
import subprocess
import sys
from pathlib import Path

DRIVE = Path(__file__).resolve().parents[1]


def for_unix(word):
    word, drives = re.subn(r"(^|^-[IL]|=)([CZcz]):[\\/]", lambda it: f"{it[1]}{DRIVE if it[2] in 'Cc' else ''}/", word)
    return word.replace("\\", "/") if drives else word


def for_windows(data):
    text = data.decode("utf-8", "replace")
    text = re.sub(re.escape(str(DRIVE)) + r"((?:\\ |[^\s:])*)", lambda it: "C:" + it[1].replace("/", "\\"), text)
    return re.sub(r"(?<![\w/.])/usr/", "Z:/usr/", text).replace("\n", "\r\n").encode("cp1252", "replace")


job = DRIVE / "bridge" / sys.argv[1]
folder, name, *words = map(for_unix, (job / "arguments").read_bytes().decode("utf-16-le").split("\0")[:-1])
tool = f"x86_64-w64-mingw32-{'g++' if '++' in name else 'gcc'}-posix"
given = re.sub(
    rb'^#line 1 "(.*)"',
    lambda it: b'#line 1 "%s"' % for_unix(it[1].decode().replace("\\\\", "\\")).encode(),
    (job / "in").read_bytes(),
)
done = subprocess.run([tool, *words], cwd=folder, input=given, capture_output=True, env={"PATH": "/usr/bin"})
if "-MF" in words and (rule := Path(words[words.index("-MF") + 1])).exists():
    rule.write_bytes(for_windows(rule.read_bytes()))
(job / "out").write_bytes(for_windows(done.stdout))
(job / "err").write_bytes(for_windows(done.stderr))
(job / "partial").write_bytes(bytes([done.returncode & 255]))
(job / "partial").rename(job / "status")
