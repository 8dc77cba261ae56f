"""Adds and removes rulings, keeping the comments and layout of a hand-typed file."""

from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import tomlkit

from grader.results.files import write_atomically
from grader.results.folder import ResultsFolder
from grader.results.override_format import VERSION, as_table, parse
from grader.results.rulebook import Rulebook, read_rulings
from grader.results.rulings import Ruling
from grader.toml_text import read_toml_text


def add_rulings(results: ResultsFolder, author: str, rulings: Sequence[Ruling]) -> Path:
    """Replaces the author's own rulings on these subjects. A conflict leaves the file as it was."""
    path = results.overrides / f"{author}.toml"
    subjects = {ruling.subject for ruling in rulings}
    text = read_toml_text(path) if path.exists() else f"version = {VERSION}\n"
    document, _ = _without(text, path, lambda ruling: ruling.subject in subjects)
    for ruling in rulings:
        table = tomlkit.item(_laid_out(as_table(ruling)))
        table.trivia.indent = "\n"
        document.setdefault(ruling.kind, tomlkit.aot()).append(table)
    text = tomlkit.dumps(document)
    others = [ruling for ruling in read_rulings(results) if ruling.file != path.name]
    Rulebook([*others, *parse(text, path)])
    write_atomically(path, text)
    return path


def remove_rulings(results: ResultsFolder, unwanted: Callable[[Ruling], bool]) -> list[Ruling]:
    edits = {
        path: _without(read_toml_text(path), path, unwanted) for path in results.override_files()
    }
    for path, (document, removed) in edits.items():
        if removed:
            write_atomically(path, tomlkit.dumps(document))
    return [ruling for _, removed in edits.values() for ruling in removed]


def _without(
    text: str, path: Path, unwanted: Callable[[Ruling], bool]
) -> tuple[tomlkit.TOMLDocument, list[Ruling]]:
    rulings = list(parse(text, path))
    document: Any = tomlkit.parse(text)
    kept: Counter[str] = Counter()
    for ruling in rulings:
        if unwanted(ruling):
            del document[ruling.kind][kept[ruling.kind]]
        else:
            kept[ruling.kind] += 1
    for emptied in {ruling.kind for ruling in rulings} - kept.keys():
        del document[emptied]  # `points = []` would forbid a `[[points]]` typed later.
    return document, list(filter(unwanted, rulings))


def _laid_out(table: dict[str, Any]) -> dict[str, Any]:
    """Source code on its own lines, and digests out of the way on one."""
    if "submissions" in table:
        digests = tomlkit.inline_table()
        digests.update(table["submissions"])
        table["submissions"] = digests
    for file in table.get("files", ()):
        text = file.get("text", "")
        # A multi-line string would lose an opening line break, and carriage returns.
        if text and not text.startswith("\n") and "\r" not in text:
            file["text"] = tomlkit.string(text, multiline=True)
    return table
