"""What javac's errors mean, for a program that gets no repair."""

import re

from grader.runtime.language import Diagnostic

_MEANINGS = {
    r"symbol: +method (\w+)": r"calls `\1`, but Java finds no such method there. Check its "
    "spelling and what it is called on, or write the method.",
    r"symbol: +class (\w+)": r"uses the class `\1`, which Java cannot find. Check its spelling "
    "and its import, and that its file was handed in.",
    r"symbol: +variable (\w+)": r"uses `\1`, but no variable of that name exists there. A variable "
    "lasts from its declaration to the `}` of the same block.",
    r"variable (\w+) might not have been init": r"reads `\1`, which may have no value yet.",
    r"missing return statement": "ends a method that can get there without returning a value.",
    r"(\w+)(?:\(.*\))? is already defined": r"declares `\1` a second time.",
    r"unreachable statement": "can never run, as the code before it never goes on to it.",
    r"cannot be applied to|no suitable": "makes a call whose values differ, in number or in "
    "type, from what the method or constructor takes.",
    r"from a static context": "uses something that belongs to an object, without an object.",
    r"incompatible types|bad operand|incomparable": "has a value whose type does not fit there.",
    r"not a statement": "has something that is no whole statement, such as an unused value.",
}


def in_plain_words(error: Diagnostic) -> str | None:
    for pattern, meaning in _MEANINGS.items():
        if error.location and (match := re.search(pattern, error.message)):
            name = error.location.file.rpartition("/")[2]
            return f"Line {error.location.line} of {name} {match.expand(meaning)}"
    return None
