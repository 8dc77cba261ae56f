"""From a download and a course's tables to the class as it is graded, without grading it."""

from pathlib import Path

import pytest

from grader.course import load_course
from grader.errors import UserError
from grader.export.late_days import after_spending
from grader.results.lateness import assess
from grader.submissions.roster import Records
from tests.intake.packing import write

ROSTER = 'roster = "roster.csv"\n'
DEADLINE = """\
[deadline]
due = 2025-11-01 20:00:00
timezone = "America/New_York"
percent_per_day = 10
times = "late.csv"
"""


class Opened:
    def __init__(self, folder: Path, uploads, course: str, **tables: str) -> None:
        codes = uploads if isinstance(uploads, dict) else dict.fromkeys(uploads, "class A {}")
        names = {name: name if name.endswith(".java") else f"{name}/A.java" for name in codes}
        write(folder / "class", {names[name]: code.encode() for name, code in codes.items()})
        write(folder, {f"{name}.csv": text.encode() for name, text in tables.items()})
        (folder / "course.toml").write_text(course)
        self.settings = load_course(folder / "course.toml")
        self.records = Records(self.settings)
        with self.records.open_class(folder / "class", folder / "results") as cohort:
            self.works = {entry.student: entry.header for entry in cohort.entries}
            self.said = "\n".join(cohort.notices)

    @property
    def members(self):
        return {who: [each.name for each in work.members] for who, work in self.works.items()}

    @property
    def held(self):
        return {who: work.questions[0].kind for who, work in self.works.items() if work.questions}

    @property
    def late(self):
        deadline, free_days = self.settings.deadline, self.accounts.available()
        late = {who: assess(deadline, e, free_days.get(who, 0)) for who, e in self.works.items()}
        return {who: each for who, each in late.items() if each}

    @property
    def accounts(self):
        return self.records.accounts([*self.works.values()])[0]

    @property
    def left(self):
        """The table of free days, as `grader export late-days` writes it."""
        used = [self.late.get(each.work, {}).get("free_days", 0) for each in self.accounts.accounts]
        return after_spending(self.accounts.table(), used)

    @property
    def percents(self):
        return {who: each["percent"] for who, each in self.late.items()}


def canvas(*numbers, late=()):
    return [f"student0{n}{'_LATE' * (n in late)}_10{n}_900{n}_A.java" for n in numbers]


@pytest.mark.parametrize(
    ("uploads", "column"),
    [
        (["ONE", "two"], "Folder\nA One,one\nB Two,Two"),
        (["p3-a-1", "p3-1"], "GitHub username\nB Two,a-1\nA One,1"),
        (["anon_aB1_9001_A.java", "anon_cD2_9002_A.java"], "Anonymous ID\nA One,aB1\nB Two,cD2"),
        (["one_a", "two-b"], "Email\nA One,x@example.edu\nB Two,y@example.edu"),
        (["a1", "b2"], "Campus ID,Paid,Group ID\nA One,a1,b2,b2\nB Two,b2,b2,a1"),
        (canvas(1, 2), "ID,SIS User ID\nA One,101,102\nB Two,102,7"),
    ],
)
def test_links_work_to_people(tmp_path, uploads, column):
    opened = Opened(tmp_path, uploads, ROSTER, roster=f"Name,{column}\nC Three\n")
    assert [work.name for work in opened.works.values()] == ["A One", "B Two"]
    assert opened.said == "In roster.csv, but handed in nothing that is known: C Three (line 4)."


def test_reads_a_canvas_gradebook(tmp_path):
    roster = (
        "LastName,FirstName,ID,Section,Quiz ID (5)\n    Points Possible,,,,10\n"
        "01,Student,101,Lab A,102\n02,Student,102,Lab B,101\n"
    )
    opened = Opened(tmp_path, canvas(1, 2, 3), ROSTER, roster=roster)
    known = [(work.name, work.section) for work in opened.works.values()]
    assert known == [("Student 01", "Lab A"), ("Student 02", "Lab B"), ("student03", None)]
    assert opened.said == "Not in roster.csv: student03_103."


