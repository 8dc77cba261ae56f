"""The course file and its commands."""

import re
from dataclasses import fields, replace
from datetime import datetime, timezone
from functools import partial
from zoneinfo import ZoneInfo

import pytest

from grader import assignments
from grader.assignments.variation import as_set_by
from grader.course import dump_course, load_course, starter_course
from grader.deadline import Deadline
from grader.errors import UserError
from grader.settings import (
    Comparisons,
    HandoutChanges,
    HumanCriterion,
    Limits,
    RubricChanges,
    Settings,
)
from tests.command import grader
from tests.samples import ROOT

PACIFIC = ZoneInfo("America/Los_Angeles")
DUE = datetime(2024, 9, 20, 23, 59, 59, tzinfo=PACIFIC)
ZONED = '[deadline]\ntimezone = "America/Los_Angeles"\n'
COURSE = """\
# Sección 2
assignment = "chutes"
java_release = 17
seed = 4242

[points.chutes]
jumps = 20
no-input = 0.5

[deadline]
due = 2024-09-20 23:59:00
timezone = "America/Los_Angeles"
pick = "nearest"
percent_per_day = 10

[deadline.extensions]
"student-ñ\u201901" = 2024-09-23

[limits]
memory_mb = 256
"""
OWN_CHECKS = """\
from grader.api import Passed, criterion
@criterion("tidy", points=4)
def tidy(submission):
    "It is tidy."
    yield Passed("tidy")
file_checks = [tidy]
"""
SETTINGS = Settings(
    assignment="chutes",
    java_release=17,
    seed=4242,
    points={"chutes": {"jumps": 20, "no-input": 0.5}},
    limits=Limits(memory_mb=256),
    deadline=Deadline(
        DUE, PACIFIC.key, "nearest", {"student-ñ\u201901": DUE.replace(day=23)}, percent_per_day=10
    ),
)


@pytest.fixture
def load(tmp_path):
    def from_saved(content):
        path = tmp_path / "course.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_course(path)

    return from_saved


@pytest.fixture
def command(tmp_path):
    return partial(grader, "course", cwd=tmp_path)


@pytest.mark.parametrize(
    "saved",
    [
        COURSE,
        COURSE.encode("utf-8-sig"),
        COURSE.replace("\n", "\r\n").encode("utf-16"),
        COURSE.replace("\n", "\r\n").encode("cp1252"),
        COURSE.replace("\n", "\r"),
        COURSE.replace(" = ", "\xa0=\xa0"),
        re.sub('"(.*?)"', "\u201c\\1\u201d", COURSE),
        COURSE.replace("America/Los_Angeles", "america/los angeles").replace('chutes"', 'Chutes"'),
    ],
)
def test_same_settings_however_saved(load, saved):
    assert load(saved) == SETTINGS


@pytest.mark.parametrize(
    "due",
    [
        "2024-09-20",
        "2024-09-20T23:59:59",
        "2024-09-21T06:59:59Z",
        '"2024-09-20 23:59"',
        '"2024-09-20T23:59:59-07:00"',
        '"2024/9/20 11:59 PM"',
        '"9/20/2024 11:59pm"',
        '"20.09.2024"',
        '"20.09.2024 23.59"',
        '"20240920"',
        '"2024-09-21 09:59:59 GMT+3"',
        '"20-Sep-2024"',
        '"Friday, September 20th, 2024 at 11:59 p.m."',
        '"20 Sept 2024"',
    ],
)
def test_date_spellings(load, due):
    assert load(f"{ZONED}due = {due}").deadline.due == DUE


@pytest.mark.parametrize(("clock", "hour"), [("12:00 am", 0), ("12 pm", 12), ("5pm", 17)])
def test_twelve_hour_clock(load, clock, hour):
    due = load(f'{ZONED}due = "Sep 20, 2024 {clock}"').deadline.due
    assert due == datetime(2024, 9, 20, hour, tzinfo=PACIFIC)


