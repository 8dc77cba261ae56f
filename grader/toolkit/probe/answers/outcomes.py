"""Finds the choices that a solution makes among its sentences, such as `prime` or `not prime`."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from grader.toolkit.probe.answers.lexicon import ERROR, FILLERS, direction, stem
from grader.toolkit.probe.answers.numerals import NUMBER
from grader.toolkit.probe.answers.talks import LETTERS, Said, Turn, is_own
from grader.toolkit.probe.sentences import Sentence

SILENCE = ""
Labels = Mapping[Turn, set[str]]
"""The turns in which something else is due, each with the words that label its numbers."""
_CLAUSE_END = re.compile(
    r"(?:(?<=[,;.!?])\s+|\s[-|\u2013\u2014]+\s|\t|\s(?=(?:and|but|so|because)\s))"
    r"(?!\W*(?i:yes|no|true|false)\W*$)"
)
"""A yes or a no at the end of a line stays with what it answers."""
_NO_WORD = re.compile(
    r"\b(?=\w*\d)[A-Z\d]+\b|\b\d*[^\W\d]\d\w*|(?<=\w\w\w )(?<!swer )no(?=[.,]$| is)"
)
"""`R2D2` and `a3b2` have no grades in them, and in `a prime no.` nothing is denied."""
_LONG = 9
_TURNS_OF_A_COMMAND = 5
_SIGN = re.compile("[\u2600-\u27bf\U0001f300-\U0001faff]")


def clauses_in(text: str, typed: Iterable[str], vocabulary: frozenset[str]) -> list[Sentence]:
    """In the program's own words: without numbers, and without typed or computed text."""
    for line in typed:
        if " " in line.strip():
            text = text.replace(line.strip(), " ").replace(line.strip()[::-1], " ")
    return [each for line in text.split("\n") for each in _clauses(line, vocabulary)]


def clauses_by_turn(said: Said, vocabulary: frozenset[str]) -> dict[Turn, list[Sentence]]:
    """Long words that start alike, as `gleichseitig` and `gleichschenklig` do, are kept apart."""

    def long_words(clause: Sentence) -> tuple[str, ...]:
        words = LETTERS.findall(clause.text.lower())
        return tuple(w.removesuffix("s") for w in words if len(w) >= _LONG and w in vocabulary)

    found = {turn: clauses_in(text, turn.typed, vocabulary) for turn, text in said.items()}
    spellings = {(each.key, long_words(each)) for own in found.values() for each in own}
    counts = Counter(key for key, words in spellings if words)

    def apart(clause: Sentence) -> Sentence:
        key = " ".join([clause.key, *long_words(clause)]) if counts[clause.key] > 1 else clause.key
        return Sentence(key, clause.text)

    return {turn: list(map(apart, own)) for turn, own in found.items()}


@lru_cache(maxsize=8192)
def _clauses(line: str, vocabulary: frozenset[str]) -> tuple[Sentence, ...]:
    found = []
    for clause in _CLAUSE_END.split(line):
        words = [w for w in LETTERS.findall(_NO_WORD.sub(" ", clause)) if is_own(w, vocabulary)]
        if key := " ".join([*map(stem, words), *_SIGN.findall(clause)]):
            found.append(Sentence(key, clause.strip()))
    return tuple(found)


@dataclass(frozen=True, eq=False)
class Choice:
    """Outcomes of which the solution states one at most in a turn."""

    due: Mapping[Turn, str]
    """The outcome in each turn in which it might state one, or `SILENCE`."""
    messages: Mapping[str, Sentence]
    """By outcome."""
    texts: Mapping[Turn, str]
    """The message as each turn has it, with that turn's numbers and typed words."""

    @property
    def spoken(self) -> list[Turn]:
        return [turn for turn, outcome in self.due.items() if outcome != SILENCE]

    def turns_of(self, outcome: str) -> list[Turn]:
        return [turn for turn, each in self.due.items() if each == outcome]

    def are_rivals(self, one: str, two: str) -> bool:
        """Messages could change places, unless they answer different commands of a menu."""
        turns = [self.turns_of(key) for key in (one, two)]
        ours, theirs = ({turn.typed[-1:] for turn in own} for own in turns)
        is_a_command = any(
            len(lines) * _TURNS_OF_A_COMMAND <= len(own) and all(turn.reply.then for turn in own)
            for lines, own in zip((ours, theirs), turns, strict=True)
        )
        is_a_hint = direction(self.messages[one].text) and direction(self.messages[two].text)
        return one != two and not (is_a_command and ours.isdisjoint(theirs) and not is_a_hint)

    def own_words(self, outcome: str) -> set[str]:
        """Those of its message that no other has."""
        others = (message.words for key, message in self.messages.items() if key != outcome)
        return set(self.messages[outcome].words).difference(FILLERS, *others)

    def optional(self, accompanied: Labels, with_remarks: bool = True) -> set[str]:
        """The outcomes that another fact bears out: a label, a heading, or a remark on the way."""
        answers = [key for key, message in self.messages.items() if not ERROR.search(message.text)]
        common = set.intersection(
            *({*self.messages[key].words} for key in answers or self.messages)
        )
        found = set()
        for key, message in self.messages.items():
            turns = self.turns_of(key)
            rivals = [t for k in answers if self.are_rivals(key, k) for t in self.turns_of(k)]
            is_a_heading = len(self.messages) > 1 and not any(t in accompanied for t in rivals)
            is_on_the_way = key in answers and any(turn.reply.then for turn in turns)
            is_a_remark = with_remarks and is_on_the_way and all(map(accompanied.get, turns))
            is_borne_out = all(turn in accompanied for turn in turns)
            last = [word for word in message.words if word not in FILLERS][-1:]
            words = {*message.words} - common | {message.words[-1], *last}
            is_a_label = "#" in message.text and any(
                words & accompanied.get(t, set()) for t in turns
            )
            if is_borne_out and (is_a_label or (is_a_heading and key in answers) or is_a_remark):
                found.add(key)
        return found

    @property
    def only_names_an_input(self) -> bool:
        """As `You chose rock` does, for a 1 or for `rock`."""
        count = len(set(self.due.values()))
        for at in (0, -1):
            pairs = {(turn.typed[at : at + 1 or None], key) for turn, key in self.due.items()}
            if len(pairs) == len({line for line, _ in pairs}) == count:
                return True
        return False


