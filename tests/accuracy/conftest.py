from contextlib import ExitStack
from functools import cache

import pytest

from grader.grading import Grader
from grader.settings import Settings


@pytest.fixture(scope="session")
def grader_for():
    """Keeps one warm compiler for each kind of settings."""
    with ExitStack() as graders:
        yield cache(lambda **chosen: graders.enter_context(Grader(Settings(**chosen))))
