"""What the names of two versions say about which is the one to hand in."""

import re

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+")
_SET_ASIDE = re.compile(
    r"old(er)?|back(up)?s?|bak|copy|draft|te?mp|orig(inal)?|unused|prev(ious)?|archived?|broken"
    r"|scratch|starter|skeleton|template|bin|out|build|target|dist|tags|branches"
)
_MEANT = re.compile(
    r"final|new(er|est)?|latest|last|fixed|revised|updated|finished|complete(d)?|done"
    r"|(re)?submi(t|tted|ssion)|trunk"
)
_COUNTED = {
    word: number
    for words in ("one two three four", "first second third fourth", "i ii iii iv", "a b c d")
    for number, word in enumerate(words.split(), 1)
}
_BARE = ("a", "b", "c", "d", "i")
"""They count only after a word, as in `partB`."""


def _words(name: str) -> list[str]:
    return [word.lower() for word in _WORD.findall(name)]


def _numbers(words: list[str]) -> dict[str, list[int]]:
    """By the word that they follow: `lab7/v2` gives lab: 7 and v: 2."""
    found: dict[str, list[int]] = {}
    subject = ""
    for word in words:
        if word.isdigit():
            found.setdefault(subject, []).append(int(word))
        elif word in _COUNTED and (subject or word not in _BARE):
            found.setdefault(subject, []).append(_COUNTED[word])
        else:
            subject = word
    return found


def is_set_aside(name: str) -> bool:
    """Such as `old` or `project3 copy`."""
    return any(map(_SET_ASIDE.fullmatch, _words(name)))


def is_handouts_folder(name: str, other: str, folder: str) -> bool:
    """`project3` beside `project2` or `project4`."""
    asked = _numbers(_words(folder))
    ours, theirs = _numbers(_words(name)), _numbers(_words(other))
    return any(
        ours.get(word, [])[:1] == numbers != theirs.get(word, numbers)[:1]
        for word, numbers in asked.items()
    )


def order(name: str, other: str, folder: str) -> int:
    """Above 0 if `name` seems to be the one meant, and below 0 if `other` does."""
    for ours, theirs in zip(_signs(name, other, folder), _signs(other, name, folder), strict=True):
        if ours != theirs:
            return 1 if ours else -1
    return 0


def _signs(name: str, other: str, folder: str) -> tuple[bool, ...]:
    """What speaks for the name, the weightiest first."""
    words, other_words = _words(name), _words(other)
    ours, theirs = _numbers(words), _numbers(other_words)
    compared = [word for word in ours if word in theirs]
    extra = words[len(other_words) :] if words[: len(other_words)] == other_words else []
    return (
        _count(_SET_ASIDE, words) < _count(_SET_ASIDE, other_words),
        is_handouts_folder(name, other, folder),
        [ours[word][0] for word in compared] > [theirs[word][0] for word in compared],
        _count(_MEANT, words) > _count(_MEANT, other_words),
        [ours[word] for word in compared] > [theirs[word] for word in compared],
        bool(folder) and "".join(_words(folder)) in "".join(words),
        # `project3_v2` beside `project3`. A first part or version is the earlier one.
        bool(extra) and extra[-1].isdigit() and (len(extra) == 1 or int(extra[-1]) > 1),
    )


def _count(pattern: re.Pattern[str], words: list[str]) -> int:
    return sum(pattern.fullmatch(word) is not None for word in words)
