"""From a file as an editor saved it, to valid TOML."""

import re
from pathlib import Path

import tomli

from grader.decoding import decode, read_given
from grader.errors import UserError

# What word processors, mail and web pages make of spaces and quotes.
PLAIN_SPACES = str.maketrans("\xa0\u202f\u3000", "   ", "\u200b\ufeff")
_DOUBLE, _SINGLE = '["\u201c\u201d\u201e\xab\xbb]', "['\u2018\u2019\u201a]"
_AFTER_TEXT = r"(?=[^\S\n]*(?:[,.\]}=#]|$))"
# A text that is sound may mean its curly quotes, as a name or a repaired source file does.
_TOKEN = re.compile(
    rf"""(?P<sound>\#.*
            | "{{3}}(?:\\[\s\S]|[^\\])*?(?:"{{3,5}}|\Z) | '{{3}}[\s\S]*?(?:'{{3,5}}|\Z)
            | (?:"(?:\\.|[^"\\\n])*" | '[^'\n]*'){_AFTER_TEXT})
        | {_DOUBLE}{{3}}(?P<long>[\s\S]*?)(?:{_DOUBLE}{{3}}|\Z)
        | {_DOUBLE}(?P<double>.*?){_DOUBLE}{_AFTER_TEXT}
        | {_SINGLE}(?P<single>.*?){_SINGLE}{_AFTER_TEXT}
        | (?:{_DOUBLE}|{_SINGLE}).* | [\xa0\u202f\u3000\u200b\ufeff]""",
    re.VERBOSE | re.MULTILINE,
)
_QUOTES = {"long": '"""', "double": '"', "single": "'"}
_DOCUMENTS = (b"{\\rtf", b"PK\x03\x04", b"%PDF", b"\xd0\xcf\x11\xe0")


def read_toml_text(path: Path) -> str:
    data = read_given(path)
    if data.startswith(_DOCUMENTS):
        raise UserError(f"{path} was saved as a document. Save it as plain text.")
    if "\0" in (text := decode(data)):
        raise UserError(f"{path} is not plain text in a known encoding. Save it as UTF-8.")
    text = _TOKEN.sub(_straightened, text)
    try:
        tomli.loads(text)
    except tomli.TOMLDecodeError as error:
        line = text.rstrip().split("\n")[: error.lineno][-1]
        raise UserError(f"{path} is not valid TOML: {error}.{_advice(line, str(error))}") from None
    return text


def _straightened(token: re.Match[str]) -> str:
    if token.lastgroup in _QUOTES:
        quote = _QUOTES[token.lastgroup]
        return f"{quote}{token[token.lastgroup]}{quote}"
    return token["sound"] or token[0].translate(PLAIN_SPACES)


def _advice(line: str, complaint: str) -> str:
    if line.startswith(("<<<<<<<", "=======", ">>>>>>>")):
        hint = "Git left a merge conflict here. Keep the entries that you want, and no marks."
    elif "overwrite" in complaint or "twice" in complaint:
        hint = "Each key and each [table] may appear once."
    elif "\\" in line:
        hint = "Write a path with / in place of \\."
    else:
        hint = 'Write key = value, with "quotes" around text, and around a key with a space.'
    return f"\n    {line.strip()[:100]}\n{hint}"
