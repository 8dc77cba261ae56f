import pytest

from grader.errors import UserError
from grader.submission import Submission
from grader.web.editor import EditedFile, drafts_of, edited_texts

HANDED_IN = Submission(
    student="student-01",
    files={
        "notes.txt": b"caf\xe9\r\n",
        "Game.java": b"class Game {\n",
        "Game.class": b"\xca\xfe\xba\xbe\0\0\0=\0\0",
    },
)


def edited(*drafts):
    names = ("original", "path", "text")
    pairs = ((n, pair) for n, each in enumerate(drafts) for pair in zip(names, each, strict=True))
    return edited_texts(HANDED_IN, {f"{name}:{n}": value for n, (name, value) in pairs})


def test_offers_the_text_files_with_the_code_first():
    assert [each.path for each in drafts_of(HANDED_IN, ["Game.java"], {})] == [
        "Game.java",
        "notes.txt",
    ]


def test_the_browsers_line_endings_are_no_edit():
    drafts = [
        ("notes.txt", "notes.txt", "café\r\n"),
        ("Game.java", "Game.java", "class Game {\r\n"),
    ]
    assert edited(*drafts, ("", "", "")) == {}


def test_a_renamed_file_opens_again_as_it_was_saved():
    edits = edited(("Game.java", "Main.java", "class Main {}\r\n"))
    assert edits == {"Game.java": None, "Main.java": "class Main {}\n"}
    assert drafts_of(HANDED_IN, [], edits)[:2] == [
        EditedFile("", "Main.java", "class Main {}\n"),
        EditedFile("Game.java", "", "class Game {\n"),
    ]


def test_refuses_two_files_of_one_name():
    with pytest.raises(UserError, match="Two files are called notes"):
        edited(("Game.java", "notes.txt", ""), ("notes.txt", "notes.txt", ""))
