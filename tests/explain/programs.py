"""Correct programs with a few changes."""

from grader.explain import Case
from grader.settings import Guidance
from tests.samples import CORPUS, ROOT, Sample, edited, files_in

CHUTES = CORPUS / "chutes/correct/coin-toss-cpu"
GAMEGRID = CORPUS / "gamegrid/correct/plain-letter-keys"
CAUSES = CORPUS / "causes"
GUESS = ROOT / "tests/released/0.2.0/guess"


def changed(folder, *texts):
    """Each pair of texts is an old and a new one, in whichever file has the old."""
    files = files_in(folder)
    for old, new in zip(texts[::2], texts[1::2], strict=True):
        [path] = [path for path in files if old.encode() in files[path]]
        files = edited(files, [{"file": path, "old": old, "new": new}])
    return Sample("student-01", files)


def case_of(grader, folder, *texts):
    return Case(grader, changed(folder, *texts).submission, Guidance())


def line_of(folder, text):
    [data] = [data.decode() for data in files_in(folder).values() if text.encode() in data]
    return data[: data.index(text)].count("\n") + 1
