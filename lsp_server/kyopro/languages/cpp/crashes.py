"""Reading what the sanitizers, a failed assertion or the standard library say when a C or C++ program fails."""

import re

from kyopro.languages.language import Crash, stack_overflow

_UNDEFINED_BEHAVIOUR = re.compile(r": runtime error: (.+)")
# The most telling pattern comes first, since the abort that follows a failed check says nothing new.
_CAUSES = [
    _UNDEFINED_BEHAVIOUR,
    re.compile(r"^Error: ((?:.+\n){0,3}?.*\.)$", re.MULTILINE),
    re.compile(r"(Assertion (?:failed: )?.+?)(?:, (?:function|file) .*)?$", re.MULTILINE),
    # These two forms of a failed check are libc++'s, since version 15 and before it.
    re.compile(r":\d+: (?:libc\+\+ Hardening )?assertion .*? failed: (.+)"),
    re.compile(r": _LIBCPP_ASSERT '.*' failed\. (.+)"),
    re.compile(r"terminating (?:due to|with) (uncaught exception of type .+)"),
    re.compile(r"terminate called (after throwing an instance of .+(?:\n +what\(\): .+)?)"),
    re.compile(r"ERROR: AddressSanitizer: (?!ABRT)(.+?)(?: on (?:unknown )?address| \(|:| 0x|$)", re.MULTILINE),
]
_TOO_LARGE = "the program asked for more memory than there is, as for a vector of a huge size"
# Each key is the start of a message.
_PLAIN_WORDS = {
    "heap-buffer-overflow": "an access outside a vector or other allocated memory",
    "stack-buffer-overflow": "an access outside a local array",
    "stack-buffer-underflow": "an access before the start of a local array",
    "dynamic-stack-buffer-overflow": "an access outside a local array",
    "global-buffer-overflow": "an access outside a global array",
    "container-overflow": "an access past the end of a vector",
    "heap-use-after-free": "a use of freed memory, as by a reference into a vector that has grown",
    "stack-use-after-scope": "a use of a local variable or temporary whose block has ended",
    "stack-use-after-return": "a use of a local variable whose function has returned",
    "attempting double-free": "memory was freed twice",
    "attempting free": "memory was freed that was never allocated",
    "alloc-dealloc-mismatch": "memory was freed in a way that does not match its allocation",
    "negative-size-param": "a negative size was given to memset, memcpy or the like",
    "memcpy-param-overlap": "memcpy was given ranges that overlap",
    "allocator is out of memory": _TOO_LARGE,
    "requested allocation size": _TOO_LARGE,
    "allocation-size-too-big": _TOO_LARGE,
    "calloc parameters overflow": _TOO_LARGE,
    "out of memory": _TOO_LARGE,
    "out-of-memory": _TOO_LARGE,
    "uncaught 'std::bad_alloc'": _TOO_LARGE,
    "Assertion '__pos <= size()'": "an index past the end of a string",
    "Assertion '__pos <= this->size()'": "an index past the end of a string",
    "Assertion '__pos < this->_M_len'": "an index past the end of a string_view",
    "Assertion '__n < this->size()'": "an index past the end of a container",
    "Assertion '!this->empty()'": "an element was taken from an empty container",
    "Assertion '!empty()'": "an element was taken from an empty container",
    "SEGV": "a bad memory access",
    "BUS": "a bad memory access",
    "FPE": "an integer division by zero",
    "ILL": "an illegal instruction, as at the end of a function that returns no value",
}


def read_crash(stderr: str, file_name: str, succeeded: bool) -> Crash | None:
    """The fault that stderr reports. Undefined behaviour is the only fault after which a program can succeed."""
    patterns = [_UNDEFINED_BEHAVIOUR] if succeeded else _CAUSES
    cause = next(filter(None, (pattern.search(stderr) for pattern in patterns)), None)
    if not cause:
        return None
    message = " ".join(cause[1].split()).removesuffix(".").replace("after throwing an instance of", "uncaught")
    message = re.sub(r"^uncaught exception of type (.+?)(?=: |$)", r"uncaught '\1'", message)
    lines = _stack_lines(stderr, file_name)
    if message.startswith("stack-overflow"):
        return stack_overflow(lines)
    plain = next((words for start, words in _PLAIN_WORDS.items() if message.startswith(start)), None)
    if not plain and cause.re is _CAUSES[-1]:
        plain = f"the address sanitizer reports a fault: {message}"
    return Crash(plain or message, tuple(lines))


def _stack_lines(stderr: str, file_name: str) -> list[int]:
    name = re.escape(file_name)
    forms = (
        rf"^ *#\d+ .*[/\\ (]{name}:(\d+)",
        rf"(?:^|[/\\ ]){name}:(\d+)(?::\d+)?: (?:runtime error|.*Assertion)",
        rf"[Ff]ile:? (?:.*[/\\])?{name}, [Ll]ine (\d+)",
    )
    return [int(found[found.lastindex or 0]) for found in re.finditer("|".join(forms), stderr, re.MULTILINE)]
