"""Mistakes that a pattern can mend, many of them habits from algebra or from another language.

To teach the grader another, add a `Habit` to the table and a case to `tests/explain/test_slips.py`.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from grader.explain.edits import Edit, Splice
from grader.explain.java.syntax import JavaFile
from grader.runtime.language import Diagnostic


@dataclass(frozen=True)
class Habit:
    error: str
    """A pattern for javac's code and message. The code of any syntax error starts `syntax`."""
    reason: str
    rewrites: dict[str, str]
    """By a pattern for the text, in which a space stands for any white space or none."""
    rarity: float = 0.6
    is_guess: bool = False


_VALUE = r"""(?:"[^"\n]*"|'[^'\n]*'|-?[\w.]+(?:\([^()\n]*\)[\w.]*|\[[^][\n]*\])*)"""
_TYPE = r"\b(?:int|long|double|float|char|boolean|[A-Z]\w*)\b"
_ORDER = r"(?:[<>]=?|[=!]=)"
_COMPARISON = f"({_VALUE}) ({_ORDER}) ({_VALUE})"
_SYNTAX = "^syntax"
_OPERANDS = "operator.cant.be.applied|incomparable"

_MOST_ALONE = 4
_LONGEST_TEXT = 1_000
"""Of the error's line and the next. The patterns are slow on more."""

