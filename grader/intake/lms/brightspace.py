"""`<user id>-<folder id> - Name - Sep 20, 2024 1035 PM`, as a folder or a prefix."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime

from grader.dates import month_number, twenty_four_hour
from grader.intake.lms.part import Part, Person, uploaded
from grader.intake.tree import Node

# Not strptime: it reads "112 PM" as 11:02, and months in the machine's language.
_NAME = re.compile(
    r"(?P<id>\d+)-(?P<folder>\d+) - (?P<name>.*?) - "
    r"(?P<month>[A-Za-z]+)\.? (?P<day>\d\d?), (?P<year>\d{4}) "
    r"(?P<hour>\d\d?)[:_]?(?P<minute>\d\d)\s(?P<half>[AP]M)(?: - (?P<file>.+))?"
)


def read(nodes: Sequence[Node]) -> Iterator[Part]:
    for node in nodes:
        if node.name == "index.html":
            yield Part(node)
        elif (match := _NAME.fullmatch(node.name)) and (time := _time(match)):
            person = Person("brightspace", match["id"], match["name"], tiebreak=match["folder"])
            yield Part(node, person, uploaded(node, match["file"]), time)


def _time(match: re.Match[str]) -> datetime | None:
    try:
        return datetime(
            int(match["year"]),
            month_number(match["month"]),
            int(match["day"]),
            twenty_four_hour(int(match["hour"]), match["half"]),
            int(match["minute"]),
        )
    except ValueError:
        return None
