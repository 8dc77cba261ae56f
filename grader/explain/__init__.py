"""Tries small changes on a copy of a program, to repair it or to prove the cause of a fault."""

from grader.explain.case import Case
from grader.explain.proposals import propose_compile_repair

__all__ = ["Case", "propose_compile_repair"]
