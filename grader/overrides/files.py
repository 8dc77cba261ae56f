"""One TA's override file. Edits keep the comments and layout of what was typed.

It is held as a block of text for each ruling, so that an edit takes no longer in a large file.
"""

import getpass
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile
from pathlib import Path
from typing import Any

import tomli
import tomlkit

from grader.errors import UserError
from grader.overrides.rulings import Ruling
from grader.overrides.tables import KINDS, as_table, check_table, from_table
from grader.results.files import write_atomically
from grader.results.folder import ResultsFolder
from grader.toml_text import read_toml_text

VERSION = 2
"""Version 1 has fewer kinds of table, and is read in the same way."""

_HEADER = re.compile(
    r"""^[ \t]*\[\[?[ \t]*["']?(?P<kind>\w+)["']?[ \t]*(?:\]\]|(?P<inner>\.))"""
    # Strings and comments are matched too, so that no header is found inside one.
    r'|"""(?:\\.|[^\\])*?"{3,5}|"(?:\\.|[^"\\\n])*"'
    r"|'''.*?'{3,5}|'[^'\n]*'|#[^\n]*",
    re.MULTILINE | re.DOTALL,
)
_VERSION_LINE = re.compile(r"^[ \t]*version[ \t]*=[^#\n]*\n?", re.MULTILINE)


@dataclass(frozen=True)
class _Block:
    text: str
    ruling: Ruling | None = None


@dataclass(frozen=True)
class OverrideFile:
    path: Path
    preamble: str = ""
    blocks: Sequence[_Block] = ()

    @property
    def rulings(self) -> list[Ruling]:
        return [block.ruling for block in self.blocks if block.ruling]

    def reread(self) -> "OverrideFile":
        """Checks only the tables whose text has changed."""
        text = read_toml_text(self.path)
        preamble, texts = _split(text)
        tables = _tables(tomli.loads(text), self.path)
        known = {block.text: block.ruling for block in self.blocks}
        blocks, counts = [], dict.fromkeys(tables, 0)
        for kind, typed in texts:
            ruling = known.get(typed) or self._ruling(kind, tables[kind], counts[kind])
            blocks.append(_Block(typed, ruling))
            counts[kind] += 1
        # No `[[points]]` can follow `points = [...]`, so such a list is written out as tables.
        for kind in (kind for kind, count in counts.items() if not count):
            preamble = "".join(filter(_is_comment, preamble.splitlines(keepends=True)))
            listed = (self._ruling(kind, tables[kind], at) for at in range(len(tables[kind])))
            blocks += [_Block(_as_text(ruling), ruling) for ruling in listed]
        return OverrideFile(self.path, preamble, blocks)

    def edited(self, withdrawn: Collection[str], made: Sequence[Ruling]) -> "OverrideFile":
        """Without the rulings that have these ids, and with the new ones at its end."""
        blocks = [
            _Block(_last_comments(block.text))
            if block.ruling and block.ruling.id in withdrawn
            else block
            for block in self.blocks
        ]
        blocks += [_Block(_as_text(ruling), ruling) for ruling in made]
        return OverrideFile(self.path, self.preamble, [block for block in blocks if block.text])

    def write(self) -> None:
        preamble = f"version = {VERSION}\n{_VERSION_LINE.sub('', self.preamble)}"
        texts = [preamble, *(block.text for block in self.blocks)]
        # A blank line goes before each table, unless a comment on it does.
        ends = (
            "\n" if _is_comment(text.rstrip().rpartition("\n")[2]) else "\n\n" for text in texts
        )
        text = "".join(text.rstrip() + end for text, end in zip(texts, ends, strict=True))
        write_atomically(self.path, text.rstrip() + "\n", durable=True)

    def _ruling(self, kind: str, tables: Sequence[Any], index: int) -> Ruling:
        check_table(kind, tables[index], f"{self.path}: {kind} no. {index + 1}")
        return from_table(kind, tables[index], self.path.name)


def read_rulings(results: ResultsFolder) -> list[Ruling]:
    files = (OverrideFile(path).reread() for path in results.override_files())
    return [ruling for file in files for ruling in file.rulings]


def author(name: str | None) -> str:
    """The TA's name as their file has it. Without one, their login."""
    try:
        name = name or getpass.getuser()
    except (KeyError, OSError):  # A container's user may have no name.
        name = "ta"
    return re.sub(r"[^\w.-]+", "-", name.removesuffix(".toml")).strip(".-") or "ta"


def _tables(document: dict[str, Any], path: Path) -> dict[str, list[Any]]:
    if str(version := document.pop("version", VERSION)) not in ("1", str(VERSION)):
        raise UserError(
            f"{path} has version = {version!r}, and this grader reads up to {VERSION}. "
            "Upgrade the grader."
        )
    for kind, tables in document.items():
        if kind not in KINDS:
            raise UserError(f"{path}: top level: {kind!r} is none of {', '.join(KINDS)}.")
        if not isinstance(tables, list):
            raise UserError(f"{path}: head each {kind} entry [[{kind}]], with two brackets.")
    return document


def _split(text: str) -> tuple[str, list[tuple[str, str]]]:
    """What comes before the first table, and the kind and text of each."""
    headers = [match for match in _HEADER.finditer(text) if match["kind"]]
    starts = [*(header.start() for header in headers), len(text)]
    kinds: list[str] = []
    texts: list[str] = []
    latest: dict[str, int] = {}
    for header, (start, end) in zip(headers, pairwise(starts), strict=True):
        if header["inner"] and header["kind"] in latest:
            texts[latest[header["kind"]]] += text[start:end]
        else:
            latest[header["kind"]] = len(texts)
            kinds.append(header["kind"])
            texts.append(text[start:end])
    return text[: starts[0]], list(zip(kinds, map(str.rstrip, texts), strict=True))


def _is_comment(line: str) -> bool:
    return line.lstrip().startswith("#") and '"""' not in line and "'''" not in line


def _last_comments(text: str) -> str:
    """They are about the next table."""
    return "\n".join(reversed(list(takewhile(_is_comment, reversed(text.split("\n"))))))


def _as_text(ruling: Ruling) -> str:
    table = as_table(ruling)
    files = table.pop("files", ())
    lines = [f"[[{ruling.kind}]]", *_lines(table)]
    for file in files:
        lines += ["", f"[[{ruling.kind}.files]]", *_lines(file)]
    return "\n".join(lines)


def _lines(table: Mapping[str, Any]) -> Iterator[str]:
    for key, value in table.items():
        if isinstance(value, Mapping):
            item = tomlkit.inline_table()
            item.update(value)
            yield f"{key} = {item.as_string()}"
        # A multi-line string would lose an opening line break, and carriage returns.
        elif isinstance(value, str) and value.find("\n") > 0 and "\r" not in value:
            yield f"{key} = {tomlkit.string(value, multiline=True).as_string()}"
        else:
            yield f"{key} = {tomlkit.item(value).as_string()}"
