"""Words that mean the same in first-course programs. They confirm what agreement has found."""

import re
import unicodedata
from collections.abc import Collection
from difflib import SequenceMatcher
from functools import lru_cache

_SAME = """
    min minimum smallest lowest least littlest tiniest low small minimo menor kleinste
    max maximum largest highest greatest biggest high big large maximo mayor grosste
    average avg mean promedio moyenne durchschnitt
    median middle mid mediana
    sum total suma somme summe
    tie tied ties draw drawn stalemate empate unentschieden egalite
    yes yep yup yeah yea true passed passes si oui ja sim
    under underweight thin skinny
    normal healthy
    gcd hcf gcf
    second ii nd
    third iii rd
    fourth iv
"""
_STEM_LETTERS = 5
_SHORTEST_ALIKE, _ALIKE = 4, 0.75
_CANONICAL = {word: line.split()[0] for line in _SAME.strip().split("\n") for word in line.split()}
MEASURES = frozenset(("min", "max", "avera", "media", "sum"))
"""Stems of labels that rule each other out."""
NOTHING = re.compile(r"\b(not?|none|zero|zilch|nothing|without|nada)\b|n't", re.I)
_FILLERS = """
    a an the is are was were be it its this that you your you'r of to in on for so and i my it's
    that' has have by with as at
"""
FILLERS = frozenset(_FILLERS.split())
DEDUCTIONS = frozenset(("tax", "taxe", "disco", "deduc", "fee", "withh", "withd", "off", "savin"))
"""Stems of labels whose number may be shown with a minus."""
ERROR = re.compile(
    r"inv[aá]lid|err(or|eur)|illegal|\bmust\b|insuffic|unknown|can ?not|can'?t|out of range"
    r"|not (enough|valid|allowed|a valid|an? (choice|option))|by (zero|0)"
    r"|\b(bad|wrong|incorrect) (input|choice|option|value|operator|entry)",
    re.I,
)
"""It turns the input down. `REFUSAL` has every word that may, such as a mere `not`."""
YES_OR_NO = frozenset(("yes", "no", "nope", "false"))
VERDICT = re.compile(r"\b(los[te]s?|w[io]ns?)\b", re.I)
LOSS = re.compile(r"\b(loo?s[te]|sorry|out of|game over|no more|ran out)\b", re.I)
NO_NUMBER = re.compile(r"\b(NaN|nan|Infinity|inf)\b|∞")
NEGATION = re.compile(
    r"not?|nope|nah|never|cannot|\w+n't|(?:is|ai|does|did|was|ca|wo|do)nt|false|non|nicht|kein\w*"
    r"|nein|pas|nao|niet|nie|bukan|tidak|degil|inte|ikke|neither|fail(?:s|ed)"
)
REFUSAL = re.compile(
    rf"{ERROR.pattern}|sorry|wrong|\bbad|range|between|denied|declin|refus|reject|undefined|oops"
    r"|impossible|enough|nothing|empty|\bno(t|pe)?\b|n't|too (much|many)|only",
    re.I,
)
_LOW = r"low|small|little|less|under|below|down|short|baj|menor|klein|niedrig|petit|\bbas\b|moins"
_HIGH = r"high|big|large|great|more|over|above|\bup\b|much|alt[oa]|mayor|gro[sß]|hoch|grand|plus"
_OF_THE_GUESS = re.compile(
    r"\b(too|muy|demasiado|trop|zu|bit|way|entered|typed)\b|\bto+ $|^guess (is|was)\b"
    r"|\b(guess(ed)?|you're|you are|you went|that's|that is|that was|your \w+)\b(?! again)"
    r"(?<!^guess)(?<!my guess)(?<!your next)"
)
_THAN_THE_SECRET = re.compile(r"than (the|my) (?!guess|one|number you)|than mine")
_OF_THE_SECRET = re.compile(r"\b(go|try|aim|think\w*|guess|pick|enter|my|secret\w*|mine)\b")
_OF_EITHER = re.compile(r"\b(number|answer|n[uú]mero|nombre|zahl|it's|it is)\b")


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    """A single capital stays one, since it may be a grade."""
    if len(word := word.removesuffix("'s")) == 1:
        return word
    plain = unicodedata.normalize("NFKD", word.casefold()).encode("ascii", "ignore").decode()
    plain = _CANONICAL.get(plain, plain) or word.casefold()
    return (
        plain
        if NEGATION.fullmatch(plain)
        else re.sub("(?<=...)(ies|y|s)$", "", plain)[:_STEM_LETTERS]
    )


@lru_cache(maxsize=8192)
def resembles(one: str, two: str) -> bool:
    """Two stems, of which one may be misspelt, cut short, or from a kindred language."""
    one, two = one.lower(), two.lower()
    if min(len(one), len(two)) < _SHORTEST_ALIKE:
        return one == two
    return SequenceMatcher(None, one, two).ratio() >= _ALIKE


def content(stems: Collection[str]) -> set[str]:
    return {word for word in stems if word not in FILLERS and not NEGATION.fullmatch(word)}


def shared(label: Collection[str], other: Collection[str]) -> int:
    """How many stems of one label the other has."""
    return sum(any(resembles(word, theirs) for theirs in other) for word in label)


def direction(text: str) -> tuple[str, bool] | None:
    """Whether a hint says that a guess is `low` or `high`, and whether it says so plainly.

    `Too low`, `your guess is low` and `try a greater number` all say the first.
    """
    text = text.lower().strip()
    low, high = (re.search(rf"\b(?:{each})", text) for each in (_LOW, _HIGH))
    if not (word := low or high) or (low and high):
        return None
    before = text[: word.start()]
    is_of_the_guess = bool(_OF_THE_GUESS.search(before) or _THAN_THE_SECRET.search(text))
    is_of_the_secret = not is_of_the_guess and bool(
        _OF_THE_SECRET.search(before) or "than your" in text
    )
    # A bare `higher` is most often advice, and a bare `high` a verdict.
    is_compared = re.match(r"(?!under|over)\w+er\b|up|down|more|less", text[word.start() :])
    is_advice = is_of_the_secret or (
        not is_of_the_guess and bool(is_compared or _OF_EITHER.search(before))
    )
    return "low" if bool(low) != is_advice else "high", is_of_the_guess or is_of_the_secret
