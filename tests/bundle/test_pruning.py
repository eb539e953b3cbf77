"""Every program prints 7 only if what it needs was kept, and whatever has `gone` in its name must be dropped."""

import contextlib
import random
import re

import pytest

from kyopro.base.errors import KyoproError
from kyopro.base.settings import Settings
from support.bundles import bundled, output_of, outputs_of, written_alone

SEVEN = "int seven = 0; int mark() { return seven = 7; }\n"
# name: (header, the expression that main prints, and maybe the solution's own declarations)
PROGRAMS = {
    "every kind of unused declaration": (
        """
        #define gone_macro(x) (x)
        using gone_alias = long; typedef unsigned gone_type, *gone_pointer;
        const int gone_limit = 1 << 20, gone_other = gone_limit + 1; int gone_table[gone_limit];
        constexpr int gone_f(int x) { return x; } constexpr int gone_value = gone_f(1);
        enum gone_enum { gone_a, gone_b = 3 }; enum class gone_scoped : char { seven };
        auto gone_lambda = [](int x) { return x; };
        template <class T> concept gone_concept = requires(T x) { x + x; };
        template <class T> requires requires(T x) { -x; } T gone_negate(T x) { return -x; }
        template <class T> struct gone_box { gone_box(T); static int count; int get() const; };
        template <class T> gone_box<T>::gone_box(T) {}
        template <class T> int gone_box<T>::count = 0;
        template <class T> int gone_box<T>::get() const { return 0; }
        template <> struct gone_box<char> {};
        gone_box(const char*) -> gone_box<int>;
        template <class T> bool operator<(const gone_box<T>&, const gone_box<T>&) { return true; }
        template <class T> void swap(gone_box<T>&, gone_box<T>&) {}
        namespace gone_space { namespace inner { void gone_proto(int); } }
        namespace gone_short = gone_space;
        #ifdef LOCAL
        int gone_branch() { return 1; }
        #else
        int gone_branch() { return 2; }
        #endif
        int seven = 7;
        """,
        "seven",
    ),
    "overloads": ("int f(long) { return 1; } int f(int) { return 7; } int gone(int) { return 0; }", "f(1)"),
    "an operator reached by a conversion": (
        "struct A {}; struct B { B(A) {} }; int operator+(const B&, const B&) { return 7; }",
        "A() + A()",
    ),
    "an operator on a template parameter named like a class": (
        "struct Any {}; struct A {}; template <class Any> int operator*(Any&) { return 7; } A a;",
        "*a",
    ),
    "an operator that hides a better one": (
        """namespace m { struct A {}; template <class T> int operator!(T) { return 7; } }
        int operator!(m::A) { return 1; }
        namespace n { struct B {}; int operator!(B&) { return 2; } int f() { return !m::A(); } }""",
        "n::f()",
    ),
    "a literal suffix": ('int operator""_x(unsigned long long) { return 7; }', "1_x"),
    "begin and end for a range-for": (
        "struct R { int a[1] = {7}; }; int* begin(R& r) { return r.a; } int* end(R& r) { return r.a + 1; }",
        "f()",
        "int f() { for (int x : R()) return x; return 0; }",
    ),
    "get for a structured binding": (
        """#include <utility>
        struct P {}; template <int> int get(P) { return 7; }
        template <> struct std::tuple_size<P> { static const int value = 1; };
        namespace std { template <> struct tuple_element<0, P> { using type = int; }; }
        struct Gone {}; namespace std { template <> struct tuple_size<Gone> {}; }""",
        "f()",
        "int f() { auto [x] = P(); return x; }",
    ),
    "a swap that only the standard library names": (
        "#include <algorithm>\n" + SEVEN + "struct S {}; void swap(S, S) { mark(); } S a[2];",
        "(std::reverse(a, a + 2), seven)",
    ),
    "a deduction guide": (
        "template <class T> struct B { B(int) {} int n = sizeof(T); }; B(int) -> B<char[7]>;",
        "B(1).n",
    ),
    "members defined outside their class": (
        """struct S { S(); operator int(); static int n; int m; };
        int S::n = 7; S::S() : m{n} {} S::operator int() { return m; } int gone() { return 0; }""",
        "int(S())",
    ),
    "a specialisation through an alias": (
        "template <class T> struct S { static int n; }; using Z = S<int>; template <> int Z::n = 7;",
        "S<int>::n",
    ),
    "an initialiser that calls": (SEVEN + "int a = 1, b = mark();", "seven"),
    "an initialiser that assigns": ("int seven; int a = seven = 7;", "seven"),
    "an initialiser that increments": ("int seven = 6; const int a[] = {seven++};", "seven"),
    "a call through a pointer": (SEVEN + "using F = int (*)(); F f = mark; int a = f();", "seven"),
    "a class named like a container": ("int seven = 5; struct stack { stack() { seven++; } } a; stack b;", "seven"),
    "arguments that look like a parameter": (
        SEVEN + '#define A "a"\n#define B "b"\nstruct S { S(const char*) { mark(); } }; S s(A B);',
        "seven",
    ),
    "a static member that an unused member instantiates": (
        SEVEN + "template <class> struct R { static inline int a = mark(); static int read() { return a; } };\n"
        "struct K : R<K> { int h() { return read(); } };",
        "(K(), seven)",
    ),
    "a static member that an alias instantiates": (
        SEVEN + "template <int*> struct U {}; template <int> int a = mark(); using X = U<&a<1>>;",
        "seven",
    ),
    "a friend that unused code instantiates": (
        """template <int> struct T { friend auto flag(T); };
        template <int n> struct W { friend auto flag(T<n>) { return 1; } }; void unused() { W<1> w; }
        template <int n> constexpr bool has = requires { flag(T<n>{}); };""",
        "has<1> * 7",
    ),
    "assert defined anew": (
        SEVEN + "#include <cassert>\n#undef assert\n#define assert(x) 0\n#include <cassert>",
        "(assert(mark()), seven)",
    ),
    "the identity of __gnu_cxx::power": (
        "#include <ext/numeric>\nstruct M : std::multiplies<int> { friend int identity_element(M) { return 7; } };",
        "__gnu_cxx::power(2, 0, M())",
    ),
    "names declared or used in odd places": (
        """#define EMPTY ""
        #define MORE , two
        enum class [[nodiscard]] E : char {}; enum { one = 1 MORE }; struct A { struct B* p; };
        int ab() { return 2; }""",
        'int(sizeof(E) + two + !(B*)0 + sizeof(""EMPTY) + __CONCAT(a, b)())',
    ),
    "a lambda that is called": (SEVEN + "auto a = []() { return mark(); }();", "seven"),
    "a variable that looks like a prototype": (SEVEN + "struct S { S(int) { mark(); } }; S s(seven);", "seven"),
    "a pointer that looks like a prototype": (SEVEN + "void* p((mark(), nullptr));", "seven"),
    "an access label behind a macro": ("#define OPEN public:\nclass C { OPEN void f() {} int n = 7; };", "C().n"),
    "a constructor behind an alias": (SEVEN + "struct S { S() { mark(); } }; using T = S; T t[2];", "seven"),
    "an operator in an initialiser": (
        SEVEN + "struct S {}; int operator-(S) { return mark(); } constexpr S s; int a = -s;",
        "seven",
    ),
    "an inline static member": (SEVEN + "struct S { inline static int a = mark(); };", "seven"),
    "a static member": (SEVEN + "struct S { static int a; }; int S::a = mark();", "seven"),
    "a static member that unused code instantiates": (
        SEVEN + "template <int> struct S { static inline int a = mark(); };\n"
        "template <int n> int g() { return S<n>::a; } struct U { int h() { return g<1>(); } };",
        "seven",
    ),
    "a constructor attribute": (SEVEN + "[[gnu::constructor]] void start() { mark(); }", "seven"),
    "an attribute behind a macro": (
        SEVEN + "#define EARLY __attribute__((constructor))\nEARLY void start() { mark(); }",
        "seven",
    ),
    "a variable behind a macro": (SEVEN + "#define START int a = mark();\nSTART void f() {}", "seven"),
    "a name behind a macro": ("#define NAME f\nint NAME() { return 7; }", "f()"),
    "pasted names": (
        """#define CALL(x) op_##x()
        #define JOIN(a, b) a##b
        #define rep2 2
        int op_one() { return 1; } int op_gone() { return 0; } struct S { int get_it() { return 4; } };""",
        "CALL(one) + JOIN(rep, 2) + S().JOIN(get_, it)()",
    ),
    "a counter": ("int a() { return __COUNTER__; }", "__COUNTER__ + 6"),
    "a name split by a backslash": ("int seven() { return 7; }", "sev\\\nen()"),
    "a macro after a dot": ("#define fi first\nstruct P { int first = 7; };", "P().fi"),
    "a macro for a later system header": ("#define NDEBUG\n#include <cassert>", "(assert(0), 7)"),
    "int as a macro": (
        "#define int long long\nint gone(int x) { return x; } int f() { return sizeof(int) - 1; }",
        "(signed)f()",
    ),
    "a head for each branch": (
        """#ifdef LOCAL
        struct A {
        #else
        struct B {
        #endif
          int n = 7;
        };
        #if __cplusplus > 1
        template <auto> struct gone {
        #else
        template <int> struct gone {
        #endif
        };
        #ifdef LOCAL
        using B = A;
        #endif""",
        "B().n",
    ),
    "a function that only the other branch calls": (
        "int a() { return 7; } int b() { return 7; }\n"
        "int f() {\n#ifdef LOCAL\nreturn a();\n#else\nreturn b();\n#endif\n}",
        "f()",
    ),
    "using declarations and empty namespaces": (
        """namespace a { int f() { return 7; } int gone() { return 0; } } namespace b { using a::f; using a::gone; }
        namespace c { void gone_too() {} } using namespace c; inline namespace d {}""",
        "b::f()",
    ),
    "a friend that defines a function": ("struct S { friend int f() { return 7; } }; int f();", "f()"),
    "member functions": (
        """struct B { virtual int v() { return 0; } int gone() { return 0; } };
        struct D : B {
         private:
          int v() { return helper(); }
          int helper() const { return 7; }
          template <class T> static T gone_too(T x) { return x; }
          friend int gone_friend(D) { return 0; }
        };
        int f(B&& b) { return b.v(); }""",
        "f(D())",
    ),
    "an override that does not say so": (
        '#include <exception>\nstruct E : std::exception { const char* what() const noexcept { return "\\7"; } };',
        "f(E())",
        "int f(const std::exception& e) { return *e.what(); }",
    ),
    "a member that the standard library calls": (
        "#include <iterator>\n" + SEVEN + "struct V { using value_type = int; void push_back(int) { mark(); } }; V v;",
        "(std::back_inserter(v) = 1, seven)",
    ),
    "declarations that share lines with comments": (
        'int gone() {} /* a\nb */ int gone2(\n) {} const char* s = R"(\n\n\n)"; int gone3() {} // \\\nstill a comment',
        "s[2] - 3",
    ),
}


