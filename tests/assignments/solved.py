"""Small assignments from a solution, and programs for them."""

from grader.assignments.solved.folder import write_files
from grader.grading.labels import Label
from tests.samples import ROOT, Sample, files_in

TANK = ROOT / "examples" / "tank"


def write(folder, files):
    write_files(folder, {path: text.encode() for path, text in files.items()})
    return folder


def criteria(**cases):
    """Each is given as its TOML lines, and is worth 10."""
    return "".join(
        f'[[criterion]]\nid = "{id}"\ntitle = "It does {id}."\npoints = 10\n{lines}\n'
        for id, lines in cases.items()
    )


def solution_of(folder):
    return {path: data.decode() for path, data in files_in(folder / "solution").items()}


def changed(files, *changes):
    """Each pair of an old and a new text, in every file that has it."""
    for old, new in changes:
        assert any(old in text for text in files.values()), old
        files = {path: text.replace(old, new) for path, text in files.items()}
    return files


def graded(grader, files):
    encoded = {path: text.encode() for path, text in files.items()}
    return grader.grade(Sample("student-01", encoded, Label()).submission)


def lost(report):
    """By criterion, the kinds of its faults. Nothing may be pending."""
    assert not report["pending"], report["criteria"]
    faulty = (each for each in report["criteria"] if each["faults"])
    return {each["id"]: {fault.split(".")[1] for fault in each["faults"]} for each in faulty}


def evidence(report, id):
    return next(each for each in report["criteria"] if each["id"] == id)["evidence"][0]


def line_at(report, place):
    return report["sources"][place["file"]].split("\n")[place["line"] - 1].strip()
