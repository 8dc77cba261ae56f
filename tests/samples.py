"""The model-written sample programs, with what a fair TA would make of each."""

from dataclasses import dataclass, field
from pathlib import Path

import tomli

from grader.submission import Submission

ROOT = Path(__file__).parent.parent
CORPUS = ROOT / "tests" / "corpus"


@dataclass(frozen=True)
class Sample:
    name: str
    files: dict[str, bytes]
    failed: list[str] = field(default_factory=list)
    blocked: list[str] = field(default_factory=list)
    why: str = ""
    review: list[str] = field(default_factory=list)
    points: dict[str, float] = field(default_factory=dict)

    @property
    def submission(self):
        return Submission(self.name, self.files, folder=self.name)

    def write(self, folder):
        for path, data in self.files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(data)
        return folder

    def misses(self, report):
        """Criteria that kept all their points against the label, lost some, or await a person."""
        losing = {*self.failed, *self.blocked}
        return [
            each
            for each in report["criteria"]
            if each["status"] in ("review", "error")
            or (each["status"] != "passed") != (each["id"] in losing)
        ]


def files_in(folder):
    paths = sorted(p for p in folder.rglob("*") if p.is_file() and "__pycache__" not in p.parts)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def correct(folder):
    return [Sample(each.name, files_in(each)) for each in sorted((folder / "correct").iterdir())]


def edited(files, edits):
    files = dict(files)
    for edit in edits:
        old, new = edit["old"].encode(), edit["new"].encode()
        assert files[edit["file"]].count(old) == 1, f"{edit['old']!r} must occur once"
        files[edit["file"]] = files[edit["file"]].replace(old, new)
    return files


def variants(folder, name="faults.toml"):
    """Small edits of the correct programs."""
    samples = []
    for entry in tomli.loads((folder / name).read_text(encoding="utf-8"))["fault"]:
        files = edited(files_in(folder / "correct" / entry["base"]), entry.get("edits", []))
        files = {path: data for path, data in files.items() if path not in entry.get("remove", [])}
        for old, new in entry.get("rename", {}).items():
            files = {new + p[len(old) :] if p.startswith(old) else p: d for p, d in files.items()}
        samples.append(_labelled(entry["name"], files, entry))
    return samples


def labelled(folder):
    """Whole programs, each in a folder that `labels.toml` names."""
    labels = tomli.loads((folder / "labels.toml").read_text(encoding="utf-8"))
    return [_labelled(name, files_in(folder / name), label) for name, label in labels.items()]


def _labelled(name, files, label):
    listed = {key: label[key] for key in ("failed", "blocked", "review", "points") if key in label}
    return Sample(name, files, why=label["why"], **listed)
