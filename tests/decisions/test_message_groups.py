"""Group overrides of version 1, once no message is what it was."""

import pytest

from grader.files import short
from grader.results.folder import ResultsFolder
from grader.results.importer import message_groups
from tests.classes import BOTH, FINE, LATE, graded, work

GROUP = '[[group]]\nid = "{}"\npoints = {}\nreason = "Unclear."\n'


def student(name, **findings):
    return work(name, source=name, **{"win": FINE, "moves": FINE, **findings})


def members(*reports):
    digests = (f'{r["student"]} = "{short(r["provenance"]["sources_sha256"])}"' for r in reports)
    return f"submissions = {{{', '.join(digests)}}}\n"


@pytest.mark.parametrize(("given", "expected"), [(8, [18, 10, 18]), (2, [12, 10, 15])])
def test_members_come_from_the_stored_reports(tmp_path, given, expected):
    old = student("a", win=LATE)
    old["criteria"][0]["message"] = "As it was once worded."
    message_groups.record(ResultsFolder(tmp_path), {"a": old})
    id = message_groups.message_hash("game", old["criteria"][0])
    today = [student("a", win=LATE), student("b", win=BOTH), student("later", win=LATE)]
    folder = graded(tmp_path, *today)
    folder.typed(GROUP.format(id, given))
    assert [score for score, _ in folder.scores] == expected
    folder.run("remove", id)
    assert [score for score, _ in folder.scores] == [15, 10, 15]


def test_in_a_new_folder_members_come_from_the_file(tmp_path):
    both = [student("a", win=LATE, moves=LATE), student("b", win=LATE)]
    folder = graded(tmp_path, *both, student("c", moves=LATE))
    folder.typed(GROUP.format("0123abcd", 8) + members(*both))
    assert folder.scores == [(13, 0), (18, 0), (15, 0)]


def test_members_are_held_where_the_criterion_is_unclear(tmp_path):
    member = student("a", win=LATE, moves=LATE)
    folder = graded(tmp_path, member, student("b", win=LATE))
    folder.typed(GROUP.format("0123abcd", 8) + members(member))
    assert folder.scores == [(0, 20), (15, 0)]
    assert "about moves or win" in folder.run("list a")
