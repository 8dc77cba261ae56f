"""Makes up calls of a solution's methods, from the types of their parameters."""

import random
import re
from collections.abc import Iterator, Sequence
from itertools import islice, product

from grader.assignments.solved.authoring.candidates import Candidate
from grader.assignments.solved.course_code import try_calls
from grader.assignments.solved.fixture import Answer, scenario_of_call
from grader.assignments.solved.neighbours import NUMBER, WORDS
from grader.assignments.solved.recording import Solution
from grader.runtime.content import form
from grader.runtime.declarations import words_of
from grader.runtime.outline import Class, Method

_CALLS_EACH, _MOST_GUESSES = 24, 40
_PYTHON_TYPES = (
    "int",
    "list[int]",
    "str",
    "float",
    "list[str]",
    "list[list[int]]",
    "dict[str,int]",
)
"""Tried in this order, for a parameter that declares none."""
_NAME_HINTS = {
    r".*(name|owner|text|word|string|sentence|line|title|key)|s": "str",
    r"(word|name|line|string)s": "list[str]",
    r".*(dict|table|counts|stock)|d": "dict[str,int]",
    r"grid|matrix|rows": "list[list[int]]",
    r"\w+s|.*(list|data)|lst|arr": "list[int]",
}
_MISFITS = ("TypeError", "AttributeError", "KeyError")
_SIZES = (3, 1, 4, 2, 0, 5)
_GETTER = re.compile(r"get|is[A-Z_]|size|length|toString|__str__|__len__")


def calls_for(solution: Solution) -> list[Candidate]:
    """Those that give a value, print, or throw on purpose. The plainest come first."""
    maker = _Maker(solution)
    made = {call: each for each in maker.methods for call in maker.calls_of(each)}
    found = []
    for call, answer in try_calls(solution, made).items():
        scenario = scenario_of_call(call, solution.data)
        if isinstance(answer, Answer) and maker.is_meant(answer, made[call]):
            is_odd = bool(re.search(r'-\d|\(0[,)]|, 0\)|""|\{\}|\[\](?! \{)|of\(\)', call))
            found.append(Candidate(call, scenario, maker.name_of(made[call]), is_odd))
    return sorted(found, key=lambda each: each.is_odd)


