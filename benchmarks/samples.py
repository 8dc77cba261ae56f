"""The model-written programs that the benchmarks grade."""

from pathlib import Path

from grader.grading.labels import Sample, correct_samples, labelled_samples

ROOT = Path(__file__).parent.parent
CORPUS = ROOT / "tests" / "corpus"


def correct(assignment: str) -> list[Sample]:
    return correct_samples(CORPUS / assignment / "correct")


def labelled(assignment: str) -> list[Sample]:
    return labelled_samples(CORPUS / assignment / "labelled" / "labels.toml")
