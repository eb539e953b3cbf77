"""An entry as Markdown."""

from kyopro.base.text.markdown import escaped, fenced
from kyopro.library.catalogue import header_or_empty
from kyopro.library.entry import Entry


def describe(entry: Entry, symbol: str | None = None) -> str:
    header = header_or_empty(entry)
    contract = (symbol and header.contract_of(symbol)) or header.contract
    parts = [f"**{escaped(entry.name)}**" + (f": {escaped(header.summary)}" if header.summary else "")]
    parts += [fenced(contract, "text")] if contract else []
    parts += [f"Complexity: {escaped(header.complexity)}"] if header.complexity else []
    parts += [f"Needs: {escaped(header.needs)}"] if header.needs else []
    parts += [fenced(header.example, entry.language.name)] if header.example else []
    return "\n\n".join(parts)
