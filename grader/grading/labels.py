"""Programs whose right result is known, and where a report differs from that."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import tomli

from grader.errors import UserError
from grader.report.audience import as_graded
from grader.report.model import CriterionResult, Report
from grader.submission import Submission
from grader.toml_text import read_toml_text

_STATUSES = ("failed", "blocked", "review")
_LABEL_KEYS = {*_STATUSES, "why", "points", "faults", "score", "pending", "held"}
_EDIT_KEYS = {"name", "base", "edits", "remove", "rename"}


@dataclass(frozen=True)
class Label:
    """What a fair TA makes of a program. A criterion that it does not list must pass."""

    why: str = ""
    failed: Sequence[str] = ()
    blocked: Sequence[str] = ()
    review: Sequence[str] = ()
    points: Mapping[str, float] = field(default_factory=dict)
    """By criterion, the part credit."""
    faults: Sequence[str] = ()
    """Fault ids that the report must have."""
    score: float | None = None
    pending: bool | None = None
    held: bool = False
    """A person must look at the whole submission. The rest of the label is about its verdicts."""

    @property
    def correct(self) -> bool:
        return not (self.failed or self.blocked or self.review)

    def status_of(self, criterion: CriterionResult) -> str:
        listed = (status for status in _STATUSES if criterion["id"] in getattr(self, status))
        unbuilt = "builds" in self.failed and criterion["blocked_by"] == "builds"
        return next(listed, "blocked" if unbuilt else "passed")

    def misses(self, report: Report) -> list[str]:
        """Each difference, in words."""
        return list(self._misses(report))

    def _misses(self, report: Report) -> Iterator[str]:
        if ("holds" in report) != self.held:
            yield f"Its holds are {[each['message'] for each in report.get('holds', [])]}."
        report = as_graded(report)
        results = {each["id"]: each for each in report["criteria"]}
        named = {*self.failed, *self.blocked, *self.review, *self.points}
        yield from (f"There is no criterion {id}." for id in sorted(named - results.keys()))
        for id, each in results.items():
            if each["status"] != (status := self.status_of(each)):
                yield f"{id} is {each['status']}, not {status}. {each['message']}".strip()
            elif each["points"] != self.points.get(id, each["points"]):
                yield f"{id} earns {each['points']}, not {self.points[id]}. {each['message']}"
        found = [fault for each in results.values() for fault in each["faults"]]
        yield from (f"{id} is not among {found}." for id in self.faults if id not in found)
        if self.score not in (None, report["score"]):
            yield f"The score is {report['score']}, not {self.score}."
        if self.pending not in (None, report["pending"] > 0):
            yield f"{report['pending']} points are pending."


@dataclass(frozen=True)
class Sample:
    name: str
    files: Mapping[str, bytes]
    label: Label = field(default_factory=Label)

    @property
    def submission(self) -> Submission:
        return Submission(self.name, self.files, folder=self.name)

    def write(self, folder: Path) -> Path:
        for path, data in self.files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(data)
        return folder


def files_in(folder: Path) -> dict[str, bytes]:
    if not folder.is_dir():
        raise UserError(f"There is no program at {folder}.")
    paths = sorted(p for p in folder.rglob("*") if p.is_file() and "__pycache__" not in p.parts)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def correct_samples(folder: Path) -> list[Sample]:
    """A correct program in each subfolder."""
    return [Sample(each.name, files_in(each)) for each in sorted(folder.glob("*")) if each.is_dir()]


def labelled_samples(labels: Path) -> list[Sample]:
    """The file has a table for each program, named as its folder beside the file."""
    return [
        Sample(name, files_in(labels.parent / name), _label(labels, name, table, set()))
        for name, table in tomli.loads(read_toml_text(labels)).items()
    ]


def edited_samples(faults: Path, bases: Path) -> list[Sample]:
    """Each `[[fault]]` of the file is a small edit of the program `base`, a folder in `bases`."""
    samples = []
    for entry in tomli.loads(read_toml_text(faults)).get("fault", []):
        name = entry.get("name", "a fault")
        label = _label(faults, name, entry, _EDIT_KEYS)
        try:
            files = edited(files_in(bases / entry["base"]), entry.get("edits", []))
        except (KeyError, ValueError) as problem:
            cause = f"{problem} is missing" if isinstance(problem, KeyError) else problem
            raise UserError(f"{faults}: {name}: {cause}.") from None
        files = {path: data for path, data in files.items() if path not in entry.get("remove", [])}
        for old, new in entry.get("rename", {}).items():
            files = {new + p[len(old) :] if p.startswith(old) else p: d for p, d in files.items()}
        samples.append(Sample(name, files, label))
    return samples


def edited(files: Mapping[str, bytes], edits: Sequence[Mapping[str, str]]) -> dict[str, bytes]:
    """Each edit replaces `old` by `new` in its `file`. Without `old`, `new` is the whole file."""
    changed = dict(files)
    for edit in edits:
        path, new = edit["file"], edit["new"].encode()
        if "old" not in edit:
            changed[path] = new
        elif changed[path].count(edit["old"].encode()) == 1:
            changed[path] = changed[path].replace(edit["old"].encode(), new)
        else:
            raise ValueError(f"{edit['old']!r} must occur once in {path}")
    return changed


def _label(path: Path, name: str, table: Any, other_keys: set[str]) -> Label:
    if not isinstance(table, dict):
        raise UserError(f"{path}: {name} must be a table, headed [{name}].")
    if unknown := sorted(table.keys() - _LABEL_KEYS - other_keys):
        known = ", ".join(sorted(_LABEL_KEYS | other_keys))
        raise UserError(f"{path}: {name} has the key {unknown[0]}. Choose from: {known}.")
    return Label(**{key: value for key, value in table.items() if key in _LABEL_KEYS})