@pytest.mark.parametrize(
    ("uploads", "roster", "held"),
    [
        (["a-one", "b"], "Name,ID\nA One,1\nA One,2", ["a-one"]),
        (["a", "b"], "Name,Username,GitHub\nA One,a,b", ["a", "b"]),
        (canvas(1, 2), "Name,ID\nStudent 01,102\nStudent 02,9", ["student01_101", "student02_102"]),
    ],
)
def test_never_chooses_between_two(tmp_path, uploads, roster, held):
    opened = Opened(tmp_path, uploads, ROSTER, roster=roster)
    assert opened.held == dict.fromkeys(held, "identity")
    assert not any(opened.members.values())


def test_a_moodle_groups_number_is_no_participants(tmp_path):
    roster = "Identifier,Full name,Group\nParticipant 11,S 01,Team A\nParticipant 13,S 03,Team B"
    uploads = ["Team A_13_assignsubmission_file", "Team Z_11_assignsubmission_file"]
    opened = Opened(tmp_path, uploads, ROSTER, roster=roster)
    assert opened.members == {"team-a_13": ["S 01"], "team-z_11": []}


TEAMS = "Name,ID,Team\nS 01,101,Red\nS 02,102,red\nS 03,103,Red\nS 04,104,-\n"


def test_a_teams_copies_are_graded_once_and_the_earliest_counts(tmp_path):
    opened = Opened(tmp_path, canvas(1, 2, 4, late=[1]), ROSTER, roster=TEAMS)
    assert opened.members == {"student02_102": ["S 01", "S 02", "S 03"], "student04_104": ["S 04"]}
    team = opened.works["student02_102"]
    assert (team.name, team.late) == ("Red", False)
    assert [each.own_id for each in team.members] == ["101", "102", None]


def test_a_team_with_different_work_waits_for_a_person(tmp_path):
    uploads = dict(zip(canvas(1, 2), ["class A {}", "class A { int x; }"], strict=True))
    opened = Opened(tmp_path, uploads, ROSTER, roster=TEAMS)
    assert opened.members == {"student01_101": ["S 01"], "student02_102": ["S 02"]}
    assert set(opened.held) == set(opened.members)


@pytest.mark.parametrize(
    ("column", "cell", "percent"),
    [
        ("Submitted at", "2025-11-01 20:10", None),
        ("Submitted at", "2025-11-01 20:11", 10),
        ("Submitted at", '"Sunday, 2 November 2025, 7:30 PM"', 10),
        ("Submitted at", "2025-11-03T01:11:00Z", 20),
        ("Submitted at", "2025-11-04 20:11", 100),
        ("Days late", "0", None),
        ("Days late", '"1,5"', 20),
        ("Days late", "3", 30),
        ("Days late", "4", 100),
    ],
)
def test_grace_days_and_cutoff(tmp_path, column, cell, percent):
    course = DEADLINE + "grace_minutes = 10\ncutoff = 2025-11-04 20:00:00\n"
    opened = Opened(tmp_path, canvas(1, 2, late=[1]), course, late=f"ID,{column}\n101,{cell}\n")
    assert opened.percents.get("student01_101") == percent
    assert opened.works["student01_101"].late == bool(percent)


def test_a_members_extension_covers_the_team_also_past_the_cutoff(tmp_path):
    course = ROSTER + DEADLINE + 'cutoff = 2025-11-02\nextensions."S 03" = 2025-11-05 20:00:00\n'
    late = "Name,Days late\nS 01,4\nS 04,4\n"
    opened = Opened(tmp_path, canvas(1, 4), course, roster=TEAMS, late=late)
    assert opened.percents == {"student04_104": 100}
    assert "extension" not in opened.said


def test_unknown_lateness_waits_for_a_person(tmp_path):
    late = "Student,Days late\n102,1\n102,2\nstudent03_103,1\nStudent 09,1\n"
    opened = Opened(tmp_path, canvas(1, 2, 3, 4, late=[1]), DEADLINE, late=late)
    assert opened.held == {"student01_101": "late", "student02_102": "late"}
    assert opened.percents == {"student03_103": 10}
    assert "matching no submission: Student 09 (line 5)." in opened.said


