import pytest

from support.programs import output_of

SOURCE = "#include <cstdio>\n#include <string>\n\nint main() {\n}\n"


def choose(nvim, label):
    """Waits for the item, and selects it."""
    nvim.wait_until(lambda: label in nvim.menu)
    nvim.type("<C-n>" * (nvim.menu.index(label) - nvim.remote.call("complete_info", ["selected"])["selected"]))


def test_the_menu_opens_by_itself_and_accepting_pastes_the_entry(nvim):
    nvim.open("a.cpp", SOURCE, ("kyopro", "clangd"))
    nvim.type('GO/* 😀 */ printf("%d", kmp')
    choose(nvim, "kmp_periods")
    nvim.type('<C-y>(std::string("abab"))[3]);<Esc>')
    assert nvim.line == '  /* 😀 */ printf("%d", kmp_periods(std::string("abab"))[3]);'
    assert output_of(nvim.text, "", nvim.folder) == "2"
    assert nvim.remote.eval("&l:completeopt") == ""
    nvim.type("u")
    assert nvim.text == SOURCE


@pytest.mark.parametrize("opening", ["", "<C-x><C-o>"], ids=["own menu", "omnifunc"])
@pytest.mark.parametrize("ending", ["<C-y>(", "("], ids=["accepted", "typed on"])
def test_the_entry_is_pasted_once_however_the_choice_ends(nvim, opening, ending):
    nvim.open("a.cpp", SOURCE, ("kyopro", "clangd"))
    nvim.type(f":setlocal completeopt=menuone,noselect<CR>GOkmp_p{opening}")
    choose(nvim, "kmp_periods")
    nvim.type(ending)
    nvim.wait_until(lambda: "kmp_table" in nvim.text)
    assert nvim.line == "  kmp_periods("
    assert nvim.text.count("// kyopro ") == 1


@pytest.mark.parametrize(
    ("keys", "typed"), [("<CR>x", "  kmp\n  x\n"), ("<C-n><C-e>;", "  kmp;\n"), ("<Esc>", "  kmp\n")]
)
def test_a_menu_that_is_not_used_changes_nothing(nvim, keys, typed):
    nvim.open("a.cpp", SOURCE)
    nvim.type("GOkmp")
    nvim.wait_until(lambda: nvim.menu)
    nvim.type(keys)
    assert nvim.text == SOURCE.replace("{\n", "{\n" + typed)


def test_an_entry_completes_after_a_bracket(nvim):
    nvim.open("a.cpp", SOURCE)
    nvim.type("3Gi[km")
    choose(nvim, "kmp")
    nvim.type("<C-y><F2><Esc>")
    assert nvim.text.count("// kyopro ") == 1 and "[km" not in nvim.text
    assert output_of(nvim.text, "", nvim.folder) == ""


def test_a_shorthand_completes_over_several_lines(nvim):
    nvim.open("a.cpp", SOURCE)
    nvim.type("GOdf n,m:l")
    nvim.wait_until(lambda: nvim.menu)
    nvim.type("<C-n><C-y> // read<Esc>")
    assert '{\n  int n;\n  long long m;\n  scanf("%d%lld",&n,&m); // read\n}' in nvim.text


def test_a_server_that_has_yet_to_answer_does_not_hold_up_a_shorthand(nvim):
    nvim.open("a.cpp", SOURCE)
    nvim.lua("""
      local rpc = { notify = function() return true end, is_closing = function() return false end }
      function rpc.request(method, _, answer)
        if method == 'initialize' then answer(nil, { capabilities = { completionProvider = {} } }) end
        return true, 1
      end
      vim.lsp.start({ name = 'clangd', cmd = function(dispatchers)
        rpc.terminate = function() dispatchers.on_exit(0, 0) end
        return rpc
      end })""")
    nvim.type("GOdf n,m")
    nvim.wait_until(lambda: "df n,m" in nvim.menu)


def test_a_bare_df_offers_the_input_guessed_from_the_samples(nvim):
    nvim.put("test/a/1.in", "3\n5 6 7\n")
    nvim.put("test/a/2.in", "2\n8 9\n")
    nvim.open("a.cpp", SOURCE)
    nvim.type("GOdf")
    choose(nvim, "df n,a[n]:l")
    nvim.type("<C-y><F2><Esc>")
    assert "scanf" in nvim.text


@pytest.mark.parametrize(
    "engine",
    [
        "package.loaded.cmp = {}",
        "package.loaded['blink.cmp'] = {}",
        "vim.lsp.completion.enable(true, vim.lsp.get_clients({ name = 'kyopro' })[1].id, 0, { autotrigger = true })",
    ],
)
def test_another_engine_is_left_to_it(nvim, engine):
    nvim.open("a.cpp", SOURCE)
    nvim.lua(engine)
    nvim.type("GOkmp")
    # Answers come in order, so a menu would be open by the end of the second of these.
    uri = (nvim.folder / "a.cpp").as_uri()
    for _ in range(2):
        nvim.lua("require('kyopro.client').running():request_sync('kyopro/entries', { uri = ... }, 60000)", uri)
    menu = nvim.menu
    nvim.lua("package.loaded.cmp, package.loaded['blink.cmp'] = nil, nil")
    assert menu == []


def test_ctrl_y_with_nothing_selected_takes_the_first_item(nvim):
    nvim.put("test/a/1.in", "3\n10 20 30\n")
    nvim.open("a.cpp", SOURCE)
    nvim.type("GOdf")
    nvim.wait_until(lambda: nvim.menu)
    nvim.type("<C-y>")
    assert nvim.line == "  df n,a[n]:l"
