import shutil
import socket
from concurrent.futures import ThreadPoolExecutor

import psutil

from tests.command import grader
from tests.review.conftest import ROOT, Server

BONUS = {"student": "no-readme-1", "points": "2", "reason": "Tidy."}


def test_answers_only_its_own_page_on_this_machine(server):
    sockets = psutil.Process(server.process.pid).net_connections()
    assert {each.laddr.ip for each in sockets} == {"127.0.0.1"}
    for path in ("/", "/news", "/student/no-readme-1", "/page/no-readme-1.js"):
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
    assert "Nothing has been decided" in server.ask("/view/history")[1]


def test_bad_input_is_refused_with_its_cause(server):
    for kind, changed, cause in (
        ("bonus", {"points": "nan"}, "Give a number for the points."),
        ("bonus", {"reason": " "}, "Give a reason."),
        ("bonus", {"student": "no-readme-9"}, "Nobody is no-readme-9."),
        ("points", {"criterion": "dice", "points": "900"}, "must be from 0 to"),
        ("comment", {"text": "Why?", "path": "Game.java", "line": "9000"}, "has lines 1 to"),
        ("withdraw", {"withdraw": "gone"}, "taken back since"),
        ("wordings", {}, "nothing to save"),
    ):
        status, text = server.ask(f"/decide/{kind}", BONUS | changed)
        assert (status, cause in text) == (400, True), text
    assert "Nothing has been decided" in server.ask("/view/history")[1]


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


def test_every_view_opens_on_the_results_of_the_first_release(tmp_path):
    out = shutil.copytree(ROOT / "tests/released/0.1.0/results", tmp_path / "results")
    views = ("overview", "faults", "wordings", "students", "marking", "team", "history", "similar")
    students = [path.stem for path in out.glob("reports/*.json")]
    with Server.start(out) as server:
        for path in (*(f"/view/{e}" for e in views), *(f"/student/{e}" for e in students)):
            assert server.ask(path)[0] == 200, path
        server.decide("comment", student="student-01", text="Well done.")
    assert server.report("student-01")["score"] == 104.5
    assert "Well done." in server.feedback("student-01")


def test_keys_accepting_items_and_shares_are_saved_as_the_commands_save_them(server):
    server.decide("keys", student="no-readme-1", entry="Game", key=["Go", ""], typed=["g", ""])
    assert "→ <strong>3 " in server.ask("/preview/accept-all", {"reason": ""})[1]
    server.decide("accept-all", reason="")
    server.decide("share", ta="ta-2", student=["no-readme-2", "no-semicolon"])
    for label in ("Long lines", "Tabs"):
        server.decide("item", criterion="style", label=label, points="-1")
        server.decide("toggle", student="no-semicolon", criterion="style", item=label)
    server.decide("remove-item", criterion="style", item="Tabs")
    server.stop()
    guidance, accepted = server.report("no-readme-1")["guidance"], server.report("no-semicolon")
    assert (guidance["entry"], guidance["keys"]) == ("Game", {"go": "g"})
    assert (accepted["score"], accepted["pending"], accepted["share"]) == (3 + 4, 0, "ta-2")