def test_one_plain_date_shows_the_order_of_all(tmp_path):
    late = "ID,Submitted\n101,02/11/2025 10:00\n"
    with pytest.raises(UserError, match=r"line 2: .* either number could be the month"):
        Opened(tmp_path / "a", canvas(1, 2), DEADLINE, late=late)
    opened = Opened(tmp_path / "b", canvas(1, 2), DEADLINE, late=late + "102,31/10/2025 10:00")
    assert opened.percents == {"student01_101": 10}


def test_a_date_alone_cannot_tell_an_evening_deadline(tmp_path):
    with pytest.raises(UserError, match="no time of day"):
        Opened(tmp_path, canvas(1, 2), DEADLINE, late="ID,Submitted\n101,2025-11-01\n")


def test_free_days_are_spent_and_carried_over(tmp_path):
    opened = Opened(
        tmp_path,
        canvas(1, 4),
        ROSTER + DEADLINE + 'free_days = 3\nbalances = "before.csv"\n',
        roster=TEAMS,
        late="ID,Days late\n101,2\n104,2\n",
        before="Name,ID,Free days left\nS 01,101,2\nS 02,102,1\nS 03,103,3\nS 05,105,2\n",
    )
    assert opened.percents == {"student01_101": 10, "student04_104": 0}
    assert "using 1 free late day of 1" in opened.late["student01_101"]["reason"]
    left = {row[0]: row[-1] for row in opened.left[1:]}
    assert left == {"S 01": "1", "S 02": "0", "S 03": "2", "S 04": "1", "S 05": "2"}


def test_a_teammates_late_copy_does_not_make_the_team_late(tmp_path):
    uploads, late = canvas(1, 2, 4, late=[1]), "ID,Days late\n101,2\n"
    opened = Opened(tmp_path, uploads, ROSTER + DEADLINE, roster=TEAMS, late=late)
    assert opened.members["student02_102"] == ["S 01", "S 02", "S 03"]
    assert (opened.percents, opened.held) == ({}, {})


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (canvas(1, 2), canvas(1, 2)),
        # Moodle numbers its participants afresh for each assignment.
        (
            ["Student 01_11_assignsubmission_file", "Student 02_12_assignsubmission_file"],
            ["Student 01_22_assignsubmission_file", "Student 02_21_assignsubmission_file"],
        ),
    ],
)
def test_the_next_assignment_starts_from_what_is_left(tmp_path, first, second):
    course, late = DEADLINE + "free_days = 3\n", "Name,Days late\nStudent 01,2\n"
    opened = Opened(tmp_path / "first", first, course, late=late)
    left = "\n".join(map(",".join, opened.left))
    course += 'balances = "left.csv"\n'
    opened = Opened(tmp_path / "second", second, course, late=late, left=left)
    assert [*opened.accounts.available().values()] == [1, 3]
    assert [*opened.percents.values()] == [10]


@pytest.mark.parametrize("label", ["No group", "0", "solo", "Individual", "(none)", "TBD"])
def test_a_word_for_no_team_is_no_team(tmp_path, label):
    roster = f"Name,ID,Team\nS 01,101,{label}\nS 02,102,{label}\n"
    opened = Opened(tmp_path, canvas(1, 3), ROSTER, roster=roster)
    assert (opened.members["student01_101"], opened.held) == (["S 01"], {})


def test_each_section_may_have_a_team_1(tmp_path):
    roster = "Name,ID,Section,Team\nS 01,101,A,1\nS 02,102,A,1\nS 03,103,B,1\nS 04,104,B,1\n"
    both = Opened(tmp_path / "both", canvas(1, 3), ROSTER, roster=roster)
    assert [*both.members.values()] == [["S 01", "S 02"], ["S 03", "S 04"]] and not both.held
    one = Opened(tmp_path / "one", canvas(1, 5), ROSTER, roster=roster)
    assert one.members["student01_101"] == ["S 01", "S 02"]
    assert one.held == {"student01_101": "identity"}


