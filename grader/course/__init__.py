"""The course file: one TOML file that holds a course's `Settings`."""

from grader.course.dump import dump_course, starter_course
from grader.course.load import load_course

__all__ = ["dump_course", "load_course", "starter_course"]