_HABITS = (
    Habit(
        _SYNTAX,
        "The size of an array goes after `new`, and only where no items are listed: line {line}.",
        {
            rf"({_TYPE}) (\w+) (\[[^][]+\]) ;": r"\1[] \2 = new \1\3;",
            rf"({_TYPE}) (\w+) (\[[^][]+\]\[[^][]+\]) ;": r"\1[][] \2 = new \1\3;",
            rf"(?<!new\s)({_TYPE})(\[[^][]+\]) (\w+) ;": r"\1[] \3 = new \1\2;",
            rf"(?<!new\s)({_TYPE})(\[[^][]+\]\[[^][]+\]) (\w+) ;": r"\1[][] \3 = new \1\2;",
            r"\[[^][]+\](?=(?:\[\w*\])* (?:\w+ =|= new|= \{|\{))": "[]",
        },
    ),
    Habit(
        _SYNTAX,
        "Each index of an array needs its own `[]`, on line {line}.",
        {r"\[([^][,\n]*), ([^][,\n]*)\]": r"[\1][\2]"},
    ),
    Habit(
        r"^syntax|symbol: +method|cant.apply.*constructor",
        "An array takes `[]` and not `()`, on line {line}.",
        {
            r"(\] \w+ = new\s+\w+)\((\w+)\)": r"\1[\2]",
            r"\b(new\s+[a-z]+|[a-z]\w*) \((\w+)(?:\)\(|, )(\w+)\)": r"\1[\2][\3]",
            r"\b(new\s+[a-z]+|[a-z]\w*) \(([^(),\n]+)\)": r"\1[\2]",
        },
        1.2,
    ),
    Habit(
        _SYNTAX,
        "The name of a class takes no `()`, on line {line}.",
        {r"(class\s+\w+) \([^()]*\)": r"\1"},
    ),
    Habit(
        _SYNTAX,
        "A call takes values without their types, on line {line}.",
        {rf"(?<=[(,])( ){_TYPE}(?:\[\])*\s+(?=\w+ [,)])": r"\1", r"(\w)(?:\[\])+(?= [,);])": r"\1"},
        0.9,
    ),
    Habit(
        _SYNTAX,
        "The `for` on line {line} needs `;` between its three parts, or `:` before a list.",
        {
            r"(for \([^,;\n]*)[,;:]([^,;\n]*)[,;:](?=[^,;\n]*\))": r"\1;\2;",
            r"(for \([^;\n]*\s)in\b": r"\1:",
        },
    ),
    Habit(
        _SYNTAX,
        "The whole condition on line {line} needs `(` and `)` around it.",
        {r"(?m)\b(if|while|switch|for) (\S.*?)(?=[ \t]*(?:\{|\r?$))": r"\1 (\2)"},
        1.35,
    ),
    Habit(
        _SYNTAX,
        "The call on line {line} needs `(` and `)`.",
        {
            r"(\.print\w*)\s+([^(\s].*);": r"\1(\2);",
            r'(\.\w+)\s+("[^"]*")': r"\1(\2)",
            r"(\.\w+|(?<=\s\s)\w+) ;": r"\1();",
        },
        0.8,
    ),
    Habit(
        f"{_SYNTAX}|{_OPERANDS}",
        "Each side of `&&` or `||` must be a whole comparison, on line {line}.",
        {
            rf"({_VALUE}) (\|\||&&) {_COMPARISON}": r"\1 \4 \5 \2 \3 \4 \5",
            rf"{_COMPARISON} (\|\||&&) (?={_VALUE} [)|&])": r"\1 \2 \3 \4 \1 \2 ",
            rf"\(({_VALUE}) (\|\||&&) ({_VALUE})\) ({_ORDER}) ({_VALUE})": r"\1 \4 \5 \2 \3 \4 \5",
            rf"{_COMPARISON} (\|\||&&) (?={_ORDER})": r"\1 \2 \3 \4 \1 ",
            rf"({_VALUE}) ([<>]=?) ({_VALUE}) (?=[<>])": r"\1 \2 \3 && \3 ",
            rf"([\w.]+\.equals\w*)\(({_VALUE}) \|\| ": r"\1(\2) || \1(",
            rf"([\w.]+\.equals\w*)(\({_VALUE}\)) \|\| (\"[^\"]*\")": r"\1\2 || \1(\3)",
        },
    ),
    Habit(
        f"{_SYNTAX}|(?:{_OPERANDS}|prob.found.req).*String",
        "A `String` is compared by `equals`, with text in double quotes, on line {line}.",
        {
            rf"""({_VALUE}) ==? ['"]([^'"]*)['"](?= [)|&?])""": r'\1.equals("\2")',
            rf"({_VALUE}) != '([^']*)'": r'!\1.equals("\2")',
            rf"({_VALUE}) == (\d+)": r'\1.equals("\2")',
            rf"({_VALUE}) != (\d+)": r'!\1.equals("\2")',
        },
        0.9,
    ),
    Habit(
        f"(?:{_OPERANDS}).*String",
        "The two sides of the comparison on line {line} must be of the same type.",
        {
            rf'({_ORDER}) "(.)"': r"\1 '\2'",
            rf'({_ORDER}) "([\d.]+)"': r"\1 \2",
            rf"({_VALUE}) ([<>]=?) ([a-z][\w.]*(?:\[\w+\])?)": r"\1.compareTo(\3) \2 0",
        },
    ),
    Habit(
        "cant.deref",
        "A number or a `char` has no methods, on line {line}.",
        {
            rf"(?<![!\w.])({_VALUE})\.equals\(({_VALUE})\)": r"\1 == \2",
            rf"!({_VALUE})\.equals\(({_VALUE})\)": r"\1 != \2",
            rf"({_VALUE})\.equalsIgnoreCase\(.([a-z]).\)": r"Character.toLowerCase(\1) == '\2'",
            rf"({_VALUE})\.equalsIgnoreCase\(.([A-Z]).\)": r"Character.toUpperCase(\1) == '\2'",
            rf"({_VALUE})\.(to\w+Case|is[A-Z]\w+)\(\)": r"Character.\2(\1)",
            rf"({_VALUE})\.toString\(\)": r"String.valueOf(\1)",
        },
    ),
    Habit(
        "not.stmt|symbol: +variable",
        "A method takes `()` and not `[]`, on line {line}.",
        {r"(\.\w+)\[([^][]*)\]": r"\1(\2)"},
    ),
    Habit(
        "array.req.but.found.*String found",
        "A `String` is no array, so line {line} needs `charAt`.",
        {r"\[([^][]+)\]": r".charAt(\1)"},
    ),
    Habit(
        "array.req.but.found.*List",
        "A list is no array, so line {line} needs `get` or `set`.",
        {r"\[([^][]+)\] =(?!=) (.*);": r".set(\1, \2);", r"\[([^][]+)\](?! =[^=])": r".get(\1)"},
    ),
    Habit(
        r"symbol: +method.*location:.*\[\]",
        "An array has no methods, so line {line} needs `[]` or `.length`.",
        {r"\.(?:get|charAt)\(([^()]+)\)": r"[\1]", r"\.size\(\)": ".length"},
    ),
    Habit(
        f"{_SYNTAX}|{_OPERANDS}",
        "Java writes a power with `Math.pow`, on line {line}.",
        {rf"({_VALUE}|\([^()]*\)) (?:\*\*|\^) ({_VALUE})": r"Math.pow(\1, \2)"},
    ),
    Habit(
        r"^syntax|symbol: +method",
        "A product needs its `*`, on line {line}.",
        {r"(\b\d[\d.]*|\)) (?=\()|\b(\d+)(?=[a-z])": r"\1\2 * ", r"\b([a-z]\w*)\(": r"\1 * ("},
        1.5,
    ),
    Habit(
        "not.stmt",
        "The result on line {line} is not stored anywhere.",
        {
            r"(?<=[\s;])(\w+) ([-+]) (?:1 )?(?=[;)])": r"\1\2\2",
            rf"(?m)^([ \t]*{_VALUE}) ([-+*/%]) (?=[\w(\"])": r"\1 \2= ",
        },
        1.25,
    ),
    Habit(
        _SYNTAX,
        "Two words on line {line} are in the wrong order.",
        {
            rf"(void|class|{_TYPE})\s+(public|private|static|final)\b": r"\2 \1",
            r"if\s+else": "else if",
        },
    ),
    Habit(
        _SYNTAX,
        "The text on line {line} needs double quotes.",
        {r"(\.print\w*\()([A-Za-z][\w\s,.:?!]*)\);": r'\1"\2");'},
        2.2,
    ),
    Habit(
        "cant.resolve|doesnt.exist",
        "Java prints with `System.out.println`, on line {line}.",
        {r"(?:Console\.WriteLine|console\.log|System\.out)\(": "System.out.println("},
        0.4,
    ),
    Habit(
        _SYNTAX,
        "The items of an array go between `{` and `}`, after `new` and its type: line {line}.",
        {r"(\] \w+ = )[\[(]([^;]*)[\])] ;": r"\1{\2};", rf"(new\s+{_TYPE}) \{{": r"\1[] {"},
    ),
    Habit(
        _SYNTAX,
        "The `catch` on line {line} needs a type and a name for the exception.",
        {r"(catch \([\w.]+)\)": r"\1 e)", r"catch (?:\(\) )?\{": "catch (Exception e) {"},
    ),
    Habit(
        _SYNTAX,
        "An `else if` has a condition, and a plain `else` has none: line {line}.",
        {r"else\s+if \{": "else {"},
    ),
    Habit(
        "prob.found.req|constant.label",
        "A `case` takes only a value, on line {line}.",
        {r"(case\s+)\(?\w+ == ([^:)]+)\)?": r"\1\2", r"(case\s+[^:|]+?) \|\| ": r"\1: case "},
    ),
    Habit(
        _OPERANDS,
        "The `!` on line {line} applies only to the name after it.",
        {rf"!({_VALUE}) == ": r"\1 != ", rf"!({_VALUE} [<>]=? {_VALUE})": r"!(\1)"},
    ),
    Habit(
        "non-static.*variable this",
        "A static method has no `this`, on line {line}.",
        {r"\bthis\.": ""},
    ),
    Habit(
        _SYNTAX,
        "The type in a cast goes between `(` and `)`, on line {line}.",
        {r"(?<!new\s)\b(int|double|char)\(": r"(\1) ("},
    ),
    Habit(
        "unexpected.type",
        "The variable that gets a value goes to the left of `=`, on line {line}.",
        {r"(?m)^([ \t]*)(\S[^=;\n]*?) = ([\w.[\]]+);": r"\1\3 = \2;"},
    ),
    Habit(
        _SYNTAX,
        'A `"` inside a string must be written `\\"`, on line {line}.',
        {r'("[^"\n]*)"(\w[^"\n+]*)"(?=[^"\n]*" [),;+])': r"\1\"\2\""},
    ),
    Habit(
        "unclosed.str",
        "The string on line {line} must end on that line.",
        {
            r'(?m)^([^"\n]*(?:"[^"\n]*"[^"\n]*)*"[^"\n]*[^\s";]) (\n[ \t]*)(?=\w[^"\n]*" [),;+])': (
                r'\1 "\2+ "'
            )
        },
    ),
    Habit(
        "cant.apply.symbols.*print",
        "A format with values needs `printf`, on line {line}.",
        {r'print(?:ln)?(?=\("[^"]*%)': "printf", r'println\(("[^"]*%[^"]*)" ,': r'printf(\1%n",'},
    ),
    Habit(
        "'void' type not allowed",
        "A `void` method gives nothing to print, so line {line} must only call it.",
        {
            rf"System\.out\.print\w*\(({_VALUE})\);": r"\1;",
            rf"(System\.out\.print)\w*\((.*\S) \+ ({_VALUE})\);": r"\1(\2); \3;",
        },
        is_guess=True,
    ),
    Habit(
        "int.number.too.large|from double to float",
        "The number on line {line} needs a letter for its type: `L` or `f`.",
        {r"\b(\d{10,})\b": r"\1L", r"\b(\d+\.\d+)\b": r"\1f"},
    ),
    Habit(
        "cant.apply.*constructor.*Scanner",
        "The `Scanner` on line {line} needs `System.in` to read from.",
        {r"Scanner \((?:System.out)?\)": "Scanner(System.in)"},
    ),
    Habit(
        "override.weaker.access",
        "The method on line {line} must be `public`, like the one that it overrides.",
        {r"(?m)^([ \t]*)(?:private |protected )?(?=\w)": r"\1public "},
    ),
    Habit(
        r"symbol: +class \w+\s+location: package java$",
        "To import a whole package, line {line} needs `.*`.",
        {r"(import [\w.]+);": r"\1.*;"},
    ),
)


def habit_edits(file: JavaFile, error: Diagnostic) -> Iterator[Edit]:
    """For each pattern, all its matches on the error's line, and then each one alone."""
    said = f"{'syntax ' * error.syntax}{error.code} {error.message}"
    start, end = file.line_start(error.offset), file.line_end(error.offset)
    if file.line_end(end + 1) - start > _LONGEST_TEXT:
        return
    for habit in (each for each in _HABITS if re.search(each.error, said, re.DOTALL)):
        for pattern, template in habit.rewrites.items():
            spaced = re.compile(pattern.replace(" ", r"\s*"))
            matches = spaced.finditer(file.text, start, file.line_end(end + 1))
            splices = [
                Splice(*match.span(), match.expand(template))
                for match in matches
                if match.start() < end and not file.is_quoted(match.start())
            ]
            for chosen in [splices, *([each] for each in splices[:_MOST_ALONE])] if splices else ():
                yield Edit(
                    file.path, tuple(chosen), habit.rarity, habit.reason, is_guess=habit.is_guess
                )
