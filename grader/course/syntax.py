"""From a file as an editor saved it, to TOML's values."""

import re
from pathlib import Path
from typing import Any

import tomli

from grader.errors import UserError
from grader.submission import decode

# What word processors, mail and web pages make of quotes and spaces.
_DOUBLE_QUOTES = dict.fromkeys(map(ord, "\u201c\u201d\u201e\xab\xbb"), '"')
_SPACES = dict.fromkeys(map(ord, "\xa0\u202f\u3000"), " ") | dict.fromkeys([0x200B, 0xFEFF], "")
_SINGLE_QUOTES = dict.fromkeys(map(ord, "\u2018\u2019\u201a"), "'")
_DOCUMENTS = (b"{\\rtf", b"PK\x03\x04", b"%PDF", b"\xd0\xcf\x11\xe0")
_LINE = re.compile(r"at line (\d+)")


def read_toml(path: Path) -> dict[str, Any]:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise UserError(f"{path} cannot be read: {error.strerror}.") from error
    if data.startswith(_DOCUMENTS):
        raise UserError(f"{path} was saved as a document. Save it as plain text.")
    text = decode(data).translate(_SPACES)
    if "\0" in text:
        raise UserError(f"{path} is not plain text in a known encoding. Save it as UTF-8.")
    # Each repair is tried only if needed, since a name may have a curly apostrophe.
    for repair in ({}, _DOUBLE_QUOTES, _DOUBLE_QUOTES | _SINGLE_QUOTES):
        try:
            return tomli.loads(text.translate(repair))
        except tomli.TOMLDecodeError as error:
            complaint = str(error)
    raise UserError(f"{path} is not valid TOML: {complaint}.{_advice(text, complaint)}")


def _advice(text: str, complaint: str) -> str:
    at = _LINE.search(complaint)
    line = text.split("\n")[int(at[1]) - 1] if at else text.rstrip().rpartition("\n")[2]
    if "overwrite" in complaint or "twice" in complaint:
        hint = "Each key and each [table] may appear once."
    elif "\\" in line:
        hint = "Write a path with / in place of \\."
    else:
        hint = 'Write key = value, with "quotes" around text, and around a key with a space.'
    return f"\n    {line.strip()[:100]}\n{hint}"
