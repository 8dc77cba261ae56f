"""People's and teams' names, as different systems spell them."""

import re
import unicodedata

_PLAIN_LETTERS = str.maketrans(
    {
        "ø": "o",
        "ł": "l",
        "đ": "d",
        "ð": "d",
        "ħ": "h",
        "\u0131": "i",
        "æ": "ae",
        "œ": "oe",
        "þ": "th",
    }
)
"""Those that Unicode does not split into a letter and an accent."""


def squashed(name: str) -> str:
    """The same for `Núñez, Ana` and `nunezana`, or for `Team 1` and `team_1`."""
    return "".join(words(name))


def words(name: str) -> list[str]:
    decomposed = unicodedata.normalize("NFKD", name.casefold()).translate(_PLAIN_LETTERS)
    bare = "".join(each for each in decomposed if not unicodedata.combining(each))
    return re.findall(r"[^\W_]+", bare.replace("'", "").replace("\u2019", ""))


def may_be_one_person(name: str | None, other: str | None) -> bool:
    """Moodle numbers groups and people alike, so only the name tells whose number it is."""
    if not (name and other):
        return True
    shared = set(words(name)) & set(words(other))
    return squashed(name) == squashed(other) or not all(map(str.isdigit, shared))
