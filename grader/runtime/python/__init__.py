"""Python submissions: outlined and hooked here, then run by `host` in the sandbox."""

from grader.runtime.python.language import PythonLanguage

__all__ = ["PythonLanguage"]