# These cannot share a build. They include a standard header, count with __COUNTER__, or have a static member of a
# template, which is initialised only after the programs have run.
ALONE = [name for name, (header, *_) in PROGRAMS.items() if re.search("#include|__COUNTER__|static inline", header)]


def pruned_program(folder, name):
    header, expression, *own = PROGRAMS[name]
    main = (
        f'#include <cstdio>\n#include "h.hpp"\n{"".join(own)}\nsigned main() {{ std::printf("%d", {expression}); }}\n'
    )
    bundle = bundled(folder, {"main.cpp": main, "h.hpp": header})
    assert bundle.warnings == () and "gone" not in bundle.text.lower(), name
    return written_alone(folder, bundle.data)


@pytest.mark.parametrize("name", ALONE)
def test_a_program_means_the_same(tmp_path, name):
    assert output_of(pruned_program(tmp_path, name)) == "7"


def test_the_other_programs_mean_the_same(tmp_path):
    sources = {name: pruned_program(tmp_path / name, name) for name in PROGRAMS if name not in ALONE}
    for flags in ((), ("-DLOCAL",)):
        assert outputs_of(tmp_path, sources, *flags) == dict.fromkeys(sources, "7")


def test_the_solutions_own_text_is_untouched(tmp_path):
    own = (
        "#include <cstdio>\n#include <cstdio>\n\n\n// note\n#define X 1\nint unused() { return 0; }  \nint main() {}\n"
    )
    assert bundled(tmp_path, {"main.cpp": '#include "h.hpp"\n' + own, "h.hpp": "int gone;\n"}).text == own


