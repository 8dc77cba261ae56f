"""Which files of an assignment's folder are the assignment. A TA may also work in that folder."""

import json
import os
from collections.abc import Iterable
from pathlib import Path

_UNRELATED = Path(".grader", "unrelated.json")
"""Marks a results folder, and lists what its run read and wrote."""


def assignment_files(folder: Path) -> list[Path]:
    """Without hidden files, zips, results, and the submissions and tables behind those."""
    folder = folder.resolve()
    unrelated: set[Path] = set()
    for state in folder.rglob(_UNRELATED.parent.name):
        results = state.parent
        unrelated |= {results} - {folder}
        if (listing := results / _UNRELATED).is_file():
            unrelated |= {(results / each).resolve() for each in json.loads(listing.read_bytes())}

    def belongs(path: Path) -> bool:
        parts = path.relative_to(folder).parts
        is_litter = any(part.startswith(".") or part == "__pycache__" for part in parts)
        inner = (folder.joinpath(*parts[:depth]) for depth in range(1, len(parts) + 1))
        return not is_litter and path.suffix != ".zip" and unrelated.isdisjoint(inner)

    return [path for path in sorted(folder.rglob("*")) if belongs(path) and path.is_file()]


def unrelated_listing(results: Path, paths: Iterable[Path]) -> tuple[Path, str]:
    """The file, and its text, by which a run says that these are no part of any assignment."""
    results = results.resolve()
    here = (path.resolve() for path in paths)
    relative = [os.path.relpath(path, results) for path in here if path.drive == results.drive]
    return results / _UNRELATED, json.dumps(relative)
