"""A `[handout.NAME]` table."""

from collections import Counter

from grader.course.keys import refuse_others
from grader.course.table import Table
from grader.settings import HandoutChanges
from grader.toolkit.rubric.handout import Handout


def read_handout(table: Table, usual: Handout) -> HandoutChanges:
    offered = {"folder": usual.folder, "size": usual.sizes, "names": usual.renamable}
    refuse_others(table, [key for key in offered if offered[key]], "a parameter of this handout")
    folder = size = None
    if "folder" in table.values:
        folder = table.text("folder").strip("/\\")
        if not folder or set(folder) & set("/\\"):
            raise table.invalid("folder", "must be the name of one folder.")
    if "size" in table.values:
        size = table.integer("size", usual.sizes[0], usual.sizes[-1])
    return HandoutChanges(folder, size, _names(table.table("names"), usual))


def _names(table: Table, usual: Handout) -> dict[str, str]:
    refuse_others(table, usual.renamable, "a name in the handout")
    renamed = {old: table.text(old) for old in table.values}
    uses = Counter(renamed.get(name, name) for name in usual.renamable)
    for old, new in renamed.items():
        if not new.replace("$", "_").isidentifier():
            raise table.invalid(old, f'cannot be "{new}". Give a name alone, like "movePlayer".')
        if uses[new] > 1:
            raise table.invalid(
                old, f'cannot be "{new}", which the handout uses for another thing.'
            )
    return renamed
