"""The Java runtime: a warm compiler that hooks a copy of the sources, and a host that runs it."""

from grader.runtime.java.language import JavaLanguage

__all__ = ["JavaLanguage"]
