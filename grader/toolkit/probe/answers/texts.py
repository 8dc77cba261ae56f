"""Finds the text that a solution computes, such as a reversed word or a drawing."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from grader.toolkit.probe.answers.talks import LETTERS, Kind, Miss, Said, Turn, is_own

_WORD = re.compile(r"[^\W_]*[^\W\d_][^\W_]*")
_PIECE = re.compile(r"[^\W_]+")
_NUMERAL = re.compile(r"\d+(st|nd|rd|th|[eE]\d*)")


class TextFacts:
    def __init__(self, turns: Sequence[Turn], vocabulary: Collection[str]) -> None:
        by_label: dict[str, list[tuple[Turn, str, str]]] = defaultdict(list)
        for turn in turns:
            for line in turn.reply.text.split("\n"):
                part = _without_echo(line, turn, vocabulary)
                if words := _computed_in(part, vocabulary):
                    label = "".join(_WORD.findall(part[: words[0].start()])[:1])
                    by_label[label].append((turn, part[words[0].start() : words[-1].end()], line))
        self.due: dict[Turn, list[tuple[str, str]]] = defaultdict(list)
        """Each text, with its line."""
        self._listed: set[str] = set()
        """The lines of lists, whose order counts."""
        for found in by_label.values():
            if len(found) > len({turn for turn, _, _ in found}):
                self._listed.update(line for _, _, line in found)
            if not _is_an_echo(found):
                for turn, text, line in found:
                    self.due[turn] += [
                        (each, line) for each in _without_wording(text, turn, vocabulary)
                    ]
        drawn = {turn: _drawing(turn.reply.text) for turn in turns if turn.number or turn.typed}
        varies = len({tuple(each) for each in drawn.values() if each}) > 2
        self.drawings = {turn: lines for turn, lines in drawn.items() if lines and varies}

    def misses(self, said: Said, vocabulary: Collection[str]) -> Iterator[Miss]:
        due = [(turn, text, line) for turn, found in self.due.items() for text, line in found]
        stated, rest = [], {turn: said.get(turn, "") for turn in self.due}
        for turn, text, line in due:
            own = _statement(rest[turn], text)
            stated.append(own)
            if own and line in self._listed:
                rest[turn] = rest[turn].partition(own)[2]
        # Capitals throughout may be a style, but a mixture is what the program has worked out.
        has_a_style = "".join(stated).isupper() or "".join(stated).islower()
        is_lowered = "".join(text for _, text, _ in due).islower()
        is_spread = all(_has_in_order(said.get(turn, ""), text) for turn, text, _ in due)
        for (turn, text, line), own in zip(due, stated, strict=True):
            reply = said.get(turn, "")
            if not own:
                is_its_own = any(stated) or turn not in said or _works_out(reply, turn, vocabulary)
                is_glued = not any(stated) and _bare(text) in _bare(reply)
                if is_glued or (is_spread and not _statement(reply, text)):
                    yield Miss(turn, "unsure", line.strip(), reply)
                else:
                    yield (
                        Miss(turn, "wrong-text", line.strip(), reply)
                        if is_its_own
                        else Miss(turn, "unstated", line.strip())
                    )
            elif _PIECE.findall(own) != _PIECE.findall(text):
                if _is_recased(text, turn) or not (has_a_style or is_lowered):
                    yield Miss(turn, "wrong-text", line.strip(), reply)
                elif not is_lowered or not (has_a_style or "".join(turn.typed).islower()):
                    yield Miss(turn, "unsure", line.strip(), reply)
        yield from self._strays(said)
        for turn, lines in self.drawings.items():
            signs = set("".join(lines)) | {" "}
            drawn = [line for line in _drawing(said.get(turn, "")) if set(line) <= signs]
            if _without_indent(drawn) != _without_indent(lines):
                kind: Kind = "wrong-text" if drawn or not _drawing(said.get(turn, "")) else "unsure"
                yield Miss(turn, kind, "\n".join(lines), said.get(turn, ""))

    def _strays(self, said: Said) -> Iterator[Miss]:
        """A list of typed items has one that the solution's has not, such as a removed one."""
        items = {
            text for found in self.due.values() for text, line in found if line in self._listed
        }
        for turn in (turn for turn in self.due if turn.row is None):
            due, reply = turn.reply.text, said.get(turn, "")
            for item in items.intersection(turn.typed[:-1]):
                if _statement(reply, item) and not _statement(due, item):
                    yield Miss(turn, "unsure", due.strip(), reply)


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
    return "".join(_PIECE.findall(text))


def _is_computed(word: str, vocabulary: Collection[str]) -> bool:
    is_wording = all(is_own(each, vocabulary) for each in LETTERS.findall(word))
    return not (is_wording or _NUMERAL.fullmatch(word))


def _is_an_echo(found: Sequence[tuple[Turn, str, str]]) -> bool:
    """It always repeats the same line, counted from the first or from the last.

    A name in another letter case is computed, and so is a list of what was typed.
    """
    places = []
    for turn, text, _ in found:
        same = [at for at, line in enumerate(turn.typed) if text in line and _spans(text, line)]
        places.append({*same, *(at - len(turn.typed) for at in same)})
    return bool(set.intersection(*places))


def _without_wording(text: str, turn: Turn, vocabulary: Collection[str]) -> list[str]:
    """`red to green` is two texts, where those two were typed."""
    words = text.split()
    computed = [word for word in words if _is_computed(word, vocabulary)]
    are_typed = all(word.strip(".,:") in map(str.strip, turn.typed) for word in computed)
    return computed if computed and are_typed else [text]


def _spans(text: str, line: str) -> bool:
    """All of the line but short words at its ends, which the solution may print of its own too."""
    return all(len(word) <= 3 for word in _WORD.findall(line.replace(text, " ", 1)))


def _statement(reply: str, text: str) -> str:
    """The text as the reply has it, with any punctuation, and if need be in another case."""
    pieces = r"[\W_]+".join(map(re.escape, _PIECE.findall(text)))
    pattern = rf"(?<![^\W_]){pieces}(?![^\W_])"
    found = re.search(pattern, reply) or re.search(pattern, reply, re.I)
    return found[0] if found else ""


def _has_in_order(reply: str, text: str) -> bool:
    """Its words may stand apart, as in the last column of a table."""
    own = iter(_PIECE.findall(reply))
    return all(piece in own for piece in _PIECE.findall(text))


def _is_recased(text: str, turn: Turn) -> bool:
    return any(text.lower() in line.lower() and text not in line for line in turn.typed)


def _drawing(text: str) -> list[str]:
    """The lines without a letter or a digit."""
    lines = text.split("\n")
    return [line.rstrip() for line in lines if line.strip() and not any(map(str.isalnum, line))]


def _without_indent(lines: list[str]) -> list[str]:
    indent = min((len(line) - len(line.lstrip()) for line in lines), default=0)
    return [line[indent:] for line in lines]
