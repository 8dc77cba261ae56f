"""Whether a reply states one text, for `Console.expect`, which has no solution to learn from."""

import re
from collections.abc import Iterator, Sequence

from grader.toolkit.probe.answers.lexicon import NEGATION
from grader.toolkit.probe.answers.numbers import Numbers
from grader.toolkit.probe.answers.numerals import NUMBER, Numeral, numerals_in
from grader.toolkit.probe.answers.talks import LETTERS, Reply, Turn

_TOKEN = re.compile(rf"{NUMBER.pattern}|(?u:{LETTERS.pattern})|[,;.!?\n]", re.ASCII)
_OPTION = re.compile(r"(?:^|(?<=\s))[\[(]?(?:\d|[A-Z])(?:[).\]]|\s?[-:=])\s*(?=[^\W\d_]{2})", re.M)
_NEGATION_REACH = 3
"""In words."""
_SHIFTS = (1, 2, 7, -1)


def like(typed: Sequence[str]) -> Iterator[list[str]]:
    """Lines with other numbers, which show where a program only repeats what is typed."""
    places = [at for at, line in enumerate(typed) if re.fullmatch(r"-?\d+(\.\d+)?", line)]
    for at in places:
        value = float(typed[at]) if "." in typed[at] else int(typed[at])
        for other in (*(value + shift for shift in _SHIFTS), 10 * value + 3, -value):
            yield [*typed[:at], str(round(other, 6)), *typed[at + 1 :]]


def states_number(wanted: str, replies: Sequence[tuple[Sequence[str], str]]) -> bool:
    """In the first reply, and not as an echo or in a menu. Each comes with what was typed."""
    said = {
        Turn(run, len(typed), tuple(typed), Reply(text)): _without_menus(text)
        for run, (typed, text) in enumerate(replies)
    }
    numbers = Numbers(said)
    found = next(iter(numbers.by_turn.values()))
    live = [each for each in found if each.place not in numbers.inert] if replies[1:] else found
    due = numerals_in(wanted)[0]
    return any(_is_equal(each, due) for each in live or found[-1:])


def states_words(wanted: str, reply: str) -> bool:
    """Its words and numbers come in a row, and are neither denied nor asked about."""
    sought = [each[0] for each in _TOKEN.finditer(wanted) if _is_a_word(each[0])]
    if not sought:
        return wanted.strip() in reply
    is_a_letter = len(sought) == 1 == len(sought[0])
    tokens = [each[0] for each in _TOKEN.finditer(_without_menus(reply) if is_a_letter else reply)]
    places = [at for at, token in enumerate(tokens) if _is_a_word(token)]
    for start in range(len(places) - len(sought) + 1):
        stretch = places[start : start + len(sought)]
        if not all(map(_is_same, (tokens[at] for at in stretch), sought)):
            continue
        before, after = tokens[: stretch[0]], tokens[stretch[-1] + 1 :]
        if is_a_letter and _is_an_article(tokens[stretch[0]], sought[0], before, after):
            continue
        is_asked = after[:1] == ["?"] and "?" not in wanted and any(map(_is_a_word, after))
        if not (is_asked or _is_denied(before)):
            return True
    return False


def _without_menus(text: str) -> str:
    return _OPTION.sub(" ", text) if len(_OPTION.findall(text)) > 1 else text


def _is_a_word(token: str) -> bool:
    return any(map(str.isalnum, token))


def _is_same(token: str, wanted: str) -> bool:
    own, due = numerals_in(token), numerals_in(wanted)
    return _is_equal(own[0], due[0]) if own and due else token.casefold() == wanted.casefold()


def _is_equal(own: Numeral, due: Numeral) -> bool:
    """More decimals than are due are free."""
    return abs(own.value - due.value) <= 1e-9 + bool(due.decimals) * 0.5 * 10.0**-due.decimals


def _is_denied(before: Sequence[str]) -> bool:
    for token in reversed(before[-_NEGATION_REACH:]):
        if not _is_a_word(token):
            return False
        if NEGATION.fullmatch(token.lower()):
            return True
    return False


def _is_an_article(token: str, wanted: str, before: Sequence[str], after: Sequence[str]) -> bool:
    """As in `B, a good one`, or in `A good one: B`."""
    starts_a_sentence = not before or before[-1] in ".!?\n"
    leads_a_word = bool(after) and _is_a_word(after[0]) and (token == "a" or starts_a_sentence)
    has_a_rival = token != wanted or any(len(each) == 1 and each.isupper() for each in after)
    return token in "aA" and leads_a_word and has_a_rival
