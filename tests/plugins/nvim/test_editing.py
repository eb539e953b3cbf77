import re

import pytest

from support.neovim import INIT, neovim
from support.programs import output_of

HEAD = "#include <cstdio>\n#include <string>\n"
BOTH = ("kyopro", "clangd")


def test_a_solution_typed_in_one_burst_compiles_and_runs(nvim):
    nvim.open("a b.cpp", HEAD, BOTH)
    nvim.type("Goint main() {<CR>int n; long long m;<CR>/* 日本😀 */ scn n,m<F2> m += [rand]<F2> / 1000000;<CR>")
    nvim.type('for (int p : kmp_periods(std::string("abab")))<CR>m += p * n;<CR>print,l,m<F2><CR>}<Esc>')
    nvim.type(":PasteLib kmp<CR>")
    assert '\n  /* 日本😀 */ scanf("%d%lld",&n,&m); m += ' in nvim.text
    assert '\n    m += p * n;\n  printf("%lld\\n",m);\n}\n' in nvim.text
    assert nvim.line == "}"
    assert output_of(nvim.text, "2 10000000000", nvim.folder) == "10000000014\n"


@pytest.mark.parametrize(("options", "unit"), [("sw=2", "  "), ("sw=4", "    "), ("noet sw=0", "\t")])
def test_an_empty_file_becomes_the_template_with_the_cursor_in_main(nvim, options, unit):
    nvim.open("a.cpp")
    nvim.type(f":setlocal {options}<CR>i<F2>int here;<Esc>")
    assert nvim.text.endswith(f"int main() {{\n{unit}int here;\n{unit}return 0;\n}}\n")


def test_the_template_from_the_quick_fix_or_the_menu_is_ready_to_type_in(nvim):
    ending = "int main() {\n    int here;\n    return 0;\n}\n"
    nvim.open("a.cpp")
    nvim.type(":setlocal sw=4<CR>")
    nvim.lua("vim.lsp.buf.code_action({ apply = true })")
    nvim.wait_until(lambda: "main" in nvim.text)
    nvim.type("iint here;<Esc>")
    assert nvim.text.endswith(ending)
    nvim.open("b.cpp")
    nvim.type(":setlocal sw=4<CR>itempl")
    nvim.wait_until(lambda: "template" in nvim.menu)
    nvim.type("<C-y>int here;<Esc>")
    assert ending in nvim.text


@pytest.mark.parametrize("keys", ["<F2>", ":PasteLib kmp dsu<CR>", ":KyoproNumber<CR>", "A<F2><Esc>"])
def test_a_change_is_one_undo_step(nvim, keys):
    nvim.open("a.cpp", HEAD + "[binomial]\nint main() {\n  df a,b\n}\n")
    nvim.type("Go// typed<Esc>")
    before = nvim.text
    nvim.type(keys)
    assert nvim.text != before
    nvim.type("u")
    assert nvim.text == before


def test_undo_in_the_middle_of_typing_gives_the_shorthand_back(nvim):
    nvim.open("a.cpp", HEAD + "int main() {\n}\n")
    nvim.type("GOdf a<F2><Esc>u")
    assert nvim.line == "  df a"


@pytest.mark.parametrize("name", ["run.sh", "Makefile"])
def test_rand_expands_in_any_file(nvim, name):
    nvim.open(name, "all:\n\t./gen 日本 [rand] retrun\n", servers=())
    nvim.type("<F2>")
    assert re.fullmatch(r"all:\n\t./gen 日本 \d{6} retrun\n", nvim.text)


def test_a_buffer_with_no_name_works_and_attaches_once_it_has_one(nvim):
    nvim.type(":set filetype=cpp<CR>iint main() { retrun 0; }<F2><Esc>:PasteLib kmp<CR>")
    assert "kmp_table" in nvim.text and nvim.text.endswith("int main() { return 0; }\n")
    nvim.command("write a.cpp")
    nvim.wait_until(lambda: "kyopro" in nvim.servers())


def test_the_language_follows_the_filetype(nvim):
    nvim.open("a.cpp", "[kmp]\n")
    nvim.type(":file a.py<CR>:set filetype=python<CR><F2>")
    assert "def kmp_table" in nvim.text
    assert "kyopro" not in nvim.remote.eval("&indentexpr")


def test_a_legacy_file_keeps_its_encoding_and_line_ends(nvim):
    text = "// 表示\r\nint main() {\r\n  /* 表 */ retrun 0;\r\n}\r\n"
    nvim.open("a.cpp", text.encode("cp932"))
    nvim.type(":edit ++enc=cp932<CR><F2>:write<CR>")
    assert (nvim.folder / "a.cpp").read_bytes() == text.replace("retrun", "return").encode("cp932")


