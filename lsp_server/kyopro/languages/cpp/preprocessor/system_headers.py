"""Which headers belong to the compiler or the system, and so are there on every judge."""

import os
from pathlib import Path

BITS = "bits/stdc++.h"
UMBRELLA_HEADERS = (BITS, "bits/extc++.h")
_IN_BITS = """
algorithm any array atomic bit bitset cassert cctype cerrno cfenv cfloat charconv chrono cinttypes climits clocale cmath
compare complex concepts csetjmp csignal cstdarg cstddef cstdint cstdio cstdlib cstring ctime cwchar cwctype deque
exception format forward_list fstream functional future initializer_list iomanip ios iostream istream iterator limits
list locale map memory mutex new numbers numeric optional ostream print queue random ranges ratio regex set span sstream
stack stdexcept string string_view thread tuple type_traits typeindex typeinfo unordered_map unordered_set utility
valarray variant vector
"""
BITS_HEADERS = tuple(_IN_BITS.split())
BITS_STAND_IN = "".join(f"#if __has_include(<{name}>)\n#include <{name}>\n#endif\n" for name in BITS_HEADERS)
"""The text of a `<bits/stdc++.h>` for the compilers that have none."""
_OTHERS = """
barrier codecvt condition_variable coroutine execution expected filesystem flat_map flat_set generator iosfwd latch
mdspan memory_resource scoped_allocator semaphore shared_mutex source_location spanstream stacktrace stdfloat stop_token
streambuf strstream syncstream system_error version
alloca.h conio.h cpuid.h cxxabi.h dirent.h dlfcn.h execinfo.h fcntl.h io.h malloc.h memory.h omp.h pthread.h quadmath.h
sched.h strings.h termios.h threads.h unistd.h windows.h arm_neon.h arm_acle.h
"""
_OF_C = """
assert complex ctype errno fenv float inttypes iso646 limits locale math setjmp signal stdalign stdarg stdatomic stdbool
stddef stdint stdio stdlib string tgmath time uchar wchar wctype
"""
_STANDARD = {*UMBRELLA_HEADERS, *BITS_HEADERS, *_OTHERS.split()}
_STANDARD |= {spelling for name in _OF_C.split() for spelling in (f"c{name}", f"{name}.h")}
_SYSTEM_FOLDERS = ("bits/", "ext/", "sys/", "tr1/", "tr2/", "experimental/", "parallel/", "linux/")


def is_standard_header(name: str) -> bool:
    """Whether the header is a standard one that is known by its whole name, and not only by its folder."""
    return name in _STANDARD


def is_system_header(name: str) -> bool:
    return name in _STANDARD or name.startswith(_SYSTEM_FOLDERS) or name.endswith("intrin.h")


def is_atcoder_header(name: str) -> bool:
    return name.startswith("atcoder/")


def is_system_folder(folder: Path) -> bool:
    """Whether the folder holds the C++ library, the C library or the compiler's own headers."""
    marks = (("cstdio", "iosfwd"), ("stdio.h", "errno.h"), ("stddef.h", "stdarg.h"))
    return any(all(os.path.isfile(folder / name) for name in names) for names in marks)
