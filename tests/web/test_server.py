import os
import shutil
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest

from tests.batch.test_interruption import eventually
from tests.command import GRADER, grader
from tests.samples import ROOT
from tests.web.servers import Server

BONUS = {"student": "no-readme-1", "points": "2", "reason": "Tidy."}


def test_answers_only_its_own_page_on_this_machine(server):
    sockets = psutil.Process(server.process.pid).net_connections()
    assert {each.laddr.ip for each in sockets} == {"127.0.0.1"}
    for path in ("/", "/post", "/student/no-readme-1", "/feedback/no-readme-1.html"):
        assert server.ask(path)[0] == 200
        assert server.ask(path, query="")[0] == 403
    for wrong in (
        {"query": "token=%C3%A9"},
        {"headers": {"Host": "course.example"}},
        {"headers": {"Origin": "http://course.example"}},
        {"headers": {"Origin": "null"}},
    ):
        assert server.ask("/decide/bonus", BONUS, **wrong)[0] == 403
    assert server.ask("/decide/bonus")[0] == 405
    assert "Nothing has been decided" in server.ask("/history")[1]


def test_bad_input_is_refused_with_its_cause(server):
    for kind, changed, cause in (
        ("bonus", {"points": "nan"}, "Give a number for the points."),
        ("bonus", {"reason": " "}, "Give a reason."),
        ("bonus", {"student": "no-readme-9"}, "Nobody is no-readme-9."),
        ("points", {"criterion": "dice", "points": "900"}, "must be from 0 to"),
        ("comment", {"text": "Why?", "path": "Game.java", "line": "9000"}, "has lines 1 to"),
        ("withdraw", {"withdraw": "gone"}, "taken back since"),
        ("bonus", {"hand_in_seen": "another"}, "Another hand-in counts now."),
    ):
        status, text = server.ask(f"/decide/{kind}", BONUS | changed)
        assert (status, cause in text) == (400, True), text
    assert "Nothing has been decided" in server.ask("/history")[1]


def test_a_decision_survives_a_kill_and_reaches_the_feedback(server):
    server.decide("bonus", **BONUS)
    server.process.kill()
    server.process.wait()
    assert Server.start(server.out).stop() == 0
    assert "Tidy." in server.feedback("no-readme-1")


def test_tabs_and_a_command_at_once_lose_nothing(server):
    command = ("override", "points", "no-readme-1", "dice", "1", "--reason", "By command.")
    with ThreadPoolExecutor(4) as pool:
        jobs = [pool.submit(grader, *command, "--by", "ta-1", "--out", str(server.out))]
        jobs += [
            pool.submit(server.decide, "comment", student="no-readme-1", text=f"Tab {n}")
            for n in range(12)
        ]
        for job in jobs:
            job.result()
    assert "By command." in server.ask("/student/no-readme-1")[1]
    server.stop()
    assert len(server.report("no-readme-1")["comments"]) == 12
    assert "By command." in server.feedback("no-readme-1")


def test_names_a_busy_port_and_a_wrong_folder(course, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = str(busy.getsockname()[1])
        done = grader("review", "--port", port, "--no-browser", status=2, cwd=course)
    assert f"Cannot listen on port {port}" in done.stderr
    assert "not a results folder" in grader("review", status=2, cwd=tmp_path).stderr


@pytest.mark.parametrize(("release", "score"), [("0.1.0", 104.5), ("0.2.0", 52)])
def test_every_view_opens_on_the_results_of_each_release(tmp_path, release, score):
    out = shutil.copytree(ROOT / "tests/released" / release / "results", tmp_path / "results")
    views = (
        "",
        "post",
        "summary",
        "faults",
        "wordings",
        "students",
        "marking",
        "team",
        "history",
        "similar",
    )
    students = [path.stem for path in out.glob("reports/*.json")]
    with Server.start(out) as server:
        for path in (*(f"/{e}" for e in views), *(f"/student/{e}" for e in students)):
            assert server.ask(path)[0] == 200, path
        server.decide("comment", student="student-01", text="Well done.")
    assert server.report("student-01")["score"] == score
    assert "Well done." in server.feedback("student-01")


def test_keys_accepting_items_and_shares_are_saved_as_the_commands_save_them(server):
    server.decide("keys", student="no-readme-1", entry="Game", **{"key:1": "Go", "typed:1": "g"})
    assert "→ <strong>3 " in server.ask("/preview/accept", {"student": "no-semicolon"})[1]
    server.decide("accept", student="no-semicolon", reason="")
    server.decide("share", ta="ta-2", student=["no-readme-2", "no-semicolon"])
    for label in ("Long lines", "Tabs"):
        server.decide("item", criterion="style", label=label, points="-1")
        server.decide("give", student="no-semicolon", criterion="style", item=label, given="yes")
    server.decide("remove-item", criterion="style", item="Tabs")
    server.stop()
    guidance, accepted = server.report("no-readme-1")["guidance"], server.report("no-semicolon")
    assert (guidance["entry"], guidance["keys"]) == ("Game", {"go": "g"})
    assert (accepted["score"], accepted["pending"], accepted["share"]) == (3 + 4, 0, "ta-2")


def test_a_refusal_without_the_script_gives_back_what_was_typed(server):
    status, page = server.ask("/decide/bonus", {**BONUS, "points": "900", "note": "Keep <this>."})
    assert (status, "Not saved." in page, "Keep &lt;this&gt;." in page) == (400, True, True)


def test_the_browser_is_not_given_the_token_on_its_command_line(course, tmp_path):
    (opener := tmp_path / "xdg-open").write_text(f'#!/bin/sh\necho "$@" > {tmp_path}/said\n')
    opener.chmod(0o755)
    out = shutil.copytree(course / "results", tmp_path / "results")
    environment = {**os.environ, "PATH": f"{tmp_path}:{os.environ['PATH']}"}
    words = [*GRADER, "review", "--no-explain", "--out", out]
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True, env=environment) as process:
        try:
            address = process.stdout.readline().strip()
            said = eventually(lambda: "".join(each.read_text() for each in tmp_path.glob("said")))
            file = Path(said.strip().removeprefix("file://"))
            assert "token" not in said and address in file.read_text()
            assert file.parent.stat().st_mode & 0o077 == 0
        finally:
            process.terminate()
