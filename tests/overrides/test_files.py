import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.errors import UserError
from grader.overrides.files import OverrideFile, read_rulings
from grader.overrides.rulings import AttachFix, FileChange, GiveKeys, SetPoints
from grader.overrides.tables import KINDS
from grader.results import write_atomically
from grader.results.folder import ResultsFolder
from grader.settings import Guidance

TYPED = """\
# Agreed on Monday.
[[points]]
student = "student-01"
criterion = "jumps"
points = 7.5  # half
reason = "Le dé déborde, à côté."

[[keys]]
student = 1234
down = 2
"""


@pytest.fixture
def results(tmp_path):
    return ResultsFolder(tmp_path)


def edit(results, made=(), unwanted=lambda ruling: False):
    file = OverrideFile(results.overrides / "ta.toml")
    file = file.reread() if file.path.exists() else file
    file.edited({each.id for each in file.rulings if unwanted(each)}, made).write()
    return file.path


def jumps(points, student="student-01"):
    return SetPoints(target=student, criterion="jumps", points=points, reason="Seen.")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_typed_file_reads_the_same_however_it_was_saved(results, encoding):
    write_atomically(results.overrides / "ta.toml", TYPED.replace("\n", "\r\n").encode(encoding))
    points, keys = read_rulings(results)
    assert (points, points.reason) == (jumps(7.5), "Le dé déborde, à côté.")
    assert (keys.target, keys.guidance) == ("1234", Guidance(keys={"down": "2"}))


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("7.5", '"7.5"', "points no. 1 points: '7.5' is not of type"),
        ("7.5", "-1", "points no. 1 points"),
        ("7.5", "nan", "points no. 1: the points must be a number"),
        ("reason", "reasn", "points no. 1.*reas"),
        ("[[keys]]", "[[key]]", "top level.*'key'"),
        ("[[keys]]", "<<<<<<< HEAD", "not valid TOML.*line 8"),
        ("# Agreed on Monday.", "version = 3", "version = 3"),
        (
            "[[keys]]\nstudent = 1234\ndown = 2",
            '[[fix]]\nstudent = 1\npenalty = 1\nreason = "r"\nfiles = [{path = "../A.java"}]',
            "fix no. 1 files no. 1 path",
        ),
    ],
)
def test_a_mistake_is_named_with_its_file(results, old, new, complaint):
    write_atomically(results.overrides / "ta.toml", TYPED.replace(old, new))
    with pytest.raises(UserError, match=f"ta.toml.*{complaint}"):
        read_rulings(results)


def test_curly_quotes_are_straightened_except_in_a_saved_fix(results):
    source = "// \u201cRoll\u201d\xa0again\nclass A { }\n"
    fix = AttachFix(target="s", penalty=5, changes=(FileChange("A.java", source),), reason="r")
    path = edit(results, [fix])
    typed = re.sub('"(.*?)"', "\u201c\\1\u201d", TYPED).replace(" = ", "\xa0=\xa0")
    write_atomically(path, path.read_bytes() + typed.encode())
    edit(results, [jumps(1, "student-02")])
    assert read_rulings(results) == [
        fix,
        jumps(7.5),
        GiveKeys(target="1234", guidance=Guidance(keys={"down": "2"})),
        jumps(1),
    ]


def test_commands_keep_what_was_typed(results):
    path = results.overrides / "ta.toml"
    write_atomically(path, TYPED)
    edit(results, [jumps(1, "student-02"), jumps(2, "student-03")])
    edit(results, [jumps(3, "student-02")], lambda ruling: ruling.target in ("1234", "student-02"))
    assert [(each.target[-1], each.points) for each in read_rulings(results)] == [
        ("1", 7.5),
        ("3", 2),
        ("2", 3),
    ]
    assert TYPED.partition("\n\n")[0] in path.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "text",
    [
        'accept = [{student = "a"}, {student = "b"}]  # Listed.',
        '[[accept]]\nstudent = "a"\nnote = """\n[[accept]]\n# x"""\n[[ accept ]]\nstudent = "b"',
        '[[accept]]\nstudent = "a"\n[accept.submissions]\na = "1"\n[[accept]]\nstudent = "b"',
        "[[accept]] # it's\r\nstudent = 'a'\r\n\r\n  [[\"accept\"]]\r\nstudent = 'b'\r\n",
    ],
)
def test_one_ruling_can_be_taken_from_any_layout(results, text):
    write_atomically(results.overrides / "ta.toml", text)
    edit(results, [jumps(1, "c")], lambda ruling: ruling.target == "a")
    assert [each.target for each in read_rulings(results)] == ["b", "c"]


def test_a_comment_above_the_next_entry_stays(results):
    write_atomically(results.overrides / "ta.toml", TYPED.replace("[[keys]]", "# Why.\n[[keys]]"))
    assert "# Why.\n[[keys]]" in edit(results, [], lambda r: r.kind == "points").read_text()


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.text("\"'\\\n\r\t\x00\x1b\x7f é€😀a"))
def test_any_source_survives_being_saved(tmp_path_factory, text):
    results = ResultsFolder(tmp_path_factory.mktemp("out"))
    changes = (FileChange("A.java", text, ""), FileChange("b/B.java", None, "abc"))
    fix = AttachFix(target="student-01", penalty=5, changes=changes, reason=f"x{text}")
    edit(results, [fix])
    (read,) = read_rulings(results)
    assert (read, read.reason) == (fix, fix.reason)
    assert [change.replaces for change in read.changes] == ["", "abc"]


def test_the_manuals_example_has_every_kind(results):
    manual = (Path(__file__).parents[2] / "docs/overrides.md").read_text(encoding="utf-8")
    write_atomically(results.overrides / "ta.toml", manual.split("```toml")[1].split("```")[0])
    kinds = [ruling.kind for ruling in read_rulings(results)]
    assert kinds == list(KINDS)
