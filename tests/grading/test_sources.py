"""What is said about a submission's files before any of them runs."""

import pytest

from grader.grading.build_advice import misnamed_files
from grader.grading.documents import documents_of
from grader.grading.programs import SourceFile
from grader.grading.sources import MOST_SOURCES, sources_of
from grader.runtime.language import BuildError
from grader.submission import Submission


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({}, "is empty"),
        ({"Game.java": b"package game; // To do"}, "no code in Game.java"),
        ({"game.py": b"print(1)"}, "--language python"),
        ({"Game.class": b""}, "compiled files but no source"),
        ({"work/game.pdf": b""}, "only: game.pdf"),
        ({f"A{n}.java": b"" for n in range(MOST_SOURCES + 1)}, "more than 200 source files"),
    ],
)
def test_why_there_is_nothing_to_compile(files, cause):
    with pytest.raises(BuildError) as raised:
        sources_of(Submission("student-01", files), "java")
    assert cause in raised.value.diagnostics[0].message


def test_only_the_students_own_renaming_of_a_file_is_remarked_on():
    files = [SourceFile(path, "public class Game {}") for path in ("Game-1.java", "main.java")]
    [remark] = misnamed_files(files)
    assert remark.startswith("main.java holds the public class Game")


def test_documents_are_short_texts_with_the_readme_first():
    files = {"board.txt": b"1," * 20_000, "blank.txt": b" ", "a.png": b"x", "README": b"Hello"}
    documents = documents_of(Submission("student-01", files))
    assert list(documents) == ["README", "board.txt"]
    assert documents["board.txt"].endswith("the rest is in the file itself")
