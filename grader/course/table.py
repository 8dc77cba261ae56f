"""Typed access to a TOML table. Each complaint names its key."""

import difflib
import math
from collections.abc import Callable, Collection, Iterable, Mapping
from datetime import date, datetime
from pathlib import Path
from typing import Any

from grader.dates import END_OF_DAY, parse_moment


class Invalid(Exception):
    """A value that the course file may not have."""


def suggestion(given: str, known: Iterable[str], otherwise: str | None = None) -> str:
    """The nearest of the known words, or else all of them."""
    by_folded = {word.casefold(): word for word in known}
    if near := difflib.get_close_matches(given.casefold(), by_folded, n=1):
        return f'Did you mean "{by_folded[near[0]]}"?'
    if otherwise:
        return otherwise
    return f"Choose from: {', '.join(by_folded.values())}." if by_folded else "There are none."


class Table:
    def __init__(self, values: Mapping[str, Any], prefix: str = "") -> None:
        self.values = values
        self._prefix = prefix

    def invalid(self, key: str, complaint: str) -> Invalid:
        return Invalid(f"{self._prefix}{key} {complaint}")

    def _not(self, key: str, wanted: str) -> Invalid:
        value = self.values[key]
        shown: dict[type, str] = {dict: "a table", list: "a list", str: f'the text "{value}"'}
        return self.invalid(key, f"must be {wanted}, not {shown.get(type(value), value)}.")

    def table(self, key: str) -> "Table":
        value = self.values.get(key, {})
        if not isinstance(value, dict):
            raise self._not(key, f"a table, headed [{self._prefix}{key}]")
        return Table(value, f"{self._prefix}{key}.")

    def text(self, key: str) -> str:
        value = self.values[key]
        if not isinstance(value, str) or not value.strip():
            raise self._not(key, "a name in quotes")
        return value.strip()

    def texts(self, key: str) -> list[str]:
        value = self.values[key]
        if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
            raise self._not(key, 'a list of names, like ["one", "two"]')
        return value

    def choice(self, key: str, known: Iterable[str]) -> str:
        value = self.text(key).lower()
        if value not in known:
            raise self.invalid(key, f'cannot be "{value}". {suggestion(value, known)}')
        return value

    def number(self, key: str, least: float, most: float = math.inf) -> float:
        value = self.values[key]
        if type(value) not in (int, float) or not (least <= value <= most and value < math.inf):
            span = f"of {least:,} or more" if most == math.inf else f"from {least:,} to {most:,}"
            raise self._not(key, f"a number {span}")
        # 15.0 and 15 must give one digest of the settings.
        return int(value) if value == int(value) else float(value)

    def percent(self, key: str, least: float = 1) -> float:
        """Between 0 and `least`, it was probably meant as a fraction."""
        percent = self.number(key, 0, 100)
        if 0 < percent < least:
            raise self.invalid(key, f"is in percent: for {percent:.0%}, write {percent * 100:g}.")
        return percent

    def flag(self, key: str) -> bool:
        value = self.values[key]
        if not isinstance(value, bool):
            raise self._not(key, "true or false")
        return value

    def names(self, key: str, known: Collection[str], noun: str) -> tuple[str, ...]:
        """A list from among the known names, sorted. There are none if the key is absent."""
        given = self.texts(key) if key in self.values else []
        for name in given:
            if name not in known:
                advice = suggestion(name, known)
                raise self.invalid(key, f'has "{name}", which is no {noun}. {advice}')
        return tuple(sorted(set(given)))

    def read(self, **readers: Callable[[str], object]) -> dict[str, Any]:
        """Each of these keys that the table has, as its reader gives it."""
        return {key: reader(key) for key, reader in readers.items() if key in self.values}

    def file(self, key: str, folder: Path) -> str:
        if not (path := self.path(key, folder)).is_file():
            raise self.invalid(key, f"names the folder {path}. Name a file.")
        return str(path)

    def path(self, key: str, folder: Path) -> Path:
        """A file or folder that exists, relative to the course file's `folder`."""
        return self._existing(key, self.text(key), folder)

    def paths(self, key: str, folder: Path) -> tuple[str, ...]:
        """One, or a list."""
        given = [self.text(key)] if isinstance(self.values[key], str) else self.texts(key)
        return tuple(str(self._existing(key, each, folder)) for each in given)

    def _existing(self, key: str, name: str, folder: Path) -> Path:
        path = folder / name.replace("\\", "/")
        if not path.exists():
            raise self.invalid(key, f"names {path}, which does not exist.")
        return path.resolve()

    def integer(self, key: str, least: int, most: float = math.inf) -> int:
        value = self.number(key, least, most)
        if not isinstance(value, int):
            raise self._not(key, "a whole number")
        return value

    def moment(self, key: str) -> datetime:
        value = self.values[key]
        if isinstance(value, datetime):
            return value
        if isinstance(value, date):
            return datetime.combine(value, END_OF_DAY)
        if not isinstance(value, str):
            raise self._not(key, "a date, like 2025-09-20 23:59:00")
        try:
            return parse_moment(value)
        except ValueError as error:
            raise self.invalid(key, f'cannot be "{value}": {error}.') from None
