"""Finds the text that a solution computes, such as a reversed word."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from itertools import chain, starmap
from typing import NamedTuple

from grader.toolkit.probe.answers.drawings import drawing_misses, drawings_in
from grader.toolkit.probe.answers.lexicon import REFUSAL
from grader.toolkit.probe.answers.numerals import NUMBER
from grader.toolkit.probe.answers.talks import (
    LETTERS,
    PIECE,
    Kind,
    Miss,
    Said,
    Turn,
    has_in_order,
    is_own,
)

_WORD = re.compile(r"[^\W_]*[^\W\d_][^\W_]*(?:-[A-Z\d]+\b)*")
"""With the capitals and digits that hyphens join to it, as in `ORW-B-05`."""
_SIGNS_OF_A_TAG = "#@"
_NUMERAL = re.compile(r"\d+(st|nd|rd|th|[eE]\d*)")


class _Due(NamedTuple):
    turn: Turn
    text: str
    line: str


class TextFacts:
    def __init__(self, turns: Sequence[Turn], vocabulary: Collection[str]) -> None:
        by_label: dict[str, list[_Due]] = defaultdict(list)
        for turn in turns:
            for line in turn.reply.text.split("\n"):
                part = _without_echo(line, turn, vocabulary)
                if words := _computed_in(part, vocabulary):
                    text = _whole(part[words[0].start() : words[-1].end()], part, turn)
                    label = "".join(_WORD.findall(part[: words[0].start()])[:1])
                    by_label[label].append(_Due(turn, text, line))
        self._listed: set[str] = set()
        """The lines of lists, whose order counts."""
        self._facts: list[list[_Due]] = []
        """For each label, all that is due under it."""
        for found in by_label.values():
            if len(found) > len({due.turn for due in found}):
                self._listed.update(due.line for due in found)
            if not _is_an_echo(found):
                found += _that_look_like_wording(found, turns)
                self._facts.append(
                    [own for due in found for own in _without_wording(due, vocabulary)]
                )
        self.due: dict[Turn, list[_Due]] = {}
        for due in chain(*self._facts):
            self.due.setdefault(due.turn, []).append(due)
        self.drawings = drawings_in(turns)

    def wording(self, turn: Turn) -> str:
        """The solution's reply without the texts, whose letters may pass for its own words."""
        reply = turn.reply.text
        for _, text, line in self.due.get(turn, ()):
            reply = reply.replace(line, "".join(line.rsplit(text, 1)))
        return reply

    def misses(self, said: Said, vocabulary: Collection[str]) -> Iterator[Miss]:
        for fact in self._facts:
            yield from self._misses_of(fact, said, vocabulary)
            if _is_picked(fact) and self._listed.isdisjoint(due.line for due in fact):
                yield from _other_picks(fact, said)
        yield from self._strays(said)
        yield from drawing_misses(self.drawings, said)

    def _misses_of(
        self, fact: list[_Due], said: Said, vocabulary: Collection[str]
    ) -> Iterator[Miss]:
        finders = _statement, _letter_by_letter, partial(_among_wording, vocabulary)
        readings = (self._stated(fact, said, find) for find in finders)
        stated = max(readings, key=lambda found: sum(map(bool, found)))
        is_spread = all(_is_spread(said.get(due.turn, ""), due.text) for due in fact)
        is_glued = all(_bare(d.text).lower() in _bare(said.get(d.turn, "")).lower() for d in fact)
        for due, own in zip(fact, stated, strict=True):
            turn, text, line = due
            reply = said.get(turn, "")
            if own and _bare(own) != _bare(text):
                if kind := _case_miss(due, fact, stated):
                    yield Miss(turn, kind, line.strip(), reply)
            elif own:
                lacks_a_sign = any(
                    s + text in line and s + own not in reply for s in _SIGNS_OF_A_TAG
                )
                if lacks_a_sign or _may_be_an_echo(due, fact, said):
                    yield Miss(turn, "unsure", line.strip(), reply)
            elif (is_spread and not _statement(reply, text)) or is_glued or _is_spelt(reply, text):
                yield Miss(turn, "unsure", line.strip(), reply)
            elif any(stated) or turn not in said or _works_out(reply, turn, vocabulary):
                yield Miss(turn, "wrong-text", line.strip(), reply)
            else:
                yield Miss(turn, "unstated", line.strip())

    def _stated(self, fact: list[_Due], said: Said, find: Callable[[str, str], str]) -> list[str]:
        """Each text as the program has it. An item of a list must follow the one before."""
        stated, rest = [], {due.turn: said.get(due.turn, "") for due in fact}
        for turn, text, line in fact:
            stated.append(own := find(rest[turn], text))
            if own and line in self._listed:
                rest[turn] = rest[turn].partition(own)[2]
        return stated

    def _strays(self, said: Said) -> Iterator[Miss]:
        """A list of typed items has one that the solution's has not, such as a removed one."""
        items = {due.text for fact in self._facts for due in fact if due.line in self._listed}
        for turn in (turn for turn in self.due if turn.row is None):
            due, reply = turn.reply.text, said.get(turn, "")
            for item in items.intersection(turn.typed[:-1]):
                if _statement(reply, item) and not _statement(due, item):
                    yield Miss(turn, "unsure", due.strip(), reply)


