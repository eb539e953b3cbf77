import json

import pytest

from kyopro import __version__
from kyopro.base.errors import KyoproError, LimitError
from kyopro.base.settings import LanguageCommands, Settings
from kyopro.bundle.inline import inliner
from kyopro.bundle.submission import prepare_submission
from kyopro.problem.solution import Solution
from support.bundles import bundled, output_alone, write_files

F = "#pragma once\nint f() { return 7; }\n"
MAIN = 'int main() { std::printf("%d", f()); }\n'


def test_a_missing_header_shows_the_chain(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = {"main.cpp": '\n#include "a.hpp"\n', "a.hpp": '#ifndef A\n#define A\n#include "gone.hpp"\n#endif\n'}
    with pytest.raises(KyoproError, match=r"^a.hpp:3: cannot find gone.hpp.*\n  included from main.cpp:2$"):
        bundled(tmp_path, files)


def test_a_header_missing_under_a_condition_stays(tmp_path):
    text = '#ifdef LOCAL\n#include "debug.h"\n#endif\n'
    bundle = bundled(tmp_path, {"main.cpp": text})
    assert (bundle.text, bundle.warnings) == (text, ())


def test_missing_headers_in_angle_brackets(tmp_path):
    system = '#include <sys/time.h>\n#include "bits/stdc++.h"\n#include "stdio.h"\n#include <immintrin.h>\n'
    assert bundled(tmp_path, {"main.cpp": system, "lib/bits/stdc++.h": "int stand_in;"})[:2] == (system, ())
    assert "stays an include" in bundled(tmp_path, {"main.cpp": "#include <boost/any.hpp>\n"}).warnings[0]
    with pytest.raises(KyoproError, match="cannot find mine/typo"):
        bundled(tmp_path, {"main.cpp": "#include <mine/typo.hpp>\n", "lib/mine/f.hpp": F})


@pytest.mark.parametrize("pattern", ["atcoder", "atcoder/", "atcoder/*", "<atcoder/all>"])
def test_judge_headers_stay(tmp_path, pattern):
    text = "#if __has_include(<atcoder/all>)\n#include <atcoder/all>\n#endif\n"
    bundle = bundled(tmp_path, {"main.cpp": text, "lib/atcoder/all": F}, Settings(judge_headers=(pattern,)))
    assert bundle[:2] == (text, ())


def test_search_order(tmp_path, monkeypatch):
    places = ["beside", "lib", "setting", "library", "environment"]
    write_files(tmp_path, {f"{place}/f.hpp": f"int f = 0; // {place}\n" for place in places})
    monkeypatch.setenv("CPLUS_INCLUDE_PATH", str(tmp_path / "environment"))
    settings = Settings(include_dirs=(tmp_path / "setting",), library=(tmp_path / "library",))
    for place in places:
        assert f"// {place}" in bundled(tmp_path, {"beside/main.cpp": '#include "f.hpp"\nint a = f;'}, settings).text
        (tmp_path / place / "f.hpp").unlink()


def test_the_compilers_own_folder_is_not_inlined(tmp_path):
    files = {"main.cpp": "#include <features.h>\n", "lib/features.h": "int a;", "lib/stdio.h": "", "lib/errno.h": ""}
    assert bundled(tmp_path, files, prune=False).text == files["main.cpp"]


def test_no_local_path_leaks(tmp_path):
    main = f'#include "{tmp_path}/secret/f.hpp"\n#include "../{tmp_path.name}/secret/g.hpp"\nint a = f() + g;\n'
    main += f'#ifdef LOCAL\n#include "{tmp_path}/secret/debug.h"\n#endif\n'
    text = bundled(tmp_path, {"main.cpp": main, "secret/f.hpp": F, "secret/g.hpp": "int g;"}).text
    assert "secret" not in text and "int f()" in text and "int g;" in text and '#include "debug.h"' in text


def test_no_local_path_leaks_from_a_macro_or_a_condition(tmp_path):
    main = f'#define H "{tmp_path}/secret/f.hpp"\n#include H\nint a = f();\n'
    main += f'#if __has_include("{tmp_path}/secret/debug.h")\n#endif\n'
    text = bundled(tmp_path, {"main.cpp": main, "secret/f.hpp": F}).text
    assert "secret" not in text and "int f()" in text and '__has_include("debug.h")' in text


def test_a_symlink_is_the_same_header(tmp_path):
    (tmp_path / "link.hpp").symlink_to("f.hpp")
    files = {"main.cpp": '#include "f.hpp"\n#include "link.hpp"\n', "f.hpp": F}
    assert bundled(tmp_path, files, prune=False).text.count("int f()") == 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp932"])
def test_files_as_people_save_them(tmp_path, encoding):
    files = {"main.cpp": '#include "f.hpp"\nint a = f();\n', "f.hpp": "// これは計算の表\nint f() { return 7; }\n"}
    clean = bundled(tmp_path, files)
    saved = {name: text.rstrip().replace("\n", "\r\n").encode(encoding) for name, text in files.items()}
    assert bundled(tmp_path, saved, Settings(encoding="cp932")) == clean
    assert "表\nint f()" in clean.text


def test_legacy_bytes_stay_and_a_literal_with_them_is_refused_as_text(tmp_path):
    header = '// it’s\nauto s() { return "it’s"; }\nint f() { return 7; }  // ’\n'.encode("cp1252")
    bundle = bundled(tmp_path, {"main.cpp": '#include "f.hpp"\nauto a = s();\nint b = f();', "f.hpp": header})
    assert header in bundle.data and bundle.warnings == ()
    with pytest.raises(KyoproError, match=r"f.hpp:2: this literal is not UTF-8.*encoding = "):
        bundle.as_unicode()
    pruned = bundled(tmp_path, {"main.cpp": '#include "f.hpp"\nint b = f();'}).as_unicode()
    assert pruned.warnings == () and "7; }  // \ufffd" in pruned.text
    assert (
        '"it’s"' in bundled(tmp_path, {"main.cpp": '#include "f.hpp"\n'}, Settings(encoding="cp1252"), prune=False).text
    )


def test_python_with_legacy_bytes(tmp_path):
    assert "N = 1" in bundled(tmp_path, {"main.py": b"import a  # \x92\n", "a.py": b"N = 1  # \x92\n"}).data.decode()
    with pytest.raises(KyoproError, match=r"a.py:2: .* not UTF-8.*encoding = "):
        bundled(tmp_path, {"main.py": "import a\n", "a.py": b"\nS = '\x92'\n"})


@pytest.mark.parametrize(
    ("header", "message"),
    [
        ("#if 1\n", "has no #endif"),
        ("#endif\n", "has no #if"),
        ("\n/* open\n", r"f.hpp:2: a comment or raw string is never closed\n  included from"),
        (b"\x7fELF\0", "binary file"),
        ("#include NAME\n", "cannot tell which header"),
    ],
)
def test_broken_headers(tmp_path, header, message):
    with pytest.raises(KyoproError, match=message):
        bundled(tmp_path, {"main.cpp": '#include "f.hpp"\n', "f.hpp": header})


def test_limits(tmp_path, monkeypatch):
    def nested(depth, copies):
        files = {f"h{n}.hpp": f'#include "h{n + 1}.hpp"\n' * copies for n in range(depth)}
        return {**files, f"h{depth}.hpp": "int deep;\n"}

    assert "int deep;" in bundled(tmp_path, nested(199, 1), prune=False).text
    with pytest.raises(LimitError, match="200 deep"):
        bundled(tmp_path, {"main.cpp": '#include "f.hpp"\n', "f.hpp": '#include "f.hpp"\n'})
    assert bundled(tmp_path, nested(3, 2), prune=False).text.count("int deep;") == 8
    monkeypatch.setattr(inliner, "MAX_LINES", 20_000)
    for leaf in ("int deep;\n", "int deep;\n" * 2000):
        with pytest.raises(LimitError, match="the bundle is too large"):
            bundled(tmp_path, nested(40, 2) | {"h40.hpp": leaf})


@pytest.mark.parametrize(
    ("url", "setting", "limit_kb", "rule"),
    [
        ("", None, 64, "assumes a limit of 64 KB"),
        ("https://codeforces.com/contest/1/problem/A", None, 64, "Codeforces takes 64 KB"),
        ("https://atcoder.jp/contests/a/tasks/a_a", None, 512, "AtCoder takes 512 KB"),
        ("https://atcoder.jp/contests/a/tasks/a_a", 64, 64, "size_limit_kb allows 64 KB"),
    ],
)
def test_the_size_limit_is_the_judges_unless_it_is_set(tmp_path, url, setting, limit_kb, rule):
    def of_size(size):
        files = {"main.cpp": "/" * (size - 2) + "\n", "test/main/problem.json": json.dumps({"url": url})}
        return bundled(tmp_path, files, Settings(size_limit_kb=setting))

    assert of_size(limit_kb * 1024).warnings == ()
    bundle = of_size(limit_kb * 1024 + 1)
    (warning,) = bundle.warnings
    assert f"{limit_kb * 1024 + 1:,} bytes" in warning and rule in warning and bundle.objections == (warning,)


def test_a_language_of_the_users_is_given_as_it_is_and_keeps_its_literals(tmp_path):
    settings = Settings(languages={"go": LanguageCommands(run=("go", "run", "{source}"))})
    bundle = bundled(tmp_path, {"main.go": b'// \x92\r\nvar s = "\x92"\r\n'}, settings)
    assert bundle.data == b'// \x92\nvar s = "\x92"\n'
    with pytest.raises(KyoproError, match=r"main.go:2: this literal is not UTF-8"):
        prepare_submission(Solution(tmp_path / "main.go", settings), bundle.text)


def test_our_entries_carry_their_origin_and_work_below_a_template(tmp_path):
    main = "#include <algorithm>\n#include <cassert>\n#include <cstdint>\n#include <cstdio>\n#include <vector>\n"
    main += '#define int long long\n#include "math/binomial.hpp"\n#include "data_structure/fenwick.hpp"\n'
    main += 'signed main() { std::printf("%lld", Binomial<ModInt<13>>().choose(6, 3).val()); }\n'
    bundle = bundled(tmp_path, {"main.cpp": main}, Settings(source_url="https://example.org/k"))
    origins = [line for line in bundle.text.splitlines() if line.startswith("// kyopro")]
    assert origins == [f"// kyopro {__version__} {name} https://example.org/k" for name in ("modint", "binomial")]
    assert "Complexity" not in bundle.text and bundle.warnings == ()
    assert output_alone(tmp_path, bundle.data) == "7"
    assert "source_url" in bundled(tmp_path, {"main.cpp": main}).warnings[0]
    assert bundled(tmp_path, {"main.cpp": '#include "string/kmp.hpp"\n'}).warnings == ()


@pytest.mark.parametrize(
    ("details", "is_warned"),
    [('{"url": "https://atcoder.jp/contests/a"}', True), ('{"url": "https://codeforces.com/c/1"}', False), ("{", True)],
)
def test_only_atcoder_needs_an_origin_url(tmp_path, details, is_warned):
    files = {"main.cpp": f"// kyopro {__version__} kmp\nint main() {{}}\n", "test/main/problem.json": details}
    assert any("AtCoder" in warning for warning in bundled(tmp_path, files).warnings) == is_warned


@pytest.mark.parametrize(
    ("name", "text"),
    [("a.cpp", '// {0}\nauto s = R"(\n// {1}\n)";\n'), ("a.py", '# {0}\ns = """\n# {1}\n"""\n')],
)
def test_an_earlier_paste_gets_the_url_but_a_literal_stays(tmp_path, name, text):
    origin, url = f"kyopro {__version__} kmp", "https://example.org/k"
    bundle = bundled(tmp_path, {name: text.format(origin, origin)}, Settings(source_url=url))
    assert bundle.text == text.format(f"{origin} {url}", origin)


def test_bundling_a_bundle_changes_nothing(tmp_path):
    main = f'#include <cstdio>\n#ifdef LOCAL\n#include "f.hpp"\n#endif\n#include "f.hpp"\n{MAIN}'
    first = bundled(tmp_path, {"main.cpp": main, "f.hpp": F}).text
    assert bundled(tmp_path, {"again.cpp": first}).text == first
