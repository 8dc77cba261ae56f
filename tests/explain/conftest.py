import pytest

from grader.grading import Grader
from grader.settings import Settings


@pytest.fixture(scope="package")
def grader():
    with Grader(Settings()) as warm:
        yield warm