def _that_look_like_wording(found: Sequence[_Due], turns: Sequence[Turn]) -> list[_Due]:
    """Short ones under the same label, such as the `IV` among Roman numerals."""
    labels = {due.line.rpartition(due.text)[0] for due in found}
    if len(labels) > 1 or not LETTERS.search(label := labels.pop()):
        return []
    short, known = (
        re.compile(rf"^{re.escape(label)}([A-Z\d]{{1,3}})$", re.M),
        {d.turn for d in found},
    )
    unknown = (turn for turn in turns if turn not in known)
    return [_Due(t, line[1], line[0]) for t in unknown for line in short.finditer(t.reply.text)]


def _whole(text: str, line: str, turn: Turn) -> str:
    """`The Hague` is one text if it was typed, though `the` is a word of the solution's too."""
    typed = (each.strip() for each in turn.typed)
    return max([text, *(each for each in typed if text in each and each in line)], key=len)


def _is_picked(fact: Sequence[_Due]) -> bool:
    """It is always one of the typed lines, as the name with the best score is."""
    return all(due.text in map(str.strip, due.turn.typed) for due in fact)


def _other_picks(fact: Sequence[_Due], said: Said) -> Iterator[Miss]:
    """A reply that lists all the names has the right one too. Its own line must have it."""
    by_frame: dict[str, dict[_Due, list[str]]] = defaultdict(lambda: defaultdict(list))
    for due in fact:
        names = sorted(filter(LETTERS.search, due.turn.typed), key=len, reverse=True)
        any_name = re.compile(rf"\b(?:{'|'.join(re.escape(e.strip()) for e in names)})\b", re.I)
        for line in said.get(due.turn, "").split("\n"):
            if (frame := any_name.sub("@", line)) != line:
                by_frame[NUMBER.sub("#", frame)][due].append(line)

    def is_right(due: _Due, lines: Sequence[str]) -> bool:
        return len(lines) == 1 and bool(_statement(lines[0], due.text))

    best = max(by_frame.values(), key=lambda own: sum(starmap(is_right, own.items())), default={})
    for due, lines in best.items():
        if not any(_statement(line, due.text) for line in lines):
            yield Miss(due.turn, "unsure", due.line.strip(), lines[0])


def _computed_in(text: str, vocabulary: Collection[str]) -> list[re.Match[str]]:
    return [word for word in _WORD.finditer(text) if _is_computed(word[0], vocabulary)]


def _without_echo(line: str, turn: Turn, vocabulary: Collection[str]) -> str:
    """For a line that has both a typed text and what was made of it."""
    for typed in filter(LETTERS.search, turn.typed[-2:]):
        rest = re.sub(rf"(?<!\w){re.escape(typed.strip())}(?!\w)", " ", line, count=1)
        line = rest if _works_out(rest, turn, vocabulary) else line
    return line


def _works_out(reply: str, turn: Turn, vocabulary: Collection[str]) -> bool:
    """It has a word that is neither in its source nor typed."""
    typed = " ".join(turn.typed)
    return any(word[0] not in typed for word in _computed_in(reply, vocabulary))


def _bare(text: str) -> str:
    return "".join(PIECE.findall(text))


def _is_computed(word: str, vocabulary: Collection[str]) -> bool:
    is_wording = all(is_own(each, vocabulary) for each in LETTERS.findall(word))
    return not (is_wording or _NUMERAL.fullmatch(word))


def _is_an_echo(found: Sequence[_Due]) -> bool:
    """It always repeats the same line, counted from the first or from the last.

    A name in another letter case is computed, and so is a list of what was typed.
    """
    places = []
    for turn, text, _ in found:
        same = [at for at, line in enumerate(turn.typed) if text in line and _spans(text, line)]
        places.append({*same, *(at - len(turn.typed) for at in same)})
    return bool(set.intersection(*places))


