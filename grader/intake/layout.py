"""Tells a class from one submission, and finds a class inside its wrappers."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from itertools import islice

from grader.intake import limits, lms
from grader.intake.collector import source_names
from grader.intake.tree import File, Folder, Link, Node, at, has_source, is_container, stem
from grader.intake.unpacker import Unpacker
from grader.runtime.scratch import scratch_folder

# What students call their own folders, and copies of those. Nobody's folder in a class is so named.
_PROJECT_FOLDER = re.compile(
    r"(?:(?:proj(?:ect)?[ _-]?\d|chutes|gamegrid|src|source|code|java|main|tests?|bin|out|build"
    r"|target|dist|lib|docs?|model|view|ui|utils?|trunk|branches|tags|old|new|final|backup|copy"
    r"|(?:v|version|attempt|try|problem|prob|part|lab|hw|assignment|exercise|week|step|stage"
    r"|phase|milestone|draft)[ _-]?\d+)"
    r"(?:[ _-]*\(\d+\)|[ _-]\d)?[ _-]*)+",
    re.IGNORECASE,
)
_CLASS_FOLDER = re.compile(r"submissions|students|class", re.IGNORECASE)
_SECTION_FOLDER = re.compile(
    r"(?:.*[^a-z])?(?:sections?|sect?|recitation|tutorial|period|cohort)(?:[^a-z].*|(?-i:[A-Z])\d*)?",
    re.IGNORECASE,
)
_SAMPLE = 12
_WRAPPERS = 6
_CLASS_ENTRIES = 2_000_000
_CLASS_EXPANSION = 20


@dataclass(frozen=True)
class Level:
    """The contents of one folder or archive."""

    name: str
    nodes: Sequence[Node]
    parts: Sequence[lms.DownloadPart]
    """Not empty if this is an LMS download."""
    passed: tuple[Node, ...] = ()
    """What lay beside the wrappers on the way here."""

    @property
    def people(self) -> int:
        return len({part.person for part in self.parts if part.person})

    def programs(self) -> Iterator[set[str]]:
        """The source names in each folder or archive that may be a student's."""
        for node in islice(filter(may_be_student, self.nodes), _SAMPLE):
            if found := source_names(node):
                yield found

    def has_rivals(self, at_least: int = 2) -> bool:
        """It holds what looks like several people's answers to one assignment."""
        needed = 3 if has_source(self.nodes) else at_least
        copies = Counter(name for program in self.programs() for name in program)
        return self.people > 1 or any(count >= needed for count in copies.values())


def may_be_student(node: Node) -> bool:
    return is_container(node) and not _PROJECT_FOLDER.fullmatch(stem(node))


def is_named_as_section(node: Node) -> bool:
    return is_container(node) and _SECTION_FOLDER.fullmatch(stem(node)) is not None


def levels_in(root: File | Folder, cleanup: ExitStack) -> Iterator[Level]:
    return _levels(_open(root, cleanup), cleanup)


def _open(root: File | Folder, cleanup: ExitStack, passed: tuple[Node, ...] = ()) -> Level:
    """An archive is unpacked once, to a scratch folder that lasts as long as `cleanup`."""
    if isinstance(root, File):
        spool = cleanup.enter_context(scratch_folder())
        size = 2 * limits.TOTAL_BYTES + _CLASS_EXPANSION * root.size
        root = Unpacker(size, _CLASS_ENTRIES, spool).archive(root)
    nodes = root.children()
    return Level(root.name, nodes, lms.recognise(nodes), passed)


def _levels(level: Level, cleanup: ExitStack) -> Iterator[Level]:
    """The level, then the inside of each wrapper."""
    for _ in range(_WRAPPERS):
        yield level
        containers = [node for node in level.nodes if is_container(node)]
        if len(containers) != 1 or has_source(level.nodes) or containers[0].name == "src":
            return
        [wrapper] = containers
        assert not isinstance(wrapper, Link)
        beside = [node for node in level.nodes if node is not wrapper]
        try:
            level = _open(wrapper, cleanup, (*level.passed, *beside))
        except (limits.Refusal, OSError):
            return  # It is then one student's, and that report gives the reason.


def is_surely_class(root: File | Folder) -> bool:
    """Errs towards no, since a student must be able to check any folder of their own."""
    with ExitStack() as cleanup, suppress(limits.Refusal, OSError):
        return any(
            level.has_rivals(3 if _PROJECT_FOLDER.fullmatch(level.name) else 2)
            for level in levels_in(root, cleanup)
        )
    return False


def find_class(root: File | Folder, cleanup: ExitStack) -> Level | None:
    """The level at which the students are. None if `root` is one submission."""
    top = _open(_with_links_followed(root), cleanup)

    def has_students(level: Level) -> bool:
        programs = len(list(islice(level.programs(), 2)))
        if level.people or programs == 2 or sum(map(is_named_as_section, level.nodes)) > 1:
            return True
        # One program beside broken work, not beside its own folder of screenshots.
        candidates = list(filter(may_be_student, level.nodes))
        is_crowd = len(candidates) > 2 or sum(isinstance(node, File) for node in candidates) > 1
        return programs == 1 and is_crowd and not has_source(level.nodes)

    def is_named_as_class(level: Level) -> bool:
        named = level.name == top.name or _CLASS_FOLDER.fullmatch(level.name) is not None
        return named and level is not top and not _is_submission(level)

    found = None
    for level in _levels(top, cleanup):
        if has_students(level):
            return level
        if is_named_as_class(level):
            found = level
    return found or (None if _is_submission(top) else top)


def _is_submission(level: Level) -> bool:
    if has_source(level.nodes):
        return True
    own = [node for node in level.nodes if is_container(node) and not may_be_student(node)]
    return bool(own) and next(level.programs(), None) is None


def _with_links_followed(root: File | Folder) -> File | Folder:
    """Links at the top of a class folder are the TA's own, as when sharing out a class."""
    if isinstance(root, File) or root.path is None:
        return root
    nodes = [
        at(root.path / node.name, root.exclude)
        if isinstance(node, Link) and (root.path / node.name).exists()
        else node
        for node in root.everything()
    ]
    return Folder(root.name, packed=tuple(nodes))
