"""Repairs of a variable that is declared in the wrong place, twice, or not at all."""

from collections.abc import Iterator
from dataclasses import replace

from tree_sitter import Node

from grader.explain.edits import Edit, Splice, edit
from grader.explain.java.code import CALLABLES, Code, is_static_member
from grader.explain.java.statements import BLOCKS, LOOPS
from grader.explain.java.syntax import JavaFile, code_children, enclosing, texts_of, walk

_FIRST_VALUES = {
    "int": ("0", "1", "-1", "Integer.MAX_VALUE", "Integer.MIN_VALUE"),
    "long": ("0", "1"),
    "double": ("0", "1", "Double.MAX_VALUE"),
    "float": ("0", "1"),
    "char": ("' '",),
    "boolean": ("false", "true"),
    "String": ('""',),
    "Scanner": ("null", "new Scanner(System.in)"),
}
_NOT_DECLARED = "`{name}` on line {line} needs a declaration."
_LOCAL = "local_variable_declaration"


def first_values(kind: str) -> Iterator[tuple[str, float]]:
    """What a variable may start with, and how much rarer each is. The score chooses among them."""
    made = () if kind.endswith("]") else (f"new {kind}()",)
    for rank, value in enumerate(_FIRST_VALUES.get(kind, ("null", *made))):
        yield value, rank / 10


def undeclared_edits(code: Code, file: JavaFile, use: Node) -> Iterator[Edit]:
    name, method = file.source(use), enclosing(use, *CALLABLES)
    uses = _uses(file, method, name) if method else []
    setters = [each.parent for each in uses if each.parent and _sets(each.parent, each)]
    declarations = [each for each in setters if each.type == "variable_declarator"]
    if not declarations:
        yield from _as_field(file, use)
    if use.parent and use.parent.child_by_field_name("object") == use and not setters:
        yield from _never_made(code, file, uses or [use], use.parent)
    if len(uses) < 2:  # A variable that is set and never read is a misspelt one.
        return
    setter = next(iter(declarations or setters), None)
    value = setter.named_children[-1] if setter and setter.named_child_count > 1 else None
    if declarations:
        kind = file.field(declarations[0].parent or use, "type")
        reason = f"`{name}` does not exist on line {{line}}. Declare it further up, or further out."
    else:
        kind = _type_of(code, file, value) if value else _type_added(code, file, uses)
        reason = _NOT_DECLARED.replace("{name}", name)
    at, first = use.start_byte, _first_statement(uses)
    if use.parent in setters and _declares_anew(use, setter, declarations):
        needs = _NOT_DECLARED.replace("{name}", name)
        yield edit(file.path, at, at, f"{kind or 'var'} ", 0.7, needs)
    if first is None or not kind:
        return
    named = Splice(at, at, "")  # The reason names the line of the first splice.
    if setter and value and setter.parent and _can_move(setter.parent, value, first):
        line = file.line_above(first, f"{kind} {file.source(setter)};")
        yield Edit(file.path, (named, file.removal(setter.parent), line), 0.72, reason)
    untyped = [_undeclared(file, each) for each in declarations]
    for start, rarity in first_values(kind):
        line = file.line_above(first, f"{kind} {name} = {start};")
        yield Edit(file.path, (named, *untyped, line), 0.75 + rarity, reason, is_guess=not value)


def _declares_anew(use: Node, setter: Node | None, declarations: list[Node]) -> bool:
    """It is the first to set the variable, or it starts a `for` that may have one of its own."""
    loop = enclosing(use, "for_statement")
    starts_a_loop = bool(loop and loop.child_by_field_name("init") == use.parent)
    return starts_a_loop if declarations else use.parent == setter


def _type_of(code: Code, file: JavaFile, value: Node) -> str:
    return code.type_of(file, value, code.scope(file, value, value.start_byte))


def _type_added(code: Code, file: JavaFile, uses: list[Node]) -> str:
    """Of a total that is only ever added to. An `int` would take any number, and cut it off."""
    sums = [use.parent for use in uses if use.parent and use.parent.children[0] == use]
    added = [each.children[-1] for each in sums if each.type == "assignment_expression"]
    kinds = (_type_of(code, file, value) for value in added)
    return next((kind for kind in kinds if kind not in ("", "int", "char")), "int")


def _never_made(code: Code, file: JavaFile, uses: list[Node], call: Node) -> Iterator[Edit]:
    """The method that is called on it tells its class."""
    name, method = file.source(uses[0]), enclosing(call, *CALLABLES)
    body = code_children(method.child_by_field_name("body")) if method else []
    for kind in code.owners_of(file.field(call, "name")) if body else ():
        *_, (value, _) = first_values(kind)
        line = file.line_above(body[0], f"{kind} {name} = {value};")
        named = Splice(call.start_byte, call.start_byte, "")
        reason = _NOT_DECLARED.replace("{name}", name)
        yield Edit(file.path, (named, line), 0.9, reason, is_guess=True)