def find_choices(said: Said, vocabulary: frozenset[str]) -> list[Choice]:
    turns = list(said)
    where: dict[Sentence, dict[Turn, str]] = defaultdict(dict)
    for turn, own in clauses_by_turn(said, vocabulary).items():
        for clause in own:
            where[clause][turn] = clause.text
    together: dict[frozenset[Turn], list[Sentence]] = defaultdict(list)
    for clause, found in where.items():
        if not _is_wording(clause, found, turns):
            together[frozenset(found)].append(clause)
    messages = {found: _joined(clauses) for found, clauses in together.items()}

    def texts(group: _Messages) -> dict[Turn, str]:
        return {t: " ".join(where[c][t] for c in together[found]) for found in group for t in found}

    return [_choice(group, turns, texts(group)) for group in _exclusive(messages)]


def _is_wording(clause: Sentence, found: Collection[Turn], turns: Sequence[Turn]) -> bool:
    """It always follows the questions that it follows, or always leads to those it leads to."""
    asked, then = {t.reply.asked for t in found}, {t.reply.then for t in found}
    always_follows = all(turn in found for turn in turns if turn.reply.asked in asked)
    is_in_a_row = any(turn.row is not None for turn in found)
    leading = (turn for turn in turns if turn.reply.then in then and turn.row is None)
    always_leads = not is_in_a_row and all(turn in found for turn in leading)
    hint = direction(clause.text)
    is_a_prompt = all(t.reply.then and _is_in_the_prompt(clause, t.reply.text) for t in found)
    return always_follows or ((always_leads or is_a_prompt) and not (hint and hint[1]))


def _is_in_the_prompt(clause: Sentence, reply: str) -> bool:
    """It ends the prompt, or addresses someone in it, as in `Player X, your move:`."""
    prompt = reply.rstrip(" ").rpartition("\n")[2]
    return prompt.endswith(clause.text) or (clause.text in prompt and len(clause.words[-1]) == 1)


def _joined(clauses: Iterable[Sentence]) -> Sentence:
    keys, texts = zip(*((each.key, each.text) for each in clauses), strict=True)
    return Sentence(" ".join(keys), NUMBER.sub("#", " ".join(texts)))


_Messages = dict[frozenset[Turn], Sentence]
"""By the turns that have each."""


def _exclusive(messages: _Messages) -> Iterator[_Messages]:
    """Groups of messages that follow the same questions, and never come together."""
    groups: list[_Messages] = []
    for found, message in sorted(messages.items(), key=lambda pair: -len(pair[0])):
        asked = _occasions(found)
        fitting = [
            group
            for group in groups
            if all(map(found.isdisjoint, group))
            and any(_occasions(turns) & asked for turns in group)
        ]
        shared = {
            id(g): len({*message.words} & {w for e in g.values() for w in e.words}) for g in fitting
        }
        if fitting:
            max(fitting, key=lambda group: shared[id(group)])[found] = message
        else:
            groups.append({found: message})
    return iter(groups)


def _occasions(turns: Collection[Turn]) -> set[str | None]:
    """The questions that they follow. None stands for the end, after whichever question."""
    asked: set[str | None] = {turn.reply.asked for turn in turns}
    return asked if any(turn.reply.then for turn in turns) else asked | {None}


def _choice(group: _Messages, turns: Sequence[Turn], texts: Mapping[Turn, str]) -> Choice:
    spoken = {turn: message.key for found, message in group.items() for turn in found}
    asked = {turn.reply.asked for turn in spoken}
    due = {turn: spoken.get(turn, SILENCE) for turn in turns if turn.reply.asked in asked}
    return Choice(due, {message.key: message for message in group.values()}, texts)
