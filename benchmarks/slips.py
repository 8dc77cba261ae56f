"""Makes slips of the keyboard in correct Java programs."""

import random
import re
import string
from collections.abc import Callable, Iterator

from grader.explain.java.syntax import JavaFile, Token
from grader.grading.labels import Label, Sample

Slip = Callable[[str, random.Random], str]


def _typo(word: str, chance: random.Random) -> str:
    at = chance.randrange(len(word))
    head, letter, tail = word[:at], word[at], word[at + 1 :]
    other = chance.choice(string.ascii_lowercase)
    middles = ["", letter * 2, other, letter + other]
    swapped = head + tail[:1] + letter + tail[1:]
    return chance.choice([*(head + each + tail for each in middles), swapped])


def _one_of(*texts: str) -> Slip:
    return lambda token, chance: chance.choice(texts).replace("TOKEN", token)


# How often, in which tokens, and what becomes of the token.
_KINDS: list[tuple[int, str, Slip]] = [
    (10, ";", _one_of("")),
    (4, ";", _one_of(":", ",", ".")),
    (10, "[{}]", _one_of("", "", "", "TOKENTOKEN")),
    (10, r"[()\[\]]", _one_of("", "", "", "TOKENTOKEN")),
    (3, r"[(\[{]", _one_of(*"([{")),
    (3, r"[)\]}]", _one_of(*")]}")),
    (6, r"[,.+=]", _one_of("")),
    (3, r"[,.]", _one_of(*",.;")),
    (2, "==", _one_of("=", "= =", "===")),
    (2, "<=|>=|!=", lambda token, _: token[::-1]),
    (2, r"=|\+\+|&&|\|\|", _one_of("==", "+", "TOKEN TOKEN")),
    (6, r"[\"'].*", lambda token, chance: chance.choice([token[1:], token[:-1]])),
    (2, '".*', lambda token, chance: chance.choice(["'{}'", "\u201c{}\u201d"]).format(token[1:-1])),
    (18, r"[A-Za-z]\w+", _typo),
    (8, r"[A-Za-z]\w*", lambda token, _: token[0].swapcase() + token[1:]),
    (4, "new|int|void|return|static|String|boolean|class", _one_of("")),
    (4, ".*", _one_of("TOKEN TOKEN", *(f"TOKEN{sign}" for sign in "`\\/#];s"))),
]


def slipped(program: Sample, count: int, chance: random.Random) -> Sample:
    """It may happen to compile all the same."""
    files, notes = dict(program.files), []
    while len(notes) < count:
        paths = [path for path in files if path.endswith(".java")]
        path = chance.choices(paths, [len(files[each]) for each in paths])[0]
        text = files[path].decode()
        _, pattern, slip = chance.choices(_KINDS, [each[0] for each in _KINDS])[0]
        if tokens := list(_matching(JavaFile(path, text), pattern)):
            token = chance.choice(tokens)
            new = slip(token.text, chance)
            files[path] = (text[: token.start] + new + text[token.end :]).encode()
            line = text.count("\n", 0, token.start) + 1
            notes += [f"{path}:{line} {token.text} -> {new}"] * (new != token.text)
    return Sample(f"{program.name}: {'; '.join(notes)}", files, Label(failed=["builds"]))


def _matching(file: JavaFile, pattern: str) -> Iterator[Token]:
    return (each for each in file.tokens if re.fullmatch(pattern, each.text))
