"""Which of a submission's files an import means. The build and the host share these rules."""

import posixpath
import sys
from collections.abc import Iterable, Sequence


class Layout:
    """A place is a module's path without `.py`, or a folder. The top folder is the empty string."""

    def __init__(self, files: Iterable[str]) -> None:
        self._files = set(files)
        self._folders = {folder for file in self._files for folder in _folders_above(file)}

    def file(self, place: str) -> str | None:
        candidates = (f"{place}.py", posixpath.join(place, "__init__.py"))
        return next((each for each in candidates if each in self._files), None)

    def child(self, place: str, name: str) -> str | None:
        child = posixpath.join(place, name)
        return child if f"{child}.py" in self._files or child in self._folders else None

    def resolve(self, importer: str, name: str, level: int, wanted: Sequence[str]) -> list[str]:
        """The place of each part of a dotted name; nothing if it is not the submission's."""
        above = _folders_above(importer)
        parts = name.split(".") if name else []
        place: str | None
        if level:
            place = above[min(level, len(above)) - 1]
        else:
            first = parts.pop(0)
            place = self._top_level(first, above, parts[:1] or wanted)
        places = []
        while place is not None:
            places.append(place)
            if not parts:
                return places
            place = self.child(place, parts.pop(0))
        return []

    def _top_level(self, name: str, above: list[str], inside: Sequence[str]) -> str | None:
        if name in sys.stdlib_module_names:
            beside = self.child(above[0], name)
            return beside if beside and self.file(beside) else None
        # An IDE may have had any folder on the path.
        for folder in (*above, *sorted(self._folders)):
            if place := self.child(folder, name):
                return place
        # `project3.board`, where `project3` is the name that the top folder had.
        return "" if any(self.child("", each) for each in inside) else None


def _folders_above(file: str) -> list[str]:
    parts = file.split("/")
    return ["/".join(parts[:length]) for length in reversed(range(len(parts)))]
