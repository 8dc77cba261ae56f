"""Makes the command of a kind of decision from its declaration."""

import inspect
from typing import Any

import click

from grader.cli.override.decision import alone_option, decision, explained
from grader.decisions.decision import Decision
from grader.decisions.inputs import Input, inputs_of
from grader.results.changes import Change, decision_from
from grader.results.standing import Results


def command_for(kind: type[Decision]) -> click.Command:
    def make(results: Results, alone: bool = False, **fields: Any) -> Change:
        return Change([decision_from(results, kind, fields, alone)])

    function = decision(make)
    if kind.has_words:
        function = explained(kind.needs_reason)(function)
    if kind.is_personal:
        function = alone_option(function)
    inputs = inputs_of(kind)
    arguments = [_argument(inputs[name]) for name in kind.arguments]
    options = [
        _option(each) for name, each in inputs.items() if each.title and name not in kind.arguments
    ]
    return click.command(
        kind.kind(),
        help=inspect.cleandoc(kind.__doc__ or ""),
        params=[*arguments, *options],
        context_settings={
            "ignore_unknown_options": any(each.least < 0 for each in inputs.values())
        },
    )(function)


def _type(field: Input) -> Any:
    return click.Choice(field.choices, case_sensitive=False) if field.choices else field.type


def _argument(field: Input) -> click.Parameter:
    nargs = -1 if field.is_list else 1
    return click.Argument([field.name], field.is_required, type=_type(field), nargs=nargs)


def _option(field: Input) -> click.Parameter:
    return click.Option([field.option, field.name], type=_type(field), help=f"{field.title}.")