def test_extension_follows_the_change_from_summer_time(load):
    deadline = load(f"{ZONED}due = 2024-11-01\nextensions.late = 2024-11-05").deadline
    assert deadline.extensions["late"] == datetime(2024, 11, 6, 7, 59, 59, tzinfo=timezone.utc)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("sead = 1", 'sead is not a setting. Did you mean "seed"?'),
        ("due = 2024-09-20", "due is not a setting. It belongs under [deadline]."),
        ("[limits]\nseed = 1", "limits.seed is not a setting. It belongs above the first"),
        ('assignment = "chute"', 'Did you mean "chutes"?'),
        ('language = "jav"', 'language cannot be "jav". Did you mean "java"?'),
        ("seed = true", "seed must be a number"),
        ("java_release = 1.8", "java_release must be a number from 8"),
        ("limits.steps = 1.5", "limits.steps must be a whole number"),
        ("limits = 3", "limits must be a table"),
        ("points.chutes.jump = 1", "points.chutes.jump is not a criterion of chutes. Did you mean"),
        ("points.chutes.jumps = -1", "points.chutes.jumps must be a number"),
        ("points.chutes.jumps = nan", "points.chutes.jumps must be a number"),
        ('points.chutes.jumps = "7,5"', 'not the text "7,5"'),
        ("points.jumps = 1", "as in [points.chutes]"),
        ('strict.chutes = ["zzz"]', 'strict.chutes has "zzz"'),
        ('strict.chutes = "zzz"', "strict.chutes must be a list"),
        ("deadline.due = 2024-09-20", "deadline.due has no time zone"),
        ('deadline.timezone = "America/Los_Angles"', 'Did you mean "America/Los_Angeles"?'),
        ('deadline.timezone = "EST"', "has no summer time"),
        ('deadline.pick = "closest"', "deadline.pick cannot be"),
        ("deadline.percent_per_day = 10", "needs deadline.due"),
        ("deadline.percent_flat = 0.1", "for 10%, write 10"),
        (ZONED + 'due = "01/02/2024"', "either number could be the month"),
        (ZONED + 'due = "9/20/24"', "four-digit year"),
        (ZONED + 'due = "2024-02-30"', "deadline.due cannot be"),
        (ZONED + 'due = "2024-09-20 23:59 PST"', "PST can mean several time zones"),
        (ZONED + 'due = "September 2024"', "lacks the day"),
        (ZONED + 'due = "Sep 20, 11:59 pm"', "four-digit year"),
        (ZONED + "due = 2024-09-20\ncutoff = 2024-09-02", "cutoff is before"),
        ("deadline.grace_minutes = 10", "needs deadline.due"),
        ("deadline.free_days = 3", "needs deadline.percent_per_day"),
        ('roster = "absent.csv"', "does not exist"),
        ("total = 10\nhuman.style.points = 10", "total must be at least 1 more"),
        ("handout.chutes.size = 2", "handout.chutes.size must be a number from"),
        ('handout.gamegrid.folder = "a"', "is not a parameter of this handout"),
        ('handout.chutes.names.Game = "Board"', "which the handout uses for another thing"),
        ('rubric.chutes.drop = ["builds"]', "no criterion that can be changed so"),
        ('rubric.chutes = { drop = ["win"], extra_credit = ["win"] }', "which is dropped"),
        ('words.won = ["x"]', 'Did you mean "win"?'),
        ("unplayable_percent = 0.7", "for 70%, write 70"),
        ('students_see_diffs = "yes"', "must be true or false"),
        ("version = 3", "Upgrade the grader"),
        (ZONED + "due = 23:59:00", "deadline.due must be a date"),
        (ZONED + "due = 9/20/2024", "due = 9/20/2024"),
        (ZONED + "due = 2024-09-20\nextensions.s = 2024-09-02", "extensions.s is before"),
        (ZONED + "extensions.s.01 = 2024-09-02", "around a name with a dot"),
        (ZONED + '[deadline.extensions]\npick = "nearest"', "It belongs under [deadline]"),
        ('assignment = "C:\\Users"', "Write a path with /"),
        ("seed = 1\nseed = 2", "may appear once"),
        ("{\\rtf1 seed = 1}", "Save it as plain text"),
        (b"seed = 1\0\0\0", "Save it as UTF-8"),
    ],
)
def test_message_names_the_cause(load, content, message):
    with pytest.raises(UserError) as raised:
        load(content)
    assert "course.toml" in str(raised.value)
    assert message in str(raised.value)


def test_dump_loads_back(load):
    strict = {
        name: tuple(sorted(assignments.load_assignment(name).readings)) for name in ["chutes"]
    }
    settings = replace(SETTINGS, strict=strict)
    loaded = load(dump_course(settings, for_students=False))
    assert (loaded, loaded.digest()) == (settings, settings.digest())


def test_starter_changes_nothing_until_edited_and_each_line_works(tmp_path, load):
    assert load(starter_course()) == Settings()
    assert not re.search(r"\{\w+\}", starter_course())
    for name in ("roster.csv", "late.csv", "project2-late-days.csv", "starter", "last-term.zip"):
        (tmp_path / name).touch()
    (tmp_path / "checks.py").write_text(OWN_CHECKS)
    edited = load(re.sub(r"(?m)^# ", "", starter_course()))
    totals = {name: sum(points.values()) for name, points in edited.points.items()}
    assert totals == dict.fromkeys(assignments.BUILT_IN, 100)
    assert edited.strict["chutes"]
    assert edited.deadline.extensions


