"""An entry's header comment, which is its only description."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

_FIELDS = ("Also", "Complexity", "Needs", "Rare")


class EntryHeader(NamedTuple):
    summary: str = ""
    other_names: tuple[str, ...] = ()
    complexity: str = ""
    needs: str = ""
    is_rare: bool = False
    contract: str = ""
    example: str = ""
    line_count: int = 0

    @property
    def items(self) -> list[str]:
        """The contract's items. An indented line continues the item above it."""
        return re.split(r"\n(?! )", self.contract)

    @property
    def signatures(self) -> list[tuple[str, str]]:
        """The name and text of each form that an item starts with, as in `f(a), g<T>(b): ...`."""
        return [signature for item in self.items for signature in _signatures(item)]

    def contract_of(self, symbol: str) -> str:
        return "\n".join(item for item in self.items if any(name == symbol for name, _ in _signatures(item)))


def _signatures(item: str) -> Iterator[tuple[str, str]]:
    form = re.compile(r"(\w+)(?:<[^:(]*>)?(?:\((?:[^()]|\([^()]*\))*\)|\{[^{}]*\})?(?=[,:]|$)")
    found = form.match(item)
    while found:
        yield found[1], " ".join(found[0].split())
        rest = item[found.end() :]
        found = form.match(item, len(item) - len(rest[1:].lstrip())) if rest.startswith(",") else None


def parse_header(lines: Iterable[str], comment_sign: str) -> EntryHeader:
    """Reads the comment lines at the top. Every part is optional, so any comment gives at least a summary."""
    comment = []
    for line in lines:
        if not line.startswith(comment_sign):
            break
        comment.append(line.lstrip(comment_sign).removeprefix(" ").rstrip())
    described = comment[: comment.index("Example:")] if "Example:" in comment else comment
    example = [line.removeprefix("  ") for line in comment[len(described) + 1 :]]
    fields = {}
    prose = []
    for line in described:
        name, _, value = line.partition(":")
        if name in _FIELDS:
            fields[name] = value.strip()
        else:
            prose.append(line)
    return EntryHeader(
        summary=prose[0] if prose else "",
        other_names=tuple(name.strip() for name in fields.get("Also", "").split(",") if name.strip()),
        complexity=fields.get("Complexity", ""),
        needs=fields.get("Needs", ""),
        is_rare=fields.get("Rare") == "yes",
        contract="\n".join(prose[1:]).strip("\n"),
        example="\n".join(example).strip("\n"),
        line_count=len(comment),
    )
