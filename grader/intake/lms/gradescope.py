"""`submission_<id>` folders, beside an index that says whose they are."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime

from grader.decoding import decode
from grader.errors import UserError
from grader.intake.lms.part import DownloadPart, Sender, uploaded
from grader.intake.names import GRADESCOPE_INDEX
from grader.intake.tree import File, Folder, Node, stem

# Some exports have one between entries, where YAML would end the document.
_DOCUMENT_END = re.compile(r"^\.\.\. *$", re.MULTILINE)


def read(nodes: Sequence[Node]) -> Iterator[DownloadPart]:
    by_name = {stem(node): node for node in nodes}
    index = by_name.get(GRADESCOPE_INDEX)
    if not isinstance(index, File):
        return
    yield DownloadPart(index)
    for key, person, time in _submitters(index):
        node = by_name.get(key, Folder(key))
        yield DownloadPart(node, person, uploaded(node, None), time)


def _submitters(index: File) -> list[tuple[str, Sender, datetime | None]]:
    import yaml

    # The base loader gives strings alone: ids keep their zeros, and Ruby's tags do no harm.
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    found = []
    try:
        for key, entry in yaml.load(_DOCUMENT_END.sub("", decode(index.read())), loader).items():
            time = yaml.safe_load(entry.get(":created_at", ""))
            team = key if len(entry[":submitters"]) > 1 else None
            for who in entry[":submitters"]:
                email, name = who.get(":email", ""), who.get(":name") or None
                lms_id = who.get(":sid") or email or key
                person = Sender("gradescope", lms_id, name, team=team, tiebreak=email)
                found.append((key, person, time if isinstance(time, datetime) else None))
    except (yaml.YAMLError, AttributeError, KeyError, TypeError, ValueError) as error:
        raise UserError(
            f"{index.name} is not as Gradescope writes it. Export the submissions again."
        ) from error
    return found