def _without_wording(due: _Due, vocabulary: Collection[str]) -> list[_Due]:
    """`red to green` is two texts, where those two were typed."""
    computed = [word for word in due.text.split() if _is_computed(word, vocabulary)]
    are_apart = 0 < len(computed) < len(_WORD.findall(due.text))
    are_typed = all(word.strip(".,:") in map(str.strip, due.turn.typed) for word in computed)
    return [due._replace(text=word) for word in computed] if are_apart and are_typed else [due]


def _spans(text: str, line: str) -> bool:
    """All of the line but short words at its ends, which the solution may print of its own too."""
    rest = _WORD.findall(line.replace(text, " ", 1))
    return all(len(word) <= 3 for word in rest) and set(rest) <= set(_WORD.findall(line))


def _statement(reply: str, text: str) -> str:
    """The text as the reply has it, with any punctuation, padding or `0x`, or in another case."""
    pieces = r"[\W_]+".join(map(re.escape, PIECE.findall(text)))
    pattern = rf"(?<![^\W_])(?:0[xbo])?0*({pieces})(?![^\W_])"
    found = re.search(pattern, reply) or re.search(pattern, reply, re.I)
    return found[1] if found else ""


def _letter_by_letter(reply: str, text: str) -> str:
    """As `K. W.` for `KW`, with the same sign between all of its letters."""
    first, *rest = map(re.escape, _bare(text))
    letters = first + "".join(
        (r"(?:\1)" if at else "([ .-]{1,3})") + c for at, c in enumerate(rest)
    )
    found = re.search(rf"(?<![^\W_]){letters}(?![ .-]{{0,3}}[^\W_]\b)(?![^\W_])", reply, re.I)
    return found[0] if found else ""


def _among_wording(vocabulary: Collection[str], reply: str, text: str) -> str:
    """Its words may be numbered, or have an `and` between them."""
    due = set(PIECE.findall(text))

    def kept(word: re.Match[str]) -> str:
        is_wording = word[0].isdigit() or not _is_computed(word[0], vocabulary)
        return "" if is_wording and word[0] not in due else word[0]

    return _statement(PIECE.sub(kept, reply), text) if len(due) > 1 else _statement(reply, text)


def _is_spread(reply: str, text: str) -> bool:
    """Its words may stand apart, as in the last column of a table."""
    return has_in_order(PIECE.findall(reply), PIECE.findall(text))


def _is_spelt(reply: str, text: str) -> bool:
    """As `A and S` for `AS`."""
    return has_in_order(PIECE.findall(reply.lower()), _bare(text).lower())


def _may_be_an_echo(due: _Due, fact: Sequence[_Due], said: Said) -> bool:
    """Here the answer is just what was typed last. The reply has it only as often as the others
    repeat their input, or has it in a complaint."""

    def echoes(turn: Turn) -> int:
        typed = re.escape("".join(turn.typed[-1:]).strip())
        return len(re.findall(rf"(?<!\w){typed}(?!\w)", said.get(turn, "")))

    others = [each.turn for each in fact if each.turn.typed[-1:] != (each.text,)]
    if due.turn in others or not others:
        return False
    complains = [bool(REFUSAL.search(said.get(turn, ""))) for turn in (due.turn, *others)]
    return 0 < echoes(due.turn) <= min(map(echoes, others)) or (complains[0] and not all(complains))


def _case_miss(due: _Due, fact: Sequence[_Due], stated: Sequence[str]) -> Kind | None:
    """One letter case throughout may be a style, but a mixture is what a program works out."""
    if _is_picked(fact):
        return None
    own, typed = " ".join(stated), "".join(due.turn.typed)
    has_a_style = own.isupper() or own.islower()
    is_lowered = "".join(other.text for other in fact).islower()
    if _is_recased(due.text, due.turn):
        return "wrong-text"
    if not (has_a_style or is_lowered):
        is_raised = "".join(other.text for other in fact).isupper()
        has_capitals = all(text[:1].isupper() for text in stated if text)
        return "unsure" if is_raised or has_capitals else "wrong-text"
    if has_a_style and (is_lowered or not LETTERS.search(typed)):
        return None
    return None if is_lowered and typed.islower() else "unsure"


def _is_recased(text: str, turn: Turn) -> bool:
    return any(text.lower() in line.lower() and text not in line for line in turn.typed)
