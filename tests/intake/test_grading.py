"""Through the command line: how work is saved and packed never changes its grade."""

import json
from datetime import datetime, timezone
from pathlib import Path

import pytest

from tests.command import grader
from tests.intake.packing import (
    Git,
    Svn,
    download,
    flat,
    needs_git,
    needs_svn,
    read,
    save,
    tarred,
    under,
    write,
    zipped,
)

CLEAN = read(Path(__file__).parents[1] / "corpus/chutes/correct/plain-bars")
GAMEGRID = read(Path(__file__).parents[1] / "corpus/gamegrid/correct/plain-letter-keys")
BOARD, GAME = "project3/Board.java", "project3/Game.java"
WRONG_EXIT = {name: data.replace(b"exit(0)", b"exit(1)") for name, data in CLEAN.items()}
NO_README = {name: data for name, data in CLEAN.items() if "README" not in name}
PAIR_GETS = [(96, ["exit-code"]), (98.5, ["submission"])]


def with_sources(change):
    return {name: change(data) if name.endswith(".java") else data for name, data in CLEAN.items()}


SAME_GRADE = {
    "byte-order-mark": with_sources(lambda code: b"\xef\xbb\xbf" + code),
    "cp1252-comment": with_sources(lambda code: b"// don\x92t\n" + code),
    "gbk-comment": with_sources(lambda code: "// 游戏\n".encode("gbk") + code),
    "crlf": with_sources(lambda code: code.replace(b"\n", b"\r\n")),
    "utf-16": with_sources(lambda code: code.decode().replace("\n", "\r\n").encode("utf-16")),
    "package": with_sources(lambda code: b"package project3;\n" + code),
    "package-unlike-folder": with_sources(lambda code: b"package edu.cs.games;\n" + code),
    "junk": CLEAN
    | {
        "__MACOSX/project3/._Game.java": b"\x00\x05\x16\x07",
        "project3/.svn/text-base/Board.java": b"class Board {",
        ".git/HEAD": b"ref: refs/heads/main",
        ".idea/misc.xml": b"<project/>",
    },
    "module-info": CLEAN
    | {"module-info.java": b"module game {}", "project3/package-info.java": b"package project3;"},
    "unused-junit-test": CLEAN
    | {"project3/BoardTest.java": b"import org.junit.Test;\nclass BoardTest { @Test void a() {} }"},
    "broken-scratch-file": CLEAN | {"project3/Scratch.java": b"class Scratch { int"},
    "stale-class": CLEAN | {"project3/Board.class": b"\xca\xfe\xba\xbe stale"},
    "renamed-by-canvas": {name.replace("Game.", "Game-1."): data for name, data in CLEAN.items()},
    "zip-of-zips": {"upload.zip": zipped({"inner.zip": zipped(CLEAN)})},
    "espaces et accents é": under("Mes Documents/été 2024/", CLEAN),
}
NO_PROGRAM = {
    "classes-only": ({"project3/Game.class": b"\xca\xfe\xba\xbe"}, "no source"),
    "empty": ({}, "empty"),
    "pdf": ({"project3.pdf": b"%PDF-1.4"}, "pdf"),
    "escapes": ({"work.zip": zipped({"../Game.java": b""})}, "leads outside"),
}
TWO_COPIES = CLEAN | {"project3/old/Board.java": CLEAN[BOARD] + b"// older\n"}


def grade(path, out, *options, jobs=1):
    grader("grade", path, "--out", out, "--jobs", jobs, *options)
    reports = [json.loads(data) for data in read(out / "reports").values()]
    return {report["student"]: report for report in reports}


def lost(report):
    return [criterion["id"] for criterion in report["criteria"] if criterion["status"] != "passed"]


@pytest.fixture(scope="module")
def reports(tmp_path_factory):
    place = tmp_path_factory.mktemp("awkward")
    unusable = {name: files for name, (files, _) in NO_PROGRAM.items()}
    for name, files in (SAME_GRADE | unusable | {"two-copies": TWO_COPIES}).items():
        write(place / "class" / name, files)
    write(place / "class", {"zipped.zip": zipped(WRONG_EXIT), "tarred.tgz": tarred(NO_README)})
    before = read(place / "class")
    graded = grade(place / "class", place / "results", jobs=2)
    assert read(place / "class") == before
    return graded


