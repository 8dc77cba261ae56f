import os
import time
from contextlib import contextmanager
from functools import partial

import pytest

from grader.errors import UserError
from grader.results.batch.pool import Failure, run_tasks


@contextmanager
def open_moody_worker(folder):
    def do(task):
        if task == "dies once" and not (folder / "died").exists():
            (folder / "died").touch()
            os._exit(9)
        if task == "dies":
            os._exit(9)
        if task == "raises":
            raise ValueError("odd")
        if task == "no JDK":
            raise UserError(task)
        if task == "hangs":
            time.sleep(600)
        return task.upper()

    try:
        yield do
    finally:
        (folder / "tidied").touch()


def test_trouble_costs_only_its_own_task(tmp_path):
    tasks = ["a", "dies", "b", "dies once", "raises", "c"]
    assert dict(run_tasks(partial(open_moody_worker, tmp_path), tasks, 2, 600)) == {
        **{task: task.upper() for task in tasks},
        "dies": Failure("The grading process died twice (status 9)."),
        "raises": Failure("ValueError: odd"),
    }


def test_a_hung_worker_is_given_up(tmp_path):
    assert list(run_tasks(partial(open_moody_worker, tmp_path), ["hangs"], 1, 0.5)) == [
        ("hangs", Failure("Grading did not finish within 0.5 seconds."))
    ]


def test_a_set_up_problem_ends_the_run_tidily(tmp_path):
    with pytest.raises(UserError, match="no JDK"):
        list(run_tasks(partial(open_moody_worker, tmp_path), ["no JDK", "hangs"], 1, 600))
    assert (tmp_path / "tidied").exists() or os.name == "nt"
