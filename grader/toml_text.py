"""From a file as an editor saved it, to valid TOML."""

import re
from collections.abc import Mapping
from pathlib import Path

import tomli

from grader.decoding import decode, read_given
from grader.errors import UserError

# What word processors, mail and web pages make of spaces and quotes.
PLAIN_SPACES = str.maketrans("\xa0\u202f\u3000", "   ", "\u200b\ufeff")
_DOUBLE_QUOTES = dict.fromkeys(map(ord, "\u201c\u201d\u201e\xab\xbb"), '"')
_SINGLE_QUOTES = dict.fromkeys(map(ord, "\u2018\u2019\u201a"), "'")
_REPAIRS: tuple[Mapping[int, int | str | None], ...] = (
    PLAIN_SPACES,
    _DOUBLE_QUOTES,
    _SINGLE_QUOTES,
)
_DOCUMENTS = (b"{\\rtf", b"PK\x03\x04", b"%PDF", b"\xd0\xcf\x11\xe0")
_LINE = re.compile(r"at line (\d+)")


def read_toml_text(path: Path) -> str:
    """Repairs only lines that do not parse: a name or a source file may mean its curly quotes."""
    data = read_given(path)
    if data.startswith(_DOCUMENTS):
        raise UserError(f"{path} was saved as a document. Save it as plain text.")
    if "\0" in (text := decode(data)):
        raise UserError(f"{path} is not plain text in a known encoding. Save it as UTF-8.")
    lines = text.split("\n")
    while complaint := _complaint(text):
        stated = _LINE.search(complaint)
        at = int(stated[1]) - 1 if stated else text.rstrip().count("\n")
        repairs = (lines[at].translate(table) for table in _REPAIRS)
        repaired = next((line for line in repairs if line != lines[at]), None)
        if repaired is None:
            raise UserError(
                f"{path} is not valid TOML: {complaint}.{_advice(lines[at], complaint)}"
            )
        lines[at] = repaired
        text = "\n".join(lines)
    return text


def _complaint(text: str) -> str | None:
    try:
        tomli.loads(text)
    except tomli.TOMLDecodeError as error:
        return str(error)
    return None


def _advice(line: str, complaint: str) -> str:
    if "overwrite" in complaint or "twice" in complaint:
        hint = "Each key and each [table] may appear once."
    elif "\\" in line:
        hint = "Write a path with / in place of \\."
    else:
        hint = 'Write key = value, with "quotes" around text, and around a key with a space.'
    return f"\n    {line.strip()[:100]}\n{hint}"
