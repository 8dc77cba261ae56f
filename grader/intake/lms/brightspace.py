"""`<user id>-<folder id> - Name - Sep 20, 2024 1035 PM`, as a folder or a prefix.

Sites differ in the spaces round the dashes, the order of day and month, and the clock.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime

from grader.dates import parse_moment
from grader.intake.lms.part import DownloadPart, Sender, uploaded
from grader.intake.tree import Folder, Node, is_container, stem
from grader.submission import Question

_NAME = re.compile(
    r"(?P<id>\d+)-(?P<folder>\d+) ?- ?(?P<name>.*?)(?: ?- | -)"
    r"(?P<when>(?P<day>(?:(?!- ).)*?\d{4}(?:-\d\d-\d\d)?),?\s"
    r"(?P<hour>\d\d?)[:_.h]?(?P<minute>\d\d)(?P<half>\s?[AP]\.?\s?M\.?)?)(?: ?- ?(?P<file>.+))?",
    re.IGNORECASE,
)


def read(nodes: Sequence[Node]) -> Iterator[DownloadPart]:
    attempts: dict[tuple[str, str], list[tuple[Node, re.Match[str]]]] = defaultdict(list)
    for node in nodes:
        if node.name == "index.html":
            yield DownloadPart(node)
        elif match := _NAME.fullmatch(node.name) or (
            is_container(node) and _NAME.fullmatch(stem(node))
        ):
            attempts[match["id"], match["folder"]].append((node, match))
    for (user, folder), found in attempts.items():
        person = Sender("brightspace", user, found[-1][1]["name"].strip(), tiebreak=folder)
        times = {match["when"]: _time(match) for _, match in found}
        is_in_order = len(times) == 1 or None not in times.values()
        for node, match in found:
            files = uploaded(node, match["file"])
            if is_in_order:
                yield DownloadPart(node, person, files, times[match["when"]])
            else:
                doubt = Question("version", "The dates of the attempts could not be read.")
                yield DownloadPart(
                    node, person, (Folder(match["when"], packed=files),), doubt=doubt
                )


def _time(match: re.Match[str]) -> datetime | None:
    """The clock has no colon, so that `112 PM` could pass for 11:02."""
    half = re.sub(r"\W", "", match["half"] or "")
    try:
        return parse_moment(f"{match['day']} {match['hour']}:{match['minute']} {half}")
    except ValueError:
        return None
