"""The `paste-lib` command. It imports only what its mode needs, since a paste must feel instant."""

import gc
import re
import sys
from argparse import ArgumentParser, HelpFormatter, Namespace

from kyopro import __version__
from kyopro.base.errors import KyoproError
from kyopro.base.text.terminal import visible
from kyopro.cli.console import complete_arguments, guarded, say, settings_for
from kyopro.cli.options import add_document_options, chosen_language
from kyopro.library.catalogue import Catalogue, header_or_empty
from kyopro.library.entry import PLAIN, Entry
from kyopro.library.history import note_pasted


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="paste-lib",
        description="Print library entries, or paste them into a file.",
        # Without a width, argparse imports shutil and its compressors to measure the terminal.
        formatter_class=lambda prog: HelpFormatter(prog, width=100),
    )
    names = parser.add_argument("names", nargs="*", metavar="NAME", help="an entry; with --list, a word to search for")
    names.completer = _entry_names  # type: ignore[attr-defined]
    parser.add_argument("--list", action="store_true", help="list the entries, one a line")
    parser.add_argument("--plain", action="store_true", help="take the short textbook form, which is easy to change")
    parser.add_argument("--into", metavar="FILE", help="paste into this file; - reads stdin and prints the result")
    parser.add_argument("--version", action="version", version=f"kyopro {__version__}")
    add_document_options(parser)
    return parser


def _catalogue(arguments: Namespace) -> Catalogue:
    path = arguments.stdin_path or (arguments.into if arguments.into != "-" else None)
    folder = arguments.stdin_path.parent if arguments.stdin_path else None
    return Catalogue(settings_for(folder, arguments.lib), chosen_language(arguments.lang, path))


def _entry_names(parsed_args: Namespace, **_: object) -> dict[str, str]:
    catalogue = _catalogue(parsed_args)
    entries = catalogue.plain_forms if parsed_args.plain else {entry.name: entry for entry in catalogue.visible}
    return {name: visible(header_or_empty(entry).summary) for name, entry in entries.items() if name.isprintable()}


def _list(arguments: Namespace) -> int:
    from kyopro.editing.search import search_library

    word = " ".join(arguments.names)
    rows = [
        (it.name, header_or_empty(it).summary) if isinstance(it, Entry) else (it.prefix, f"Snippet: {it.description}")
        for it in search_library(_catalogue(arguments), word)
        if not arguments.plain or (isinstance(it, Entry) and it.is_plain)
    ]
    if word and not rows:
        raise KyoproError(f"no entry matches {word}")
    width = min(max((len(name) for name, _ in rows), default=0), 28)
    for name, summary in rows:
        print(visible(f"{name:{width}}  {summary}".rstrip().replace("\n", " ")))
    return 0


def _print(arguments: Namespace) -> int:
    from kyopro.library.pasted_text import as_text, in_dependency_order

    catalogue = _catalogue(arguments)
    names = [name.removesuffix(";") for name in arguments.names]
    snippets = {name: text for name in names if not catalogue.find(name) and (text := _snippet(catalogue, name))}
    entries = [catalogue.require(name) for name in names if name not in snippets]
    text = as_text(in_dependency_order(entries, catalogue, lambda _: False)) + "".join(snippets.values())
    if sys.stdout.isatty():
        # The user may copy this text from the screen, so its tabs and wide spaces stay as they are.
        text = re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\udc80-\udc9f]", lambda found: visible(found[0]), text)
    sys.stdout.buffer.write(text.encode("utf-8", "surrogateescape"))
    if advice := note_pasted(entries, catalogue.settings):
        say(advice)
    return 0


def _snippet(catalogue: Catalogue, prefix: str) -> str:
    from kyopro.editing.snippets import load_snippets

    snippet = load_snippets(catalogue.settings, catalogue.language)[0].get(prefix)
    return snippet.written(unit=catalogue.language.indent_unit)[1] + "\n" if snippet else ""


def _paste_into(arguments: Namespace) -> int:
    from kyopro.cli.documents import EditedFile
    from kyopro.library.pasting import paste_by_name

    file = EditedFile(arguments.into, arguments)
    try:
        change, pasted = paste_by_name(file.document, arguments.names, arguments.line and arguments.line - 1)
    except KyoproError as error:
        raise error if error.path else KyoproError(error.message, file.name) from None
    return file.deliver(change, in_place=not file.is_stdin, pasted=pasted)


def _run() -> int:
    parser = _parser()
    complete_arguments(parser)
    arguments = parser.parse_intermixed_args()
    if arguments.list:
        return _list(arguments)
    if not arguments.names:
        parser.error("name an entry, or see them with --list")
    if arguments.plain:
        arguments.names = [PLAIN + name.removeprefix(PLAIN) for name in arguments.names]
    return _paste_into(arguments) if arguments.into else _print(arguments)


def main() -> int:
    # The imported modules live until the process ends, so the collector need not go through them again.
    gc.freeze()
    return guarded(_run)
