"""Code from outside the class: starter files to leave out, and earlier terms to compare with."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from grader.page.fingerprints import find_passages
from grader.page.listing import read_listings
from grader.page.rendering import render
from grader.page.scripts import read_record, stamp_of, write_script

_OUTSIDE = Path("page", "outside")
_STARTER = "starter"

Sources = Mapping[str, str]


def write_comparisons(
    folder: Path, language: str, starter: Sources, earlier: Iterable[tuple[str, str, Sources]]
) -> None:
    """`earlier` gives each program's term, student and sources."""
    kept = set()
    programs = ((f"{term}/{student}", sources) for term, student, sources in earlier)
    for name, sources in (*([(_STARTER, starter)] if starter else ()), *programs):
        path, stamp = folder / _OUTSIDE / f"{name}.js", stamp_of([language, sources])
        kept.add(path)
        if not (record := read_record(path)) or record.stamp != stamp:
            listings = read_listings(sources, language)
            html = render("outside.html", listings=listings)
            write_script(path, stamp, html, list(find_passages(listings)))
    for path in set((folder / _OUTSIDE).rglob("*.js")) - kept:
        if read_record(path):
            path.unlink()


def read_comparisons(folder: Path) -> tuple[Sequence[int], dict[str, Sequence[int]]]:
    """The starter's fingerprints, and those of each `TERM/STUDENT`."""
    top = folder / _OUTSIDE
    found = {
        path.relative_to(top).as_posix().removesuffix(".js"): record.fingerprints
        for path in sorted(top.rglob("*.js"))
        if (record := read_record(path))
    }
    return found.pop(_STARTER, ()), found