def test_a_label_that_far_too_many_have_is_in_doubt(tmp_path):
    teams = ["keine"] * 5 + ["Red", "Red", "Blue", "Blue"]
    rows = "".join(f"S 0{n},10{n},{team}\n" for n, team in enumerate(teams, 1))
    opened = Opened(tmp_path, canvas(1, 6), ROSTER, roster=f"Name,ID,Team\n{rows}")
    assert [*opened.members.values()] == [["S 01"], ["S 06", "S 07"]]
    assert opened.held == {"student01_101": "identity"}


def test_teams_whose_numbers_only_look_alike_are_two(tmp_path):
    roster = "Name,ID,Team\nS 01,101,Team 1-1\nS 02,102,Team 11\n"
    assert Opened(tmp_path, canvas(1, 3), ROSTER, roster=roster).members["student01_101"] == [
        "S 01"
    ]


def test_a_row_with_ones_id_and_anothers_name_is_nobodys(tmp_path):
    opened = Opened(tmp_path / "a", canvas(1, 2), ROSTER, roster="Name,ID\nStudent 02,101\n")
    assert set(opened.held) == {"student01_101", "student02_102"}
    opened = Opened(
        tmp_path / "b", canvas(1, 2), DEADLINE, late="Name,ID,Days late\nStudent 02,101,3"
    )
    assert set(opened.held.values()) == {"late"} and not opened.percents


@pytest.mark.parametrize(
    ("uploads", "roster"),
    [
        (
            ["s01", "s02"],
            "OrgDefinedId,Username,Last Name,First Name,End-of-Line Indicator\n"
            "#71,#s01,One,A,#\n#72,#s02,Two,B,#\n",
        ),
        (["71", "72"], "OrgDefinedId,Username,Last Name,First Name\n#71,#a,One,A\n#72,#b,Two,B\n"),
        (
            ["p3-ace", "p3-bee"],
            "identifier,github_username,github_id,name\nA One,ace,5,xX_Ace_Xx\nB Two,bee,6,\n",
        ),
    ],
)
def test_reads_brightspace_and_github_classroom(tmp_path, uploads, roster):
    opened = Opened(tmp_path, uploads, ROSTER, roster=roster)
    assert [work.name for work in opened.works.values()] == ["A One", "B Two"]


def test_classrooms_grades_file_gives_times(tmp_path):
    late = (
        "assignment_name,github_username,roster_identifier,student_repository_name,"
        "submission_timestamp,points_awarded\n"
        "p3,ace,s01,p3-ace,2025-11-01 20:00:00 UTC,0\np3,bee,s02,p3-bee,2025-11-02 00:30:00 UTC,0\n"
    )
    assert Opened(tmp_path, ["p3-ace", "p3-bee"], DEADLINE, late=late).percents == {"p3-bee": 10}


def test_moodles_extensions_and_own_due_dates_count(tmp_path):
    due, later = "Saturday, 1 November 2025, 8:00 PM", "Tuesday, 4 November 2025, 11:59 PM"
    rows = [
        (f"Submitted for grading - Extension granted until: {later}", due),
        ("Submitted for grading", later),
        ("Submitted for grading - 3 days late", due),
    ]
    late = "Identifier,Full name,Status,Due date,Last modified (submission)\n" + "".join(
        f'Participant 1{n},S 0{n},"{status}","{own}","Tuesday, 4 November 2025, 7:00 PM"\n'
        for n, (status, own) in enumerate(rows, 1)
    )
    uploads = [f"S 0{n}_1{n}_assignsubmission_file" for n in (1, 2, 3)]
    assert Opened(tmp_path, uploads, DEADLINE, late=late).percents == {"s-03_13": 30}


@pytest.mark.parametrize(("days", "held"), [(2, {"student-03": "late"}), (0, {})])
def test_a_late_row_for_nobody_holds_the_one_student_without_a_row(tmp_path, days, held):
    late = f"Student,Days late\nstudent-01,0\nstudent-02,0\nstudnet-03,{days}\n"
    opened = Opened(tmp_path, ["student-01", "student-02", "student-03"], DEADLINE, late=late)
    assert opened.held == held
