"""Changes that could only fool a check which takes an answer in any wording."""

import re

from grader.explain.edits import Edit, Sources, spliced
from grader.explain.java.syntax import texts_of

_PRINTS = re.compile(r'\s*(System\.out\.print\w*\([^)]|\w+ \+= .*")')
_USES_TEXT = re.compile(r"equals|contains|indexOf|split|replace|matches|With\(|case |%[\d.]*f|\]")


def only_rewords(edit: Edit, sources: Sources) -> bool:
    """It prints a second answer beside the wrong one, or blurs a message.

    A message that was pasted twice may well be the fault, and so may two that are exchanged.
    """
    text, first = sources[edit.file], edit.splices[0]
    if edit.adds:
        return bool(_PRINTS.match(first.text))
    if edit.splices[1:] and not edit.kind:
        return False
    start, end = text.rfind("\n", 0, first.start) + 1, text.find("\n", first.end)
    old = text[start:end]
    new = spliced(text[:end], [first])[start:]
    if _without_wording(old) != _without_wording(new) or _USES_TEXT.search(old):
        return False
    gone, come = set(texts_of(old)) - set(texts_of(new)), set(texts_of(new)) - set(texts_of(old))
    is_pasted = all(each[0] == '"' and text.count(each) > 1 for each in gone)
    is_data = edit.is_borrowed and "print" not in old  # Such as "aeiou", which lacks a letter.
    return not (is_data or (is_pasted and re.search(r"\w", "".join(come))))


def _without_wording(line: str) -> list[str]:
    return ['"' if each[0] == '"' else each.replace("println", "print") for each in texts_of(line)]