def test_awkward_files_get_full_marks(reports):
    assert {name: lost(reports[name]) for name in SAME_GRADE} == {name: [] for name in SAME_GRADE}


def test_report_says_why_there_is_no_program(reports):
    for name, (_, cause) in NO_PROGRAM.items():
        [builds] = [item for item in reports[name]["criteria"] if item["id"] == "builds"]
        assert builds["status"] == ("review" if name == "escapes" else "failed")
        assert cause in json.dumps(builds).lower(), name


def test_report_says_which_of_two_copies_counts(reports):
    assert lost(reports["two-copies"]) == []
    assert "project3/old" in " ".join(reports["two-copies"]["notes"])


def grades(reports):
    return [(report["score"], lost(report)) for report in reports.values()]


@pytest.mark.parametrize("lms", ["canvas", "moodle", "blackboard", "brightspace", "gradescope"])
def test_each_download_gives_the_same_scores(tmp_path, lms):
    files = download(lms, [flat(WRONG_EXIT), {"work.zip": zipped(NO_README)}])
    assert grades(grade(save(tmp_path / "all.zip", zipped(files)), tmp_path / "out")) == PAIR_GETS


@needs_git
@needs_svn
def test_repositories_give_the_same_scores(tmp_path):
    for name, system, files in [("a", Git, WRONG_EXIT), ("b", Svn, NO_README)]:
        repository = system(tmp_path / "class" / name, tmp_path / "servers")
        repository.commit(files, datetime(2024, 9, 20, tzinfo=timezone.utc))
        repository.commit({GAME: b"too late"}, datetime(2024, 9, 25, tzinfo=timezone.utc))
    course = save(tmp_path / "course.toml", b"deadline.due = 2024-09-21T00:00:00Z")
    assert grades(grade(tmp_path / "class", tmp_path / "out", "--course", course)) == PAIR_GETS


def test_plain_archives_give_the_same_scores(reports):
    assert grades({name: reports[name] for name in ("zipped", "tarred")}) == PAIR_GETS


@pytest.fixture(scope="module")
def formatted_numbers(tmp_path_factory):
    """Its failing report quotes output in which a locale would show."""
    banner = b'System.out.printf("%d %.1f \\u00e9%n", 12, 0.5); System.exit(1)'
    files = with_sources(lambda code: code.replace(b"System.exit(0)", banner))
    folder = write(tmp_path_factory.mktemp("locale") / "work", under("été/", files))
    done = grader("check", folder, "--json", status=1)
    assert lost(json.loads(done.stdout)) == ["exit-code"]
    return folder, done.stdout


@pytest.mark.parametrize(
    "environment",
    [
        {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "CLASSPATH": "absent.jar"},
        {
            "LANG": "de_DE.UTF-8",
            "LC_NUMERIC": "ar_EG.UTF-8",
            "JAVA_TOOL_OPTIONS": "-Duser.language=de -Xmx1m",
            "_JAVA_OPTIONS": "-Duser.language=ar -Duser.country=EG",
        },
    ],
)
def test_machine_settings_never_change_a_report(formatted_numbers, environment):
    folder, usual = formatted_numbers
    assert grader("check", folder, "--json", status=1, **environment).stdout == usual


def test_a_download_is_for_the_assignment_of_most_of_the_class(tmp_path):

    uploads = [flat(CLEAN), flat(CLEAN), GAMEGRID, {"project3.7z": b"7z\xbc\xaf"}]
    out = tmp_path / "out"
    grade(write(tmp_path / "class", download("canvas", uploads)), out)
    grader("override", "accept", "--all", "--by", "ta-1", "--reason", "Seen.", "--out", out)
    reports = map(json.loads, read(out / "reports").values())
    assert [(each["assignment"], each["score"], each["pending"]) for each in reports] == [
        *[("chutes", 100, 0)] * 2,
        *[("chutes", 0, 100)] * 2,
    ]


def test_a_download_with_no_majority_is_refused(tmp_path):

    folder = write(tmp_path / "class", download("moodle", [CLEAN, GAMEGRID]))
    assert "--assignment" in grader("grade", folder, "--out", tmp_path / "out", status=2).stderr
