"""Where changes lie in the program that was handed in."""

from collections.abc import Sequence

from grader.explain.edits import Edit, Sources
from grader.report.model import Spot


def spots_of(edits: Sequence[Edit], sources: Sources) -> list[Spot]:
    """In the order of the lines. Each edit is to the sources that the one before it left."""
    found: dict[tuple[str, int], Spot] = {}
    for number, edit in enumerate(edits):
        text = sources[edit.file]
        # A statement that is moved is at fault where it stood.
        for splice in [each for each in edit.splices if each.start < each.end] or edit.splices:
            offset = splice.start
            for earlier in reversed(edits[:number]):
                offset = earlier.offset_before(offset) if earlier.file == edit.file else offset
            line = text.count("\n", 0, offset) + 1
            if edit.adds:
                ends_the_line = not text[offset:].partition("\n")[0].partition("//")[0].strip()
                line += ends_the_line
                found.setdefault(
                    (edit.file, line), {"file": edit.file, "line": line, "missing": True}
                )
            else:
                found[edit.file, line] = {"file": edit.file, "line": line}
    return [found[key] for key in sorted(found)]