def test_every_key_is_in_the_starter_and_in_the_manual():
    manual = (ROOT / "docs" / "course.md").read_text("utf-8")
    tables = (
        Settings,
        Deadline,
        Limits,
        Comparisons,
        HandoutChanges,
        RubricChanges,
        HumanCriterion,
    )
    for key in (field.name for table in tables for field in fields(table) if field.compare):
        assert re.search(rf"\b{key}( =|\.|\])", starter_course()), key
        assert re.search(rf"\| `([\w<>]+\.)*{key}[`.]", manual), key


def test_the_keys_that_vary_an_assignment(tmp_path, load):
    (tmp_path / "starter").mkdir()
    (tmp_path / "checks.py").write_text(OWN_CHECKS)
    settings = load("""
        version = 2
        step = 1
        unplayable_percent = 60
        students_see_diffs = true
        handout.chutes = { folder = "project4", size = 50, names = { Game = "Main" } }
        rubric.chutes = { drop = ["no-input"], extra_credit = ["tidy"], checks = "checks.py" }
        words.win = ["voitit"]
        similarity = { starter = "starter", earlier = ["starter"] }
    """)
    starter, checks = (str((tmp_path / name).resolve()) for name in ("starter", "checks.py"))
    assert settings == Settings(
        step=1,
        unplayable_percent=60,
        students_see_diffs=True,
        handout={"chutes": HandoutChanges("project4", 50, {"Game": "Main"})},
        rubric={"chutes": RubricChanges(("no-input",), ("tidy",), checks)},
        words={"win": ("voitit",)},
        similarity=Comparisons((starter,), (starter,)),
    )
    copy = load(dump_course(settings, for_students=True))
    assert copy == replace(settings, similarity=Comparisons())


@pytest.mark.parametrize("name", assignments.BUILT_IN)
@pytest.mark.parametrize(("total", "human"), [(50, 0), (7, 0), (33.5, 10)])
def test_the_criteria_add_up_to_the_total_also_in_the_students_copy(load, name, total, human):
    settings = load(f"total = {total}\n" + f"human.style.points = {human}" * bool(human))
    copy = load(dump_course(settings, for_students=True))
    criteria = as_set_by(settings, assignments.load_assignment(name)).criteria
    assert sum(each.points for each in criteria) == pytest.approx(total - human)
    assert settings.step == pytest.approx((total - human) / 200)
    assert copy.digest() == settings.digest()


def test_init_never_overwrites(tmp_path, command):
    command("init")
    assert load_course(tmp_path / "course.toml") == Settings()
    (tmp_path / "course.toml").write_text("seed = 1")
    assert "already exists" in command("init", status=2).stderr
    assert (tmp_path / "course.toml").read_text() == "seed = 1"


def test_handout_keeps_all_but_extensions_and_seed(tmp_path, load, command):
    load(COURSE)
    command("handout", "course.toml")
    assert load_course(tmp_path / "course-students.toml") == replace(
        SETTINGS, seed=Settings().seed, deadline=replace(SETTINGS.deadline, extensions={})
    )


def test_handout_overwrites_only_an_earlier_handout(tmp_path, load, command):
    load(COURSE)
    command("handout", "course.toml")
    load("java_release = 11")
    command("handout", "course.toml")
    assert load_course(tmp_path / "course-students.toml") == Settings(java_release=11)
    (tmp_path / "other.toml").write_text("seed = 1")
    for name in ("course.toml", "other.toml"):
        before = (tmp_path / name).read_bytes()
        assert name in command("handout", "course.toml", "--out", name, status=2).stderr
        assert (tmp_path / name).read_bytes() == before


def test_own_assignment_is_relative_to_the_file(tmp_path, load, command):
    folder = tmp_path / "own"
    folder.mkdir()
    (folder / "assignment.py").write_text(
        "from dataclasses import replace\n"
        "from grader.assignments import load_assignment\n"
        "assignment = replace(load_assignment('chutes'), name='snakes')\n"
    )
    settings = load('assignment = "own"\npoints.snakes.jumps = 1')
    assert settings == Settings(str(folder.resolve()), points={"snakes": {"jumps": 1}})
    command("handout", "course.toml")
    assert 'assignment = "./own"' in (tmp_path / "course-students.toml").read_text()
