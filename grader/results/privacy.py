"""Keeps other accounts out of a results folder, but for a group that the course names."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from grader import files
from grader.errors import UserError
from grader.results.folder import OWN_ENTRIES, ResultsFolder


def restrict(folder: ResultsFolder, group: str | None) -> None:
    """A folder that also holds other things, such as `--out .`, keeps its own mode."""
    folder.path.mkdir(files.PRIVATE_FOLDER, parents=True, exist_ok=True)
    entries = list(folder.path.iterdir())
    own = [each for each in entries if each.name in OWN_ENTRIES]
    if group:
        _share(folder.path, own, group)
    elif len(own) == len(entries):
        own.append(folder.path)
    for path in [] if group else own:
        _set_mode(path, files.PRIVATE_FOLDER, files.PRIVATE_FILE)


def _share(top: Path, own: list[Path], group: str) -> None:
    try:
        if top.group() != group:
            shutil.chown(top, group=group)
    except (LookupError, OSError, NotImplementedError) as problem:
        raise UserError(
            f"Cannot share {top} with the group {group}: {problem}. "
            "results_group must name a group of this machine that you are in."
        ) from problem
    wanted = top.stat().st_gid
    for path in (top, *own, *(inner for each in own for inner in each.rglob("*"))):
        with suppress(OSError):  # A colleague's files are the group's already.
            os.chown(path, -1, wanted, follow_symlinks=False)
        _set_mode(path, files.SHARED_FOLDER, files.SHARED_FILE)


def _set_mode(path: Path, of_folder: int, of_file: int) -> None:
    with suppress(PermissionError):  # Some drives have one mode for everything.
        if not path.is_symlink():
            path.chmod(of_folder if path.is_dir() else of_file)
