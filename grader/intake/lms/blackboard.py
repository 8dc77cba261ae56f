"""`<assignment>_<username>_attempt_<time>_<file>`, and a receipt for each attempt."""

import os
import re
from collections.abc import Iterator, Sequence
from datetime import datetime

from grader.decoding import decode
from grader.intake.lms.part import DownloadPart, Sender, uploaded
from grader.intake.tree import File, Node

_NAME = re.compile(r"(?P<owner>.+?)_attempt_(?P<time>\d{4}(?:-\d\d){5})(?:\.txt|_(?P<file>.+))")
_RECEIPT_NAME = re.compile(r"^Name: *(?P<name>.*?)(?: *\((?P<user>[^()\n]+)\))? *$", re.MULTILINE)


def read(nodes: Sequence[Node]) -> Iterator[DownloadPart]:
    found = [(node, match) for node in nodes if (match := _NAME.fullmatch(node.name))]
    receipts = {match["owner"]: node for node, match in found if not match["file"]}
    owners = sorted({match["owner"] for _, match in found})
    # The title and the username can both hold underscores, but everyone shares the title.
    title_length = os.path.commonprefix(owners).rfind("_") + 1  # noqa: RUF071
    people = {owner: _person(owner, title_length, receipts.get(owner)) for owner in owners}
    for node, match in found:
        try:
            time = datetime.strptime(match["time"], "%Y-%m-%d-%H-%M-%S")
        except ValueError:
            continue
        files = uploaded(node, match["file"]) if match["file"] else ()
        yield DownloadPart(node, people[match["owner"]], files, time)


def _person(owner: str, title_length: int, receipt: Node | None) -> Sender:
    stated = _RECEIPT_NAME.search(decode(receipt.read())) if isinstance(receipt, File) else None
    if stated is None:
        return Sender("blackboard", owner[title_length:], tiebreak=owner)
    username = stated["user"] or owner[title_length:]
    return Sender("blackboard", username, stated["name"] or None, tiebreak=owner)