def test_mistakes_are_explained_and_later_keys_still_count(nvim):
    nvim.open("a.cpp", "int x;\n[kpm]\n")
    nvim.type("<F2>:PasteLib dus<CR>A // still<Esc>")
    nvim.wait_until(lambda: "line 2: no entry kpm; did you mean kmp" in nvim.said and "did you mean dsu" in nvim.said)
    assert nvim.text == "int x; // still\n[kpm]\n"


def test_names_complete_and_the_users_own_picker_is_used(nvim):
    nvim.open("a.py", "print(1)\n")
    assert nvim.remote.call("getcompletion", "PasteLib exact_k", "cmdline") == ["exact_k_subset"]
    assert "dsu" in nvim.remote.call("getcompletion", "PasteLib unionfind", "cmdline")
    nvim.lua("""
      local select = vim.ui.select
      vim.ui.select = function(entries, options, choose)
        vim.ui.select = select
        choose(vim.iter(entries):find(function(it) return options.format_item(it):match('^kmp  +%a') end))
      end""")
    nvim.type(":PasteLib<CR>")
    assert "def kmp_table" in nvim.text


def test_the_picker_searches_and_returns_to_where_one_was_typing(nvim):
    nvim.open("a.py", "print(1)\n")
    nvim.type("$:PasteLib<CR>kmp<Esc>")
    assert (nvim.text, nvim.remote.current.window.cursor[1]) == ("print(1)\n", 7)
    nvim.type("A + <Plug>(kyopro-paste)periods borders<C-n><C-p><CR>2<Home><Right><Plug>(kyopro-paste)dsu<CR>p<Esc>")
    assert "def kmp_table" in nvim.text and " dsu" in nvim.text
    assert (nvim.line, len(nvim.remote.windows)) == ("pprint(1) + 2", 1)


@pytest.mark.parametrize(
    ("name", "keys", "expected"),
    [
        ("a.cpp", ":%KyoproNumber<CR>", "01あ.in\n  02ab\n03xy.in\n"),
        ("list.txt", "f.<C-v>jj<Plug>(kyopro-number)", "あ01.in\n  02ab\nxy03.in\n"),
    ],
)
def test_numbering(nvim, name, keys, expected):
    nvim.open(name, "あ.in\n  ab\nxy.in\n", servers=())
    nvim.type(keys)
    assert nvim.text == expected


def test_a_quick_fix_pastes_a_missing_entry(nvim):
    nvim.open("a.cpp", HEAD + 'int main() {\n  kmp_periods(std::string("a"));\n}\n', BOTH)
    ours = "return vim.tbl_filter(function(it) return it.source == 'kyopro' end, vim.diagnostic.get(0))[1]"
    found = nvim.wait_until(lambda: nvim.lua(ours))
    nvim.remote.current.window.cursor = found["lnum"] + 1, found["col"]
    nvim.lua("vim.lsp.buf.code_action({ apply = true, filter = function(it) return it.title:find('Paste') end })")
    nvim.wait_until(lambda: "kmp_table" in nvim.text)


@pytest.mark.parametrize(("typed", "entry"), [("uf", "dsu"), ("segtree", "segment_tree")])
def test_an_exact_other_name_comes_first(nvim, typed, entry):
    nvim.open("a.py", "print(1)\n")
    assert nvim.remote.call("getcompletion", f"PasteLib {typed}", "cmdline")[0] == entry
    nvim.type(f":PasteLib<CR>{typed}<CR>")
    assert re.findall(r"# kyopro \S+ (\w+)", nvim.text)[-1] == entry


@pytest.mark.parametrize("by_servers", [False, True], ids=["manual", "lsp"])
def test_pasted_entries_are_folded_and_the_folding_method_stays(tmp_path, by_servers):
    folding = "vim.o.foldmethod, vim.o.foldexpr, vim.o.foldlevel = 'expr', 'v:lua.vim.lsp.foldexpr()', 99"
    with neovim(tmp_path, INIT + folding * by_servers) as nvim:

        def unfolded():
            lines = enumerate(nvim.text.splitlines(), 1)
            return [line for number, line in lines if nvim.remote.call("foldclosed", number) == -1 and line]

        nvim.open("a.py", "import sys\n\ndef main():\n    pass\n")
        for names in ("dsu fenwick", "kmp"):
            nvim.type(f"G:PasteLib {names}<CR>")
            nvim.wait_until(lambda: [it for it in unfolded() if "import" not in it] == ["def main():", "    pass"])
        assert by_servers or nvim.remote.call("line", "w0") == 1
        starts = [number for number, line in enumerate(nvim.text.splitlines(), 1) if line.startswith("# kyopro")]
        assert [nvim.remote.call("foldclosed", number) for number in starts] == starts
        assert nvim.remote.eval("&foldmethod") == ("expr" if by_servers else "manual") and nvim.line == "    pass"
        offers = nvim.lua("return require('kyopro.client').running():supports_method('textDocument/foldingRange')")
        assert offers == by_servers
