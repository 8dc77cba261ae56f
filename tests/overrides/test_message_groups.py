"""Group overrides of version 1, once no message is what it was."""

import json

import pytest

from grader.batch.desk import Desk
from grader.results.files import short
from grader.results.folder import ResultsFolder
from grader.results.migration import message_hash
from tests.overrides.folders import BOTH, FINE, LATE, graded, scores, typed, work

GROUP = '[[group]]\nid = "{}"\npoints = {}\nreason = "Unclear."\n'


def student(name, **findings):
    return work(name, source=name, **{"win": FINE, "moves": FINE, **findings})


def members(*reports):
    digests = (f'{r["student"]} = "{short(r["provenance"]["sources_sha256"])}"' for r in reports)
    return f"submissions = {{{', '.join(digests)}}}\n"


@pytest.fixture
def old_id(tmp_path):
    """Of a group with `a` alone, in a folder of version 1."""
    report = student("a", win=LATE)
    report["criteria"][0]["message"] = "As it was once worded."
    graded(tmp_path, report, student("b", win=BOTH))
    path = ResultsFolder(tmp_path).manifest_path
    manifest = json.loads(path.read_bytes())
    del manifest["version"], manifest["students"]
    path.write_text(json.dumps(manifest))
    return message_hash("game", report["criteria"][0])


@pytest.mark.parametrize(("given", "expected"), [(8, [18, 10, 18]), (2, [12, 10, 15])])
def test_members_come_from_the_stored_reports(tmp_path, old_id, given, expected):
    typed(Desk(tmp_path), GROUP.format(old_id, given))
    today = [student("a", win=LATE), student("b", win=BOTH), student("later", win=LATE)]
    assert [score for score, _ in scores(graded(tmp_path, *today))] == expected


def test_a_file_that_is_merged_after_the_upgrade_applies_too(tmp_path, old_id):
    desk = graded(tmp_path, student("a", win=LATE), student("b", win=BOTH))
    typed(desk, GROUP.format(old_id, 8))
    assert scores(desk) == [(18, 0), (10, 0)]


def test_in_a_new_folder_members_come_from_the_file(tmp_path):
    both = [student("a", win=LATE, moves=LATE), student("b", win=LATE)]
    desk = graded(tmp_path, *both, student("c", moves=LATE))
    typed(desk, GROUP.format("0123abcd", 8) + members(*both))
    assert scores(desk) == [(13, 0), (18, 0), (15, 0)]
    assert "Taken to be about win" in desk.notices()[0]


def test_members_are_held_where_the_criterion_is_unclear(tmp_path):
    member = student("a", win=LATE, moves=LATE)
    desk = graded(tmp_path, member, student("b", win=LATE))
    typed(desk, GROUP.format("0123abcd", 8) + members(member))
    assert scores(desk) == [(0, 20), (15, 0)]
    assert "about win or moves" in desk.notices()[0]
