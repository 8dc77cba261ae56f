"""What a source file declares and uses, read from its text, since it may not compile."""

import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import PurePosixPath

_NOT_JAVA_CODE = re.compile(
    r'//[^\n]*|/\*.*?(?:\*/|\Z)|""".*?(?:"""|\Z)|"(?:\\.|[^"\\\n])*"?|\'(?:\\.|[^\'\\\n])\'', re.S
)
_NOT_PYTHON_CODE = re.compile(r"#[^\n]*|(\"\"\"|''').*?\1", re.S)
_JAVA_TYPE = re.compile(
    r"[{}]|(?<![\w.])(?P<public>public\s+(?:(?:final|abstract|sealed)\s+)*)?"
    r"(?:class|interface|enum|record)\s+(?P<name>\w+)"
)
_JAVA_IMPORT = re.compile(r"\bimport\s+[\w. ]+")
_JAVA_PREAMBLE = re.compile(r"\b(?:package|import)\s[\w.* ]+|;")
_JAVA_MAIN = re.compile(r"\bvoid\s+main\s*\(")
_PYTHON_CLASS = re.compile(r"^class\s+(\w+)", re.M)
_PYTHON_IMPORT = re.compile(r"^[ \t]*(?:from|import)\s[^\n#]*", re.M)
_PYTHON_MAIN = re.compile(r"^(?:if __name__|while\b|for\b|[\w.]+\()", re.M)
_WORD = re.compile(r"\w+")
_COPY_MARK = re.compile(
    r"(?:-\d+|-[0-9a-f-]{36}| ?\(\d+\)| \d+|[ _-]+copy(?:[ _]?\(?\d+\)?)?)+$", re.I
)


@dataclass(frozen=True)
class Declarations:
    declares: frozenset[str]
    """The names by which other files can use this one."""
    uses: frozenset[str]
    imports: frozenset[str]
    """The words of its import lines."""
    starts: bool
    """It can be run."""
    is_empty: bool
    """It has nothing but comments, a package line and imports."""
    public: str | None = None
    """The class after which Java wants the file named."""


def copy_mark(path: str) -> str:
    """What an LMS or a file manager added to a repeated name, such as `-1` or ` (2)`."""
    match = _COPY_MARK.search(PurePosixPath(path).stem)
    return match[0] if match else ""


@lru_cache(maxsize=64)  # Finding a submission's versions and compiling one both ask.
def declarations(path: str, text: str) -> Declarations:
    stem = PurePosixPath(path).stem.removesuffix(copy_mark(path))
    return _python(stem, text) if path.lower().endswith(".py") else _java(stem, text)


def code_of(path: str, text: str) -> str:
    """Without its comments and long texts. In Java, also without imports and other texts."""
    if path.lower().endswith(".py"):
        return _NOT_PYTHON_CODE.sub(" ", text)
    return _JAVA_IMPORT.sub(" ", _NOT_JAVA_CODE.sub(" ", text))


def _java(stem: str, text: str) -> Declarations:
    code = _NOT_JAVA_CODE.sub(" ", text)
    declared, public, depth = set(), None, 0
    for match in _JAVA_TYPE.finditer(code):
        if match["name"] and depth == 0:
            declared.add(match["name"])
            public = match["name"] if match["public"] else public
        depth += (match[0] == "{") - (match[0] == "}")
    if not declared and not stem.endswith("-info"):
        declared.add(stem)
    imports = words_of(" ".join(_JAVA_IMPORT.findall(code)))
    starts = bool(_JAVA_MAIN.search(code))
    is_empty = not _JAVA_PREAMBLE.sub("", code).strip()
    return Declarations(frozenset(declared), words_of(code), imports, starts, is_empty, public)


def _python(stem: str, text: str) -> Declarations:
    declared = frozenset(_PYTHON_CLASS.findall(text)) | {stem} - {"__init__"}
    imports = words_of(" ".join(_PYTHON_IMPORT.findall(text)))
    is_empty = all(line.lstrip().startswith("#") for line in text.splitlines() if line.strip())
    return Declarations(declared, imports, imports, bool(_PYTHON_MAIN.search(text)), is_empty)


def words_of(text: str) -> frozenset[str]:
    return frozenset(_WORD.findall(text))