class _Maker:
    def __init__(self, solution: Solution) -> None:
        self._solution, self._chance = solution, random.Random(0)
        self._is_java = solution.language == "java"
        self._classes = {each.name: each for each in solution.program.outline.classes}
        every = [method for each in self._classes.values() for method in each.methods]
        self.methods = [each for each in every if self._is_open(each) and each.name != "main"]
        self._constants = [each for each in solution.constants if NUMBER.fullmatch(each)]
        self._making: set[str] = set()
        self._types: dict[Method, Sequence[str]] = {}

    def name_of(self, method: Method) -> str:
        is_bare = not self._is_java and not self._classes[method.owner].constructors
        return method.name if is_bare else f"{method.owner}.{method.name}"

    def is_meant(self, answer: Answer, method: Method) -> bool:
        """An exception counts only where this method itself throws it."""
        if form(answer.gives) != "thrown":
            return answer.gives is not None or bool(answer.printed) or not answer.is_void
        scenario = scenario_of_call(answer.call, self._solution.data)
        place = self._solution.program.run(scenario).ending.location
        line = self._solution.sources[place.file].split("\n")[place.line - 1] if place else ""
        return bool(re.search(r"\b(throw|raise)\b", line)) and line in self._body(method)

    def calls_of(self, method: Method) -> Iterator[str]:
        owner = self._classes[method.owner]
        own = [each for each in owner.methods if self._is_open(each) and not each.static]
        getters = [each for each in own if _GETTER.match(each.name) and not each.parameters]
        changers = [each for each in own if each.parameters and each.name != "equals"]
        # The getter that has most names in common with it shows what it changes.
        words = words_of(self._body(method))
        getters.sort(key=lambda each: len(words_of(self._body(each)) - words))
        for number in range(_CALLS_EACH):
            if method.static or not owner.constructors:
                yield f"{self.name_of(method)}({self._arguments(method)})"
                continue
            steps = [*self._chance.choices(changers, k=number % 3 * bool(changers)), method]
            if getters and not self._gives_a_value(method):
                steps.append(getters[0])
            calls = "; ".join(f"it.{each.name}({self._arguments(each)})" for each in steps)
            yield f"{'var ' * self._is_java}it = {self._new(owner)}; {calls}"

    def _is_open(self, method: Method) -> bool:
        if self._is_java:
            return "private" not in self._header(method) and method.name != "hashCode"
        return not method.name.startswith("_") or method.name in ("__str__", "__len__")

    def _gives_a_value(self, method: Method) -> bool:
        returns = re.search(r"return +\S", self._body(method))
        return method.type != "void" if self._is_java else bool(returns)

    def _body(self, method: Method) -> str:
        """With its header, up to the next method."""
        file, first = method.location.file, method.location.line
        members = (
            m for each in self._classes.values() for m in (*each.methods, *each.constructors)
        )
        later = [
            m.location.line for m in members if m.location.file == file and m.location.line > first
        ]
        lines = self._solution.sources[file].split("\n")
        return "\n".join(lines[first - 1 : min(later, default=len(lines) + 1) - 1])

    def _header(self, method: Method) -> str:
        return re.split(r"\)\s*(?:[{:;]|->|throws)", self._body(method))[0]

    def _new(self, owner: Class) -> str:
        arguments = self._arguments(self._chance.choice(owner.constructors))
        return f"{'new ' * self._is_java}{owner.name}({arguments})"

    def _arguments(self, method: Method) -> str:
        if method not in self._types:
            self._types[method] = []  # Meanwhile, as a constructor may take one of its own objects.
            self._types[method] = self._parameter_types(method)
        return ", ".join(map(self._value, self._types[method]))

    def _parameter_types(self, method: Method) -> Sequence[str]:
        """From the source, since an outline has neither type arguments nor annotations."""
        listed = self._header(method).rpartition(f"{method.name}(")[2].rpartition("(")[2]
        parameters = re.findall(r"(?:[^,<\[]|<[^>]*>+|\[[^\]]*\]+)+", listed)
        if self._is_java:
            declared = (re.sub(r"final |\w+\s*$|\s", "", each) for each in parameters)
            return [each.replace("...", "[]") for each in declared][: len(method.parameters)]
        own = [each for each in parameters if each.strip() not in ("self", "cls")]
        options = [self._likely_types(each) for each in own[: len(method.parameters)]]
        guesses = sorted(islice(product(*map(enumerate, options)), 400), key=_oddness)
        tried = ([kind for _, kind in each] for each in guesses[:_MOST_GUESSES])
        return max(tried, key=lambda types: self._merit(method, types))

    def _likely_types(self, parameter: str) -> Sequence[str]:
        name, _, declared = re.sub(r"=.*|\s", "", parameter).partition(":")
        if declared:
            return [declared.strip("\"'")]
        classes = [each.name for each in self._classes.values() if each.constructors]
        hinted = [kind for pattern, kind in _NAME_HINTS.items() if re.fullmatch(pattern, name)]
        hinted += classes[:1] if name == "other" else []
        return [*hinted, *_PYTHON_TYPES, *classes]

    def _merit(self, method: Method, types: Sequence[str]) -> int:
        """How many of a few calls with these types the solution takes."""
        owner = self._classes[method.owner]
        target = owner.name if method in owner.constructors else self.name_of(method)
        if not (method.static or method in owner.constructors) and owner.constructors:
            target = f"{self._new(owner)}.{method.name}"
        calls = [f"{target}({', '.join(map(self._value, types))})" for _ in range(6)]
        traces = self._solution.program.run_all(scenario_of_call(each, {}) for each in calls)
        return -sum(each.ending.detail.startswith(_MISFITS) for each in traces)

    def _value(self, kind: str) -> str:
        chance = self._chance
        outer, inner = re.fullmatch(r"(\w*)[<\[]?(.*?)[>\]]?", kind).groups()  # type: ignore[union-attr]
        if kind.endswith("[]"):
            return f"new {kind} {self._items(kind[:-2], '{}')}"
        if outer.lower().endswith(("map", "dict")):
            key, value = (inner or "str,int").split(",", 1)
            pairs = {self._value(key): self._value(value) for _ in range(chance.choice(_SIZES))}
            joined = ", ".join(f"{k}{',' if self._is_java else ':'} {v}" for k, v in pairs.items())
            return f"new HashMap<>(Map.of({joined}))" if self._is_java else f"{{{joined}}}"
        if outer.lower().endswith(("list", "set", "tuple", "collection")):
            if not self._is_java:
                items = self._items(inner or "int", "[]")
                return items if outer.lower() == "list" else f"{outer.lower()}({items})"
            made = {"List": "ArrayList", "Collection": "ArrayList", "Set": "HashSet"}.get(
                outer, outer
            )
            return f"new {made}<{inner}>(List.of{self._items(inner, '()')})"
        if kind in self._classes:
            if kind in self._making or not self._classes[kind].constructors:
                return "null" if self._is_java else "None"
            self._making.add(kind)
            made = self._new(self._classes[kind])
            self._making.remove(kind)
            return made
        return self._plain(kind.lower())

    def _items(self, kind: str, brackets: str) -> str:
        items = [self._value(kind) for _ in range(self._chance.choice(_SIZES))]
        return f"{brackets[0]}{', '.join(items)}{brackets[1]}"

    def _plain(self, kind: str) -> str:
        chance = self._chance
        near = [float(each) + step for each in self._constants for step in (-1, 0, 1)]
        number = chance.choice(
            [chance.randint(1, 9), chance.randint(1, 20), chance.choice([*near, -2])]
        )
        if kind in ("int", "integer", "long", "short"):
            return str(int(number)) + "L" * (kind == "long")
        if kind in ("double", "float"):
            return str(number + chance.choice((0.0, 0.5))) + "f" * (
                self._is_java and kind == "float"
            )
        if kind in ("boolean", "bool"):
            return chance.choice(("true", "false") if self._is_java else ("True", "False"))
        if kind in ("char", "character"):
            return f"'{chance.choice('aeloZ7')}'"
        keys = [e for e in self._solution.program.outline.compared if e.isalpha() and e[1:]]
        return f'"{chance.choice([*WORDS[:2] * 4, *WORDS, *keys, ""])}"'


def _oddness(guess: Sequence[tuple[int, str]]) -> int:
    return sum(rank for rank, _ in guess)
