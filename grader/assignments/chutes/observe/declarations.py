"""What is handed in, and what it declares."""

import re
from pathlib import PurePosixPath, PureWindowsPath

from grader.api import Class, Field, Main, Read, Result, Work
from grader.assignments.chutes.observe.game import Game
from grader.assignments.chutes.observe.parts import FILE_NAME


def source_folders(work: Work) -> list[PurePosixPath]:
    names = "|".join(re.escape(work.handout.name(each)) for each in ("Board", "Game"))
    paths = [PurePosixPath(work.folder, path) for path in work.files]
    return [path.parent for path in [p for p in paths if re.match(names, p.name, re.I)] or paths]


def has_readme(work: Work) -> bool:
    return any(re.match(r"read[ _-]?me", PurePosixPath(path).name, re.I) for path in work.files)


def size_fields(game: Game) -> list[Field]:
    named = [each for each in game.parts.owner.fields if "size" in each.name.lower()]
    return game.parts.size_fields or named


def text_array(game: Game) -> Field | None:
    return next((f for f in game.parts.owner.fields if _is_array(game, f, str, "String")), None)


def jump_array(game: Game) -> Field | None:
    arrays = [f for f in game.parts.owner.fields if _is_array(game, f, int, "")]
    return next((each for each in arrays if each != text_array(game)), None)


def shows_its_arrays(game: Game) -> bool:
    """Without declared types, only a board that was made can show them."""
    return not game.has_no_board or any(each.type for each in game.parts.owner.fields)


def _is_array(game: Game, member: Field, item: type, element: str) -> bool:
    if member.type is not None:
        return member.type.endswith("[]") and member.type.startswith(element)
    made = next((each.value for each in game.file.run.trace.all(Result)), None)
    value = made.get(member.name) if isinstance(made, dict) else None
    while isinstance(value, list) and value and isinstance(value[0], list):
        value = value[0]
    return isinstance(value, list) and all(isinstance(each, item | None) for each in value)


def makes_a_board(game: Game, runner: Class | None) -> bool:
    """`Game` may leave that to other code, so long as its main gets a game going."""
    launch, makers = game.driver.launch, game.attempt.program.outline.classes
    started = [step.owner for step in launch.console.steps if type(step) is Main] if launch else []
    if runner and not (runner.name in started and game.survey and game.survey.moves):
        makers = (runner,)
    return any(game.parts.owner.handout_name in each.creates for each in makers)


def missing_file(game: Game) -> str | None:
    """The name of the board file that `main` asks for, if it was not handed in."""
    name = game.driver.launch.file_name if game.driver.launch else None
    was_typed = game.survey and game.survey.run.trace.all(Read)
    handed_in = {PureWindowsPath(path).name.lower() for path in game.attempt.program.files}
    return name if name and name.lower() not in {FILE_NAME, *handed_in} and not was_typed else None