def _uses(file: JavaFile, top: Node, name: str) -> list[Node]:
    named = (each for each in walk(top) if each.type == "identifier" and file.source(each) == name)
    return [each for each in named if file.text[each.start_byte - 1] != "."]


def _sets(node: Node, name: Node) -> bool:
    is_assignment = node.type == "assignment_expression" and node.children[1].type == "="
    return (is_assignment or node.type == "variable_declarator") and node.children[0] == name


def _first_statement(uses: list[Node]) -> Node | None:
    """Of the innermost block that holds all these uses, the statement with the first one."""
    node = uses[0]
    while outer := node.parent:
        if outer.type in BLOCKS and outer.end_byte > uses[-1].start_byte:
            return node
        node = outer
    return None


def _can_move(statement: Node, value: Node, first: Node) -> bool:
    """It stands too late in its block, or a loop makes anew what was to be made once."""
    if statement.parent == first.parent:
        return statement != first
    loop = enclosing(statement.parent, *LOOPS)
    is_in_loop = bool(loop and loop.start_byte >= first.start_byte and loop != statement.parent)
    is_fresh = value.type.endswith(("creation_expression", "literal", "true", "false"))
    return is_in_loop and is_fresh


def _undeclared(file: JavaFile, declarator: Node) -> Splice:
    """Leaves only the assignment that a declaration holds, if it holds one."""
    whole = declarator.parent or declarator
    if declarator.child_by_field_name("value"):
        return Splice(whole.start_byte, declarator.start_byte, "")
    return file.removal(whole)


def _as_field(file: JavaFile, use: Node) -> Iterator[Edit]:
    """Another method has it as a local variable."""
    name, body = file.source(use), enclosing(use, "class_body")
    for declarator in (each.parent for each in _uses(file, body, name)) if body else ():
        if body and declarator and (whole := declarator.parent) and whole.type == _LOCAL:
            is_static = any(is_static_member(enclosing(each, *CALLABLES)) for each in (use, whole))
            field = f"private {'static ' * is_static}{file.field(whole, 'type')} {name};"
            splices = (_undeclared(file, declarator), file.line_above(body.children[1], field))
            reason = f"`{name}` on line {{line}} must be a field, as another method uses it."
            yield Edit(file.path, splices, 1, reason, is_guess=True)


def first_value_edits(code: Code, file: JavaFile, use: Node) -> Iterator[Edit]:
    name = file.source(use)
    earlier = _uses(file, enclosing(use, *CALLABLES) or file.root, name)
    owners = [each.parent for each in earlier if each.start_byte <= use.start_byte]
    declarators = [each for each in owners if each and each.type == "variable_declarator"]
    for declarator in declarators[-1:]:
        kind, end = file.field(declarator.parent or use, "type"), declarator.end_byte
        reason = f"`{name}` on line {{line}} needs a value to start with."
        for value, rarity in first_values(kind):
            found = edit(file.path, end, end, f" = {value}", 1 + rarity, reason)
            # If nothing else sets it, this value is all that the program does with it.
            yield replace(found, is_guess=not code.writes[name] or kind.endswith("]"))


def duplicate_edits(file: JavaFile, offset: int) -> Iterator[Edit]:
    """Of a variable, a field or a method. Dropping one that differs from the other is a guess."""
    node = file.around(offset, _LOCAL, "field_declaration", *CALLABLES)
    if node is None or node.parent is None:
        return
    declarator = file.around(offset, "variable_declarator")
    name = file.field(declarator or node, "name")
    rivals = [
        each
        for each in node.parent.named_children
        if each.type == node.type
        and file.field(each.child_by_field_name("declarator") or each, "name") == name
    ]
    is_copy = [texts_of(file.source(e)) for e in rivals].count(texts_of(file.source(node))) > 1
    reason = f"`{name}` on line {{line}} is declared twice."
    if declarator and node.type == _LOCAL:
        yield Edit(file.path, (_undeclared(file, declarator),), 0.8, reason)
        later = [e for e in _uses(file, node.parent, name) if e.start_byte >= node.start_byte]
        renamed = tuple(Splice(each.end_byte, each.end_byte, "2") for each in later)
        yield Edit(file.path, renamed, 1.2, f"{reason} It needs another name.", is_guess=True)
    for each in reversed(rivals):
        is_sure = is_copy and node.type != _LOCAL
        yield Edit(file.path, (file.removal(each),), 1, reason, is_guess=not is_sure)