def test_types_within_a_c_struct_belong_to_the_file(tmp_path):
    header = "struct A { enum { X } k; };\nstruct B { struct C { int v; } c; };\nint Gone(void);\n"
    text = bundled(tmp_path, {"main.c": '#include "h.h"\nint a = X + sizeof(struct C);', "h.h": header}).text
    assert "enum { X }" in text and "struct C {" in text and "Gone" not in text


def test_licences_beside_dropped_code_stay(tmp_path):
    header = (
        "#ifndef H // MIT License\n#define H\n// Redistribution is allowed\nstruct Gone {  // Copyright A\n};\n#endif"
    )
    text = bundled(tmp_path, {"main.cpp": '#include "h.hpp"\n', "h.hpp": header}).text
    assert "MIT License" in text and "Redistribution" in text and "// Copyright A" in text and "Gone" not in text


def test_no_prune_keeps_everything(tmp_path):
    files = {"main.cpp": '#include "h.hpp"\n', "h.hpp": "// about\nint unused;\n"}
    assert "// about\nint unused;\n" in bundled(tmp_path, files, prune=False).text


def test_comments_go_with_their_code_but_licences_and_credits_stay(tmp_path):
    header = """// From https://example.org/lib
int gone0() { return 0; }
/* Copyright 2020 the authors
   MIT */
int gone1() { return 0; }  // gone too
// Author: somebody
int gone2() { return 0; }

// gone with it
int gone3() { return 0; }
// about f
int f() { return 7; }  // beside f
"""
    files = {
        "main.cpp": '#include "h.hpp"\n#include "e.hpp"\nint a = f();\n',
        "h.hpp": header,
        "e.hpp": "// gone\n\nint e;",
    }
    text = bundled(tmp_path, files).text
    assert "gone" not in text
    for kept in ("example.org", "/* Copyright 2020 the authors\n   MIT */", "Author", "// about f", "// beside f"):
        assert kept in text


