import pytest

from grader.grading.labels import edited_samples
from tests.samples import CORPUS, ROOT, correct, labelled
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


def faulty(folder):
    """Every file of edits, and the whole programs."""
    files = sorted(folder.glob("*.toml"))
    edits = [sample for file in files for sample in edited_samples(file, folder / "correct")]
    return edits + (labelled(folder) if (folder / "labelled").is_dir() else [])


@pytest.mark.parametrize(("language", "assignment", "sample"), cases(correct))
def test_correct_program_scores_100(grader_for, language, assignment, sample):
    report = grader_for(language=language).grade(sample.submission)
    assert sample.label.misses(report) == []
    assert (report["assignment"], report["score"], report["pending"]) == (assignment, 100, 0)


@pytest.mark.parametrize(("language", "assignment", "sample"), cases(faulty))
def test_points_are_lost_where_labelled_and_nowhere_else(grader_for, language, assignment, sample):
    report = grader_for(language=language).grade(sample.submission)
    validate_report(report)
    assert sample.label.misses(report) == []
    assert report["assignment"] == assignment
    statuses = {each["id"]: each.get("held", each)["status"] for each in report["criteria"]}
    for each in report["criteria"]:
        assert each["message"] or statuses[each["id"]] == "passed"
        assert each["faults"] or statuses[each["id"]] != "failed"
        assert statuses.get(each["blocked_by"]) != "passed"


@pytest.mark.parametrize("sample", labelled(CORPUS / "pig"), ids=lambda sample: sample.name)
def test_the_pig_example_grades_as_labelled(grader_for, sample):
    report = grader_for(assignment=str(ROOT / "examples" / "pig")).grade(sample.submission)
    assert sample.label.misses(report) == []
