"""Which of a solution's outcomes a program's clause means, by its words alone."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import product, starmap

from grader.toolkit.probe.answers.lexicon import (
    ERROR,
    NEGATION,
    REFUSAL,
    content,
    direction,
    resembles,
)
from grader.toolkit.probe.contrast import Names
from grader.toolkit.probe.sentences import Sentence

_INITIALS = {"Y": "yes", "y": "yes", "N": "no", "n": "no"}
_FAILURE = {"failed", "fails"}
"""They deny, as `not` does, and among grades they also name one."""
_AFFIRMING = {"yes", "can", "do", "doe", "did", "will"}
"""Stems that a `cannot` or a `does not` takes the place of."""
_DENYING = {"inval", "impos", "unabl"}
"""Stems that say no, where no other outcome is an error."""
_BARE_ANSWER = 2
"""In words. Such a clause with a yes or a no in it is the answer, and no reason for it."""


@dataclass(frozen=True)
class Meant:
    outcome: str
    is_plain: bool
    """Otherwise it can confirm what agreement has found, but never overrule it."""


Sense = Callable[[str], tuple[str, bool] | None]
"""For a text, a side such as `low`, and whether it says so plainly."""


def meanings(
    messages: Mapping[str, Sentence],
    clauses: Collection[Sentence],
    usual: Counter[str],
    course_words: Mapping[str, Sequence[str]],
) -> dict[Sentence, Meant]:
    """`messages` are the solution's, by outcome. `usual` words are in all the program's replies."""
    found = _by_own_words(messages, clauses, usual) | _by_negation(messages, clauses)
    for sense in (direction, _winner(course_words)):
        sided = {key: side for key, each in messages.items() if (side := sense(each.text))}
        sides = {side: key for key, (side, _) in sided.items()}
        if len(sides) == len(sided) == 2 and not _are_labels(messages, sided):
            # `Computer wins` and `You win` share a word, so the side goes before the words.
            found = {c: meant for c, meant in found.items() if meant.outcome not in sides.values()}
            for clause in clauses:
                if clause not in found and (side := sense(clause.text)):
                    found[clause] = Meant(sides[side[0]], side[1])
    refusals = [key for key, each in messages.items() if REFUSAL.search(each.text)]
    for clause in clauses if len(refusals) == 1 else ():
        if clause not in found and REFUSAL.search(clause.text):
            found[clause] = Meant(refusals[0], is_plain=False)
    return found


def _are_labels(messages: Mapping[str, Sentence], sided: Mapping[str, tuple[str, bool]]) -> bool:
    """`Underweight` and `overweight` among others are no hints about a guess."""
    return len(messages) > len(sided) and not any(is_plain for _, is_plain in sided.values())


def _winner(course_words: Mapping[str, Sequence[str]]) -> Sense:
    reading = Names().winner(course_words)

    def sense(text: str) -> tuple[str, bool] | None:
        meaning = reading.leaning(text)
        return (meaning.name, reading.plainly(text) is meaning) if meaning else None

    return sense


def _is_negated(clause: Sentence) -> bool:
    return any(map(NEGATION.fullmatch, clause.words))


def _by_own_words(
    messages: Mapping[str, Sentence], clauses: Collection[Sentence], usual: Counter[str]
) -> dict[Sentence, Meant]:
    """By the words that one outcome has, and that the others do not all have."""
    common = set.intersection(*(set(each.words) for each in messages.values()))
    telling = {
        key: (content(each.words) | _FAILURE.intersection(each.words))
        - (common if len(messages) > 1 else set())
        for key, each in messages.items()
    }
    counts = Counter(word for own in telling.values() for word in own)
    unique = {key: {word for word in own if counts[word] == 1} for key, own in telling.items()}
    has_errors = any(ERROR.search(each.text) for each in messages.values())
    found = {}
    for clause in clauses:
        words = Counter(clause.words) - usual
        fitting = [key for key in messages if _is_negated(clause) == _is_negated(messages[key])]
        shares = {
            key: (len(own & words.keys()), -len(own - words.keys())) for key, own in telling.items()
        }
        best, *rest = sorted(shares, key=shares.__getitem__, reverse=True)
        if shares[best][0] and not (rest and shares[rest[0]] == shares[best]) and best in fitting:
            refuses = [bool(REFUSAL.search(each.text)) for each in (clause, messages[best])]
            if has_errors and refuses[0] > refuses[1]:
                continue  # `Purchase refused` is no `Purchase complete`.
            has_most = 2 * shares[best][0] >= len(telling[best])
            found[clause] = Meant(best, is_plain=has_most and refuses[0] >= refuses[1])
            continue
        for tried in (words, clause.words):
            alike = [k for k in fitting if any(starmap(resembles, product(unique[k], tried)))]
            if len(alike) == 1:
                found.setdefault(clause, Meant(alike[0], is_plain=False))
    return found


def _by_negation(
    messages: Mapping[str, Sentence], clauses: Collection[Sentence]
) -> dict[Sentence, Meant]:
    """For two outcomes that differ in a `not`, or that are a yes and a no."""
    plain = {key: content(each.words) - _AFFIRMING for key, each in messages.items()}
    pairs = [
        (yes, no)
        for yes in messages
        for no in messages
        if _is_negated(messages[no]) and not _is_negated(messages[yes]) and plain[yes] == plain[no]
    ]
    if len(pairs) != 1:
        return {}
    yes, no = pairs[0]
    found: dict[Sentence, Meant] = {}
    overlap = {clause: len(plain[yes] & set(clause.words)) for clause in clauses}
    most = max(overlap.values(), default=0)
    for clause in clauses:
        last = _INITIALS.get(clause.words[-1], clause.words[-1])
        is_no, is_yes = _is_negated(clause) or last == "no", "yes" in (*clause.words, last)
        is_no |= len(messages) == 2 and not _DENYING.isdisjoint(clause.words)
        is_bare = (is_no or is_yes) and len(clause.words) <= _BARE_ANSWER
        ends_in_it = last in ("yes", "no", "false", *_FAILURE)
        if is_bare or ends_in_it or overlap[clause] == most > 0:
            is_a_question = clause.text.endswith("?")
            found |= {} if is_a_question else {clause: Meant(no if is_no else yes, is_plain=True)}
        elif is_no:
            found[clause] = Meant(no, is_plain=False)
    return found
