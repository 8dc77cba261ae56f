import pytest

from tests.samples import CORPUS, correct, variants
from tests.schema import validate_report

FOLDERS = {
    "java": [CORPUS / "chutes", CORPUS / "gamegrid"],
    "python": [CORPUS / "python" / "chutes", CORPUS / "python" / "gamegrid"],
}


def cases(load):
    return [
        pytest.param(language, folder.name, sample, id=f"{language}-{folder.name}-{sample.name}")
        for language, folders in FOLDERS.items()
        for folder in folders
        for sample in load(folder)
    ]


def kinds(folder):
    """A small case of each kind of program that was once misgraded."""
    return variants(folder, "kinds.toml") if (folder / "kinds.toml").exists() else []


@pytest.mark.parametrize(("language", "assignment", "sample"), cases(correct))
def test_correct_program_scores_100(grader_for, language, assignment, sample):
    report = grader_for(language=language).grade(sample.submission)
    assert sample.misses(report) == []
    assert (report["assignment"], report["score"], report["pending"]) == (assignment, 100, 0)


@pytest.mark.parametrize(("language", "assignment", "sample"), cases(variants) + cases(kinds))
def test_points_are_lost_where_labelled_and_nowhere_else(grader_for, language, assignment, sample):
    report = grader_for(language=language).grade(sample.submission)
    validate_report(report)
    if sample.failed == ["builds"]:
        assert report["criteria"][0]["status"] == "failed"
        assert report["pending"] == 100 - 5 - report["score"]
    else:
        assert sample.misses(report) == []
    assert report["assignment"] == assignment
    assert all(each["message"] for each in report["criteria"] if each["status"] != "passed")
