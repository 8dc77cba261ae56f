"""The deadline rule on real git and svn repositories."""

import os
import shutil
from dataclasses import replace
from datetime import datetime, timedelta, timezone

import pytest

from grader.deadline import Deadline
from tests.intake.packing import (
    SYSTEMS,
    Git,
    Svn,
    needs_git,
    needs_svn,
    read,
    run,
    save,
    take_in,
    under,
    write,
    zipped,
)

DUE = datetime(2024, 9, 20, 23, 59, 59, tzinfo=timezone.utc)
DEADLINE = Deadline(DUE)


def commit_at(repository, *hours, path="Game.java"):
    for hour in hours:
        repository.commit({path: f"{hour} {'x' * abs(hour)}".encode()}, DUE + timedelta(hours=hour))
    return repository


def hour_of(work, path="Game.java"):
    return int(work.files[path].split()[0])


@pytest.fixture(scope="module", params=SYSTEMS)
def course(request, tmp_path_factory):
    place = tmp_path_factory.mktemp("repositories")

    def start(folder):
        return request.param(place / "class" / folder, place / "servers")

    commit_at(start("around"), -30, -5, 1, 20)
    commit_at(start("exact@edu/project3"), -1, 0, 1)
    late = start("only-late")
    late.commit({"README": b"from the staff"}, DUE - timedelta(days=9))
    commit_at(late, 2, 3)
    write(place / "class/around", {"Game.java": b"99", "Scratch.java": b""})
    return place / "class"


def test_last_commit_by_the_deadline_is_graded(course):
    before = read(course)
    students, cohort = take_in(course, DEADLINE)
    around, exact, only_late = students.values()
    assert (hour_of(around), around.late, list(around.files)) == (-5, False, ["Game.java"])
    assert around.submitted_at == DUE - timedelta(hours=5)
    assert around.version == "r2" or around.version.startswith("commit ")
    assert (hour_of(exact, "project3/Game.java"), exact.late) == (0, False)
    assert (hour_of(only_late), only_late.late) == (2, True)
    [notice] = [each for each in cohort.notices if "Later work" not in each]
    assert around.notes[0].startswith("Later work was not graded")
    assert f"around: {around.notes[0]}" in cohort.notices
    assert notice.startswith(f"around: {around.version}")
    assert '"nearest" would take' in notice
    assert read(course) == before


@pytest.mark.parametrize("system", SYSTEMS)
def test_starter_files_are_nobodys_work(tmp_path, system):
    for name, hours in {"on-time": [-2], "late": [2, 5], "idle": []}.items():
        repository = system(tmp_path / "class" / name, tmp_path / "servers")
        commit_at(repository, -200, -190)
        repository.commit({"README": name.encode()}, DUE - timedelta(hours=100))
        commit_at(repository, *hours)
    idle, late, on_time = take_in(tmp_path / "class", DEADLINE)[0].values()
    assert [(hour_of(work), work.late) for work in (on_time, late)] == [(-2, False), (2, True)]
    assert not (on_time.questions or late.questions)
    assert "starter files" in idle.questions[0].message


@needs_git
def test_equal_work_that_nobody_went_on_from_is_no_starter(tmp_path):
    for name in "abc":
        commit_at(Git(tmp_path / "class" / name, tmp_path), -200, 1)
    students = take_in(tmp_path / "class", DEADLINE)[0].values()
    assert [(hour_of(work), work.questions) for work in students] == [(1, ())] * 3


@needs_git
@pytest.mark.parametrize(
    ("hour", "deadline", "mentioned", "asked"),
    [
        (-20, DEADLINE, False, False),
        (-2, DEADLINE, True, True),
        (3, DEADLINE, True, False),
        (-20, Deadline(), False, False),
        (3, Deadline(), True, True),
    ],
)
def test_newer_work_on_another_branch(tmp_path, hour, deadline, mentioned, asked):
    repository = commit_at(Git(tmp_path / "class/student-01", tmp_path), -30)
    run("git", "-C", repository.copy, "checkout", "-b", "ladders")
    commit_at(repository, hour)
    run("git", "-C", repository.copy, "checkout", "-")
    commit_at(repository, -10)
    [work] = take_in(tmp_path / "class", deadline)[0].values()
    assert hour_of(work) == -10
    assert ("branch ladders" in " ".join(work.notes), bool(work.questions)) == (mentioned, asked)


def test_nearest_commit_may_be_late(course):
    around = take_in(course, replace(DEADLINE, pick="nearest"))[0]["around"]
    assert (hour_of(around), around.late) == (1, True)


