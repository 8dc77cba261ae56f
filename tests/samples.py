"""Where the model-written sample programs are."""

from pathlib import Path

from grader.grading.labels import (
    Sample,
    correct_samples,
    edited,
    edited_samples,
    files_in,
    labelled_samples,
)

__all__ = ["CORPUS", "ROOT", "Sample", "correct", "edited", "files_in", "labelled", "variants"]

ROOT = Path(__file__).parent.parent
CORPUS = ROOT / "tests" / "corpus"


def correct(folder):
    return correct_samples(folder / "correct")


def variants(folder, name="faults.toml"):
    """Small edits of the correct programs."""
    return edited_samples(folder / name, folder / "correct")


def labelled(folder):
    """Whole programs, written without sight of the grader."""
    return labelled_samples(folder / "labelled" / "labels.toml")