@pytest.mark.parametrize(
    "header",
    ["#define OPEN namespace n {\nOPEN int unused; }", '#ifdef __cplusplus\nextern "C" {\n#endif\nint unused; }'],
)
def test_braces_that_cannot_be_followed_leave_everything(tmp_path, header):
    bundle = bundled(tmp_path, {"main.cpp": '#include "h.hpp"\nint main() {}\n', "h.hpp": header})
    assert "int unused;" in bundle.text
    assert "nothing was pruned" in bundle.warnings[0]


def test_a_judges_header_may_use_what_is_inlined(tmp_path):
    files = {
        "main.cpp": '#include "h.hpp"\n#include <judge/grader.h>\nint main() { S s; }\n',
        "h.hpp": "int answer() { return 7; } int gone() { return 0; } struct S { int member() { return 0; } };",
        "lib/judge/grader.h": "int grade() { return answer(); }",
    }
    text = bundled(tmp_path, files, Settings(judge_headers=("judge",))).text
    assert "int answer()" in text and "member" in text and "gone" not in text and "int grade" not in text


def test_a_switch_that_looks_like_a_guard_stays(tmp_path):
    switch = "#ifndef NOMINMAX\n#define NOMINMAX\n#endif\n"
    text = bundled(tmp_path, {"main.cpp": '#include "h.hpp"\n#include <windows.h>\n', "h.hpp": switch}).text
    assert "#define NOMINMAX" in text


@pytest.mark.parametrize("seed", range(4))
def test_damaged_headers_are_bundled_or_refused(tmp_path, seed):
    rng = random.Random(seed)
    for header, expression, *_ in PROGRAMS.values():
        words = header.replace("\n", " \n ").split(" ")
        for _ in range(3):
            words[rng.randrange(len(words))] = rng.choice((*words, "", "\n#", "\n#define", "operator", "<", "{"))
        files = {"main.cpp": f'#include "h.hpp"\nint kept = {expression};\n', "h.hpp": " ".join(words)}
        with contextlib.suppress(KyoproError):
            assert "int kept" in bundled(tmp_path, files).text
