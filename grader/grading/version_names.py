"""What the names of two versions say about which is the one to hand in."""

import re
from itertools import zip_longest

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+")
_BACKUP = re.compile(
    r"old(er)?|back(up)?s?|bak|copy|draft|te?mp|orig(inal)?|unused|prev(ious)?|archived?|broken"
    r"|scratch|starter|skeleton|template|bin|out|build|target|dist|tags|branches"
)
_FINAL = re.compile(
    r"final|new(er|est)?|latest|last|fixed|revised|updated|finished|complete(d)?|done"
    r"|(re)?submi(t|tted|ssion)|trunk"
)
_NUMBERS = {
    word: str(number)
    for words in ("one two three four", "first second third fourth", "i ii iii iv", "a b c d")
    for number, word in enumerate(words.split(), 1)
}
_BEFORE_A_NUMBER = ("v", "version", "part")


def is_set_aside(name: str, other: str, folder: str) -> bool:
    """`old` beside `src`, or `project4` beside the handout's `project3`."""
    is_backup = _count(_BACKUP, name) > _count(_BACKUP, other)
    return is_backup or is_another_project(name, other, folder)


def is_another_project(name: str, other: str, folder: str) -> bool:
    subject = folder.rstrip("0123456789")
    return _has(name, subject) and not _has(name, folder) and _has(other, folder)


def points_to(name: str, other: str, folder: str) -> bool:
    """Something in the two names speaks for the first. Something else may speak for the other."""
    return (
        is_set_aside(other, name, folder)
        or _has_higher_number(name, other)
        or _count(_FINAL, name) > _count(_FINAL, other)
        or (_has(name, folder) and not _has(other, folder))
    )


def _has_higher_number(name: str, other: str) -> bool:
    """Where they first differ. `project3` counts as `project3_v1`."""
    for ours, theirs in zip_longest(_words(name), _words(other), fillvalue="1"):
        if ours != theirs:
            return ours.isdigit() and theirs.isdigit() and int(ours) > int(theirs)
    return False


def _words(name: str) -> list[str]:
    """`lab07/partB` gives lab, 7 and 2."""
    words = [word.lower().lstrip("0") or "0" for word in _WORD.findall(name)]
    return [_NUMBERS.get(word, word) for word in words if word not in _BEFORE_A_NUMBER]


def _has(name: str, part: str) -> bool:
    return " ".join(["", *_words(part), ""]) in " ".join(["", *_words(name), ""])


def _count(pattern: re.Pattern[str], name: str) -> int:
    return sum(pattern.fullmatch(word) is not None for word in _words(name))
