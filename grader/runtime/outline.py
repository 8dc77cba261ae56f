"""What a program declares, in no particular language.

Types are spelled `int`, `String`, `boolean`, `void`, `int[][]` or a class's simple name. A type is
None where the language does not declare one, and then fits whatever is asked.
"""

from dataclasses import dataclass

from grader.runtime.trace import Location

CONSTRUCTOR = "<init>"


@dataclass(frozen=True)
class Member:
    owner: str
    name: str
    handout_name: str
    """The name as a handout would spell it, such as `getBoardSize` for `get_board_size`."""
    type: str | None
    """A field's type, or what a method returns."""
    public: bool
    static: bool
    location: Location

    @property
    def id(self) -> str:
        return f"{self.owner}.{self.name}"

    def has_type(self, *types: str) -> bool:
        return self.type is None or self.type in types


@dataclass(frozen=True)
class Field(Member):
    final: bool
    value: int | None
    """The integer that its declaration, or a constructor, sets it to."""


@dataclass(frozen=True)
class Method(Member):
    parameters: tuple[str | None, ...]

    def takes(self, *types: str) -> bool:
        return len(types) == len(self.parameters) and all(
            declared in (None, asked)
            for declared, asked in zip(self.parameters, types, strict=True)
        )


@dataclass(frozen=True)
class Class:
    name: str
    """Unique in the program; steps name their owner by it."""
    handout_name: str
    location: Location
    fields: tuple[Field, ...]
    methods: tuple[Method, ...]
    constructors: tuple[Method, ...]
    """Named CONSTRUCTOR, and never empty for a class that can be made."""
    runnable: bool
    """A Main step can start here."""
    creates: tuple[str, ...]
    """The classes that its code makes objects of. Library classes have their full names."""
    main_needs_java_25: bool = False
    """Its `main` is not `public static void main(String[])`."""

    def method(self, handout_name: str) -> Method | None:
        return next((each for each in self.methods if each.handout_name == handout_name), None)

    def field(self, handout_name: str) -> Field | None:
        return next((each for each in self.fields if each.handout_name == handout_name), None)


@dataclass(frozen=True)
class Outline:
    classes: tuple[Class, ...]
    compared: tuple[str, ...]
    """Literals that something is compared with or switched on: the likely keys."""
    literals: tuple[str, ...]
    """Every other string, character and integer literal, in source order."""
    tampering: tuple[tuple[str, Location], ...] = ()
    """Uses of what could forge a trace, such as reflection or native code."""
    text_compared_by_identity: tuple[Location, ...] = ()
    """Where two strings are compared as objects, not by their text."""

    def find(self, handout_name: str) -> Class | None:
        return next((each for each in self.classes if each.handout_name == handout_name), None)

    def entry_points(self, expected: str, chosen: str | None) -> list[Class]:
        """The one that a person chose, or else all of them, the handout's first."""
        runnable = [each for each in self.classes if each.runnable]
        named = [each for each in runnable if chosen in (each.name, each.handout_name)]
        return named or sorted(runnable, key=lambda each: each.handout_name != expected)
