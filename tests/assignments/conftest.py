from tests.accuracy.conftest import grader_for

__all__ = ["grader_for"]
