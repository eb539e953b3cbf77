"""Random include graphs: the bundle and the original print the same, whichever flags the judge sets."""

import random
import subprocess

import pytest

from support.bundles import bundled, included_in_turn, outputs_of, write_files, written_alone
from support.tools import require

FLAG_SETS = ((), ("-DLOCAL",), ("-DONLINE_JUDGE",), ("-DLOCAL", "-DONLINE_JUDGE"))
CONDITIONS = ("#ifdef LOCAL", "#ifndef LOCAL", "#if defined(ONLINE_JUDGE)", "#ifdef SWITCH", "#ifndef SWITCH", "#if 0")


def random_includes(rng, targets, depth=0):
    lines = []
    for _ in range(rng.randint(0, 3) if targets else 0):
        if rng.random() < 0.35 and depth < 2:
            lines += [rng.choice(CONDITIONS), *random_includes(rng, targets, depth + 1)]
            for branch in rng.choice(((), ("#else",), ("#elif defined ONLINE_JUDGE", "#else"))):
                lines += [branch, *random_includes(rng, targets, depth + 1)]
            lines.append("#endif")
        elif rng.random() < 0.2:
            lines.append(rng.choice(("#define SWITCH", "#undef SWITCH")))
        else:
            spelling = rng.choice(('"h{}.hpp"', "<h{}.hpp>", '"../lib/h{}.hpp" // again'))
            lines.append(f"#include {spelling.format(rng.choice(targets))}")
    return lines


def random_declarations(rng, n):
    """What a header declares is guarded by HAS_n for its users, since a condition may have skipped it."""
    other = rng.randrange(8)
    return [
        f"namespace space{n % 2} {{",
        f"template <class T> struct Box{n} {{ int value() {{ return {n}; }} int spare() {{ return 0; }} }};",
        f"template <> struct Box{n}<char> {{ int value() {{ return {n + 50}; }} }};",
        "}",
        f"int f{n}() {{",
        f"#ifdef HAS_{other}\n  return 3 * f{other}() + __LINE__;\n#endif",
        f"  return space{n % 2}::Box{n}<{rng.choice(('int', 'char'))}>().value();",
        "}",
        rng.choice((f'int noise{n} = std::printf("h{n} ");', f"const int quiet{n} = {n};")),
        f"#define HAS_{n}",
    ]


def random_files(seed):
    rng = random.Random(seed)
    count = rng.randint(2, 8)
    # The seeds share one build, so no two of their headers may have the same name or text.
    names = [f"{seed}_{n}" for n in range(count)]
    guards = [rng.choice(("once", "once", "macro", "macro", "none")) for _ in range(count)]
    main = ["#include <cstdio>", *(line for _ in range(3) for line in random_includes(rng, names))]
    calls = [f'#ifdef HAS_{n}\n  std::printf("%d ", f{n}());\n#endif' for n in range(count) if rng.random() < 0.4]
    files = {"main.cpp": "\n".join((*main, "int main() {", *calls, "}"))}
    for n, guard in enumerate(guards):
        # A cycle has to pass through a guard.
        targets = [names[it] for it in range(count) if it > n or (guards[it] != "none" and rng.random() < 0.3)]
        body = random_declarations(rng, n) if guard != "none" else [f'int JOIN(n, __COUNTER__) = std::puts("u{n}");']
        lines = [*random_includes(rng, targets), *body, *random_includes(rng, targets)]
        wrapped = {"once": ["#pragma once", *lines], "macro": [f"#ifndef G{n}", f"#define G{n}", *lines, "#endif"]}
        text = rng.choice(("\n", "\r\n")).join([f"// header {names[n]}", *wrapped.get(guard, lines)])
        files[f"lib/h{names[n]}.hpp"] = rng.choice(("", "\ufeff")) + text + rng.choice(("", "\n"))
    files["main.cpp"] = "#define JOIN2(a, b) a##b\n#define JOIN(a, b) JOIN2(a, b)\n" + files["main.cpp"]
    return files


def preprocessed(folder, sources, *flags):
    """What the compiler makes of each seed's source, without spaces."""
    write_files(folder, {"all.cpp": included_in_turn(sources.values(), after="END_OF_SOURCE")})
    command = [require("g++"), "-E", "-P", "-w", "-nostdinc", *flags, folder / "all.cpp"]
    text = "".join(subprocess.run(command, capture_output=True, text=True, check=True).stdout.split())
    return dict(zip(sources, text.split("END_OF_SOURCE")[:-1], strict=True))


def originals_and_bundles(folder, seeds, prune):
    originals, bundles = {}, {}
    for seed in seeds:
        files = random_files(seed)
        if not prune:
            files["main.cpp"] = files["main.cpp"].replace("#include <cstdio>", "")
        bundle = bundled(folder / str(seed), files, prune=prune)
        assert not any("pruned" in warning for warning in bundle.warnings), seed
        originals[seed], bundles[seed] = folder / f"{seed}/main.cpp", written_alone(folder / str(seed), bundle.data)
    return originals, bundles, [f"-I{folder}/{seed}/lib" for seed in seeds]


@pytest.mark.parametrize(("first_seed", "flags"), list(enumerate(FLAG_SETS)))
@pytest.mark.slow
def test_a_pruned_bundle_prints_the_same(tmp_path, first_seed, flags):
    originals, bundles, folders = originals_and_bundles(tmp_path, range(first_seed, 20, len(FLAG_SETS)), prune=True)
    assert outputs_of(tmp_path, bundles, *flags) == outputs_of(tmp_path, originals, *folders, *flags)


def test_a_whole_bundle_is_the_same_text_to_the_compiler(tmp_path):
    originals, bundles, folders = originals_and_bundles(tmp_path, range(100, 140), prune=False)
    for flags in FLAG_SETS:
        assert preprocessed(tmp_path, bundles, *flags) == preprocessed(tmp_path, originals, *folders, *flags)