def test_extension_moves_one_deadline(course):
    deadline = replace(DEADLINE, extensions={"Around": DUE + timedelta(days=1)})
    around, _, only_late = take_in(course, deadline)[0].values()
    assert (hour_of(around), around.late, only_late.late) == (20, False, True)


def test_without_a_due_date_the_working_copy_is_graded(course):
    around = take_in(course)[0]["around"]
    assert (hour_of(around), around.version) == (99, None)


def test_missing_program_is_noticed(course, monkeypatch):
    monkeypatch.setenv("PATH", "")
    students, cohort = take_in(course, DEADLINE)
    assert "history could not be read" in students["around"].notes[0]
    assert [each.kind for each in students["around"].questions] == ["late"]
    assert sum("is not installed" in notice for notice in cohort.notices) == 3


@pytest.mark.parametrize("system", SYSTEMS)
def test_bare_repository(tmp_path, system):
    repository = commit_at(system(tmp_path / "copy", tmp_path / "servers"), -1, 5)
    shutil.copytree(repository.server, tmp_path / "class/student-01")
    assert hour_of(take_in(tmp_path / "class")[0]["student-01"]) == 5
    assert hour_of(take_in(tmp_path / "class", DEADLINE)[0]["student-01"]) == -1


@pytest.mark.skipif(os.name != "posix", reason="needs links")
@pytest.mark.parametrize("system", SYSTEMS)
def test_committed_link_to_the_outside_is_refused(tmp_path, system):
    repository = system(tmp_path / "class/student-01", tmp_path / "servers")
    (repository.copy / "Board.java").symlink_to(save(tmp_path / "secret", b"secret"))
    commit_at(repository, -1)
    assert "points outside" in take_in(tmp_path / "class", DEADLINE)[0]["student-01"].refusal


@needs_svn
def test_one_checkout_of_the_whole_class(tmp_path):
    repository = Svn(tmp_path / "class", tmp_path / "servers")
    commit_at(repository, -3, path="student-01/project3/Game.java")
    commit_at(repository, -2, path="student-02/project3/Game.java")
    commit_at(repository, 9, path="student-01/project3/Game.java")
    students = take_in(tmp_path / "class", DEADLINE)[0].values()
    assert [(hour_of(work, "project3/Game.java"), work.version) for work in students] == [
        (-3, "r1"),
        (-2, "r2"),
    ]


@needs_git
def test_history_inside_an_archive_is_noticed(tmp_path):
    files = read(commit_at(Git(tmp_path / "copy", tmp_path), -1, 5).copy)
    _, cohort = take_in(save(tmp_path / "all.zip", zipped(under("student-01/", files))), DEADLINE)
    assert "unpack the class" in cohort.notices[-1]


@needs_git
@pytest.mark.skipif(os.name != "posix", reason="needs a shell script")
def test_nothing_that_a_repository_names_is_run(tmp_path):
    repository = Git(tmp_path / "class/student-01", tmp_path)
    repository.commit({".gitattributes": b"* filter=x diff=x"}, DUE - timedelta(hours=9))
    commit_at(repository, -2, -1)
    git = ("git", "-C", repository.copy)
    blob = run(*git, "rev-parse", "HEAD:Game.java").strip()
    canary = tmp_path / "ran"
    script = save(tmp_path / "script", f"#!/bin/sh\ntouch '{canary}'\n".encode())
    script.chmod(0o755)
    for hook in ("post-checkout", "reference-transaction", "post-index-change"):
        shutil.copy(script, repository.server / "hooks" / hook)
    commands = "core.fsmonitor core.pager filter.x.smudge diff.x.textconv remote.origin.uploadpack"
    config = dict.fromkeys(commands.split(), script) | {
        "remote.origin.url": repository.copy,
        "remote.origin.promisor": "true",
        "protocol.file.allow": "always",
    }
    for key, value in config.items():
        run(*git, "config", key, value)

    assert hour_of(take_in(tmp_path / "class", DEADLINE)[0]["student-01"]) == -1
    # A missing object makes git try to fetch it.
    (repository.server / "objects" / blob[:2] / blob[2:]).unlink()
    assert take_in(tmp_path / "class", DEADLINE)[0]["student-01"].refusal
    assert not canary.exists()


@needs_git
def test_shallow_clone_is_not_called_late(tmp_path):
    origin = commit_at(Git(tmp_path / "origin", tmp_path), -1, 5).copy
    run("git", "clone", "--depth=1", origin.as_uri(), tmp_path / "class/student-01")
    students, cohort = take_in(tmp_path / "class", DEADLINE)
    assert not students["student-01"].late
    assert "--unshallow" in cohort.notices[-1]
