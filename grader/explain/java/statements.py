"""The changes that are tried on whole statements: one dropped, moved or added."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, permutations, takewhile

from tree_sitter import Node

from grader.explain.edits import Edit, Splice, edit, spliced
from grader.explain.java.code import CALLABLES, Code, owner_of, window
from grader.explain.java.expressions import Context, Rewrite, repeated_rewrites
from grader.explain.java.syntax import (
    JavaFile,
    code_children,
    enclosing,
    one_line,
    respelt,
    texts_of,
    walk,
)
from grader.explain.java.twins import Line, Twins, opposites, plain

BLOCKS = ("block", "constructor_body", "switch_block_statement_group")
LOOPS = ("while_statement", "for_statement", "do_statement", "enhanced_for_statement")
_JUMPS = ("break_statement", "continue_statement", "return_statement", "throw_statement")
_LONGEST_COPIED = 80
"""In tokens."""
_MOST_SIBLINGS = 40
_MOST_VALUES = 20
_MOST_BRANCHES = 8
_MOST_LABELS = 4


@lru_cache(maxsize=32)  # Each statement of a long block asks.
def statements_in(block: Node | None) -> Sequence[Node]:
    return [each for each in code_children(block) if each.type != "switch_label"]


def _index_of(statement: Node) -> int:
    siblings = statements_in(statement.parent)
    return bisect_left(siblings, statement.start_byte, key=lambda each: each.start_byte)


def statement_edits(node: Node, at: Context) -> Iterator[Edit]:
    file, text = at.file, at.file.source(node)

    def replaced(new: str, rarity: float) -> Edit:
        return edit(file.path, node.start_byte, node.end_byte, new, rarity)

    is_listed = bool(node.parent and node.parent.type in BLOCKS)
    if node.type in ("expression_statement", *_JUMPS):
        yield replaced("" if is_listed else "{}", 2.5)
    if node.type == "expression_statement":
        yield from (replaced(respelt(text, each), 3) for each in at.twins.versions(texts_of(text)))
        yield from (replaced(new, rarity + 1) for new, rarity in repeated_rewrites(text))
        if (kind := at.type_of(node.children[0])) and node.children[0].type == "method_invocation":
            # A result that is thrown away, as in `word.trim();`.
            names = (name for name in dict.fromkeys(texts_of(text)) if at.scope.get(name) == kind)
            yield from (replaced(f"{name} = {text}", 0.5) for name in names)
    for name in _objects(text, at) if node.type == "expression_statement" else ():
        yield replaced(f"if ({name} != null) {text}", 5)
    if node.type in _JUMPS[:2] or text == "return;":
        yield from (replaced(f"{word};", 3) for word in ("break", "continue", "System.exit(0)"))
    if node.type == "while_statement":
        yield replaced(text.replace("while", "if", 1), 3)
        body, test = file.field(node, "body"), file.field(node, "condition")
        yield replaced(f"do {body} while {test};", 3)
    if node.type == "if_statement" and not node.child_by_field_name("alternative"):
        yield replaced(text.replace("if", "while", 1), 3.5)
    if is_listed and node.type == "if_statement":
        yield from _rechained(file, node)
    if is_listed and node.type in ("if_statement", *LOOPS):
        yield from _joined(file, node)
    if is_listed and node.type in ("expression_statement", "if_statement"):
        yield from _moves(file, node)
    if is_listed and node.type == "expression_statement":
        yield from _exchanged_labels(file, node)


def branches_of(node: Node) -> list[Node]:
    """An `if`, each `else if` of it, and the body of its last `else`."""
    branches = [node]
    while otherwise := branches[-1].child_by_field_name("alternative"):
        branches.append(otherwise)
    return branches


def _rechained(file: JavaFile, node: Node) -> Iterator[Edit]:
    """An `else` dropped or all of them, a branch tested sooner, or two bodies exchanged."""

    def changed(splices: Sequence[Splice], rarity: float) -> Edit:
        whole = spliced(file.text[: node.end_byte], splices)[node.start_byte :]
        stand_in = (Splice(node.start_byte, node.end_byte, whole),)
        return Edit(file.path, tuple(splices), rarity, stand_in=stand_in)

    branches = branches_of(node)[:_MOST_BRANCHES]
    words = [word for each in branches for word in each.children if word.type == "else"]
    drops = [Splice(word.start_byte, word.end_byte, "") for word in words]
    yield from (changed([drop], 3) for drop in drops)
    if drops[1:]:
        yield changed(drops, 3)
    bodies = [each.child_by_field_name("consequence") or each for each in branches]
    for one, two in combinations(range(len(branches)), 2):
        yield changed(_exchange(file, bodies[one].byte_range, bodies[two].byte_range), 3.5)
        if branches[two].type == "if_statement":
            heads = ((branches[at].start_byte, bodies[at].end_byte) for at in (one, two))
            yield changed(_exchange(file, *heads), 3)


def _objects(text: str, at: Context) -> list[str]:
    """Those of the program's own classes that the text names."""
    classes = {each.owner for each in at.members}
    return [name for name in dict.fromkeys(texts_of(text)) if at.scope.get(name) in classes]


def _exchanged_labels(file: JavaFile, node: Node) -> Iterator[Edit]:
    """With those of one of the next statements."""
    start = _index_of(node)
    labels = [
        next((each for each in walk(statement) if each.type == "string_literal"), None)
        for statement in statements_in(node.parent)[start : start + _MOST_LABELS]
    ]
    own = labels[0]
    for other in filter(None, labels[1:]):
        if own:
            yield Edit(file.path, _exchange(file, own.byte_range, other.byte_range), 4)


def _exchange(file: JavaFile, one: tuple[int, int], two: tuple[int, int]) -> tuple[Splice, Splice]:
    return Splice(*one, file.text[slice(*two)]), Splice(*two, file.text[slice(*one)])


def _joined(file: JavaFile, node: Node) -> Iterator[Edit]:
    """The next statements become this one's `else`, or its body that lacks braces or is cut off."""

    def joining(taken: Sequence[Node], splices: Sequence[Splice], rarity: float) -> Edit:
        whole = spliced(file.text[: taken[-1].end_byte], splices)[node.start_byte :]
        apart = [Splice(*node.byte_range, whole), *(Splice(*e.byte_range, "") for e in taken)]
        return Edit(file.path, tuple(splices), rarity, stand_in=tuple(apart))

    start = _index_of(node) + 1
    later = statements_in(node.parent)[start : start + _MOST_BRANCHES]
    later = list(takewhile(lambda each: each.type != "local_variable_declaration", later))
    if not later:
        return
    last, end = branches_of(node)[-1], node.end_byte
    body = last.children[-1] if last.type in ("if_statement", *LOOPS[:2]) else last
    if body.type == ";":
        yield joining(later[:1], [Splice(end - 1, end, "")], 0)
        return
    if body.type == "expression_statement":
        ends = (body.start_byte, "{ "), (later[0].end_byte, " }")
        yield joining(later[:1], [Splice(at, at, brace) for at, brace in ends], 3.5)
    for count, (before, after) in enumerate(zip([node, *later], later, strict=False), 1):
        if branches_of(before)[-1].type != "if_statement":
            break
        words = [Splice(each.start_byte, each.start_byte, "else ") for each in later[:count]]
        yield joining(later[:count], words, 1.5 if after.type == "if_statement" else 3.5)


def _moves(file: JavaFile, node: Node) -> Iterator[Edit]:
    """Past its neighbours, into one of them, or out of its block."""
    assert node.parent
    siblings = statements_in(node.parent)
    at = _index_of(node)
    places = [(each.end_byte, 2.5 + far) for far, each in enumerate(siblings[at + 1 : at + 4])]
    places += [(each.start_byte, 3 + far) for far, each in enumerate(siblings[:at][::-1][:3])]
    for neighbour in (*siblings[:at][-1:], *siblings[at + 1 : at + 2]):
        inner = [each for each in neighbour.named_children if each.type == "block"]
        places += [(each.start_byte + 1, 4) for each in inner]
        places += [(each.end_byte - 1, 4) for each in inner]
    outer = node.parent.parent
    if outer and outer.parent and outer.parent.type in BLOCKS:
        places += [(outer.start_byte, 4), (outer.end_byte, 3.5)]
    for place, rarity in places:
        moved = Splice(place, place, f" {one_line(file.source(node))} ")
        yield Edit(file.path, (Splice(node.start_byte, node.end_byte, ""), moved), rarity)


@dataclass(frozen=True)
class Donor:
    """A statement of the program, or its twin, that may be missing somewhere else."""

    text: str
    line: Line
    needs: frozenset[str]
    """The variables that must be in scope."""
    neighbours: tuple[Line, Line]
    is_new: bool
    place: tuple[str, int]
    """Its file and offset."""


def donors(code: Code, twins: Twins) -> list[Donor]:
    found = []
    present = {texts_of(_copy_of(f, n)) for f in code.files for n in f.nodes if _is_copied(n)}
    for file in code.files:
        for node in filter(_is_copied, file.nodes):
            text, scope = _copy_of(file, node), code.scope(file, node, node.end_byte)
            line, place = texts_of(text), (file.path, node.start_byte)
            siblings = statements_in(node.parent)
            at = _index_of(node)
            around = _neighbours(file, siblings[:at], siblings[at + 1 :])
            for version in [line, *twins.versions(line)] if len(line) <= _LONGEST_COPIED else ():
                pairs = enumerate(zip(line, version, strict=True))
                needs = {new for i, (old, new) in pairs if old in scope and line[i - 1] != "."}
                needs |= {version[0]} if node.type == "local_variable_declaration" else set()
                worded = [version] if version == line else _reworded(version)
                found += [
                    Donor(respelt(text, e), e, frozenset(needs), around, e not in present, place)
                    for e in worded
                ]
    return sorted(found, key=lambda each: each.place)


def _is_copied(node: Node) -> bool:
    is_listed = bool(node.parent and node.parent.type in BLOCKS)
    declarators = node.children_by_field_name("declarator")
    has_value = len(declarators) == 1 and bool(declarators[0].child_by_field_name("value"))
    return is_listed and (has_value or node.type in ("expression_statement", "if_statement"))


def _copy_of(file: JavaFile, node: Node) -> str:
    """A declaration is copied as an assignment."""
    start = (node.child_by_field_name("declarator") or node).start_byte
    return one_line(file.text[start : node.end_byte])


def _reworded(line: Line) -> list[Line]:
    """A twin's messages speak of the other one."""
    turned = tuple(next(opposites(each), each) if each[0] == '"' else each for each in line)
    return list(dict.fromkeys((turned, line)))


def _neighbours(file: JavaFile, before: Sequence[Node], after: Sequence[Node]) -> tuple[Line, Line]:
    """The shapes of the statements on each side."""
    one, two = (file.source(each[0]) if each else "" for each in (before[-1:], after))
    return _shape(one), _shape(two)


def _shape(text: str) -> Line:
    return tuple(each[0] if not each[0].isalnum() else "" for each in texts_of(text)[:12])


def missing_branches(node: Node, at: Context, others: Sequence[Donor]) -> Iterator[Edit]:
    """The `else` that this `if` lacks: its twin's, or its own body with another variable."""
    own = plain(texts_of(at.file.source(node)))
    for donor in others if node.type == "if_statement" else ():
        for cut in (index for index, each in enumerate(donor.line) if each == "else"):
            if plain(donor.line[:cut]) == own:
                rest = donor.text[JavaFile("", donor.text).tokens[cut].start :]
                yield appended(at.file, node, rest, 0)
    body = at.file.field(node, "consequence")
    if body and not node.child_by_field_name("alternative"):
        tokens = texts_of(body)
        for old in [name for name in tokens if name in at.scope][-1:]:
            for new in at.variables(at.scope[old]):
                other = respelt(body, (new if each == old else each for each in tokens))
                yield appended(at.file, node, f"else {one_line(other)}", 4.5)


def appended(file: JavaFile, node: Node, text: str, rarity: float) -> Edit:
    end = node.end_byte
    stand_in = (Splice(node.start_byte, end, f"{file.source(node)} {text}"),)
    return Edit(file.path, (Splice(end, end, f" {text}"),), rarity, stand_in=stand_in, adds=True)


def insertions(
    block: Node, index: int, at: Context, others: Sequence[Donor]
) -> Iterator[tuple[str, float]]:
    """The statements that may be missing before the block's statement of this index."""
    file, siblings = at.file, statements_in(block)
    if index and siblings[index - 1].type in _JUMPS:
        return
    around = _neighbours(file, siblings[:index], siblings[index:])
    own = {texts_of(file.source(each)) for each in window(siblings, index, _MOST_SIBLINGS)}
    gap = -2 if not siblings or _has_lone_comment(block, index, at) else 0
    for donor in others:
        if donor.needs <= at.scope.keys():
            fit = sum(
                (1.5 if mine else 0.5) * (mine == theirs)
                for mine, theirs in zip(around, donor.neighbours, strict=True)
            )
            oddity = 2 * (donor.line in own) + 1.5 * (donor.line[0] == "if") - 1.5 * donor.is_new
            yield donor.text, gap + 5.5 - fit + oddity
    if index == len(siblings) and block.type == "switch_block_statement_group":
        yield "break;", 1.5 if siblings else 5
    if index == len(siblings):
        yield from ((text, gap + rarity) for text, rarity in _endings(block, at))
    yield from ((text, gap + rarity) for text, rarity in _invented(block, at))
    if index:
        yield from _one_more(siblings[index - 1], at)
    if index and siblings[index - 1].type in LOOPS:
        yield "System.out.println();", 2
    method = enclosing(block, "method_declaration")
    result = "" if not method or file.field(method, "type") == "void" else " null"
    for name in _objects(file.source(siblings[index]), at) if siblings[index:] else ():
        yield f"if ({name} == null) return{result};", 4


def _one_more(node: Node, at: Context) -> Iterator[Rewrite]:
    """The same statement again, for a variable that is never read."""
    text = one_line(at.file.source(node))
    tokens = texts_of(text)
    if node.type in ("expression_statement", "if_statement") and len(tokens) <= _LONGEST_COPIED:
        for old in (name for name in dict.fromkeys(tokens) if name in at.scope):
            for new in filter(at.code.is_unread, at.variables(at.scope[old])):
                yield respelt(text, (new if each == old else each for each in tokens)), 2.5


def _has_lone_comment(block: Node, index: int, at: Context) -> bool:
    """A comment with no code below it tells of something that was never written."""
    siblings = statements_in(block)
    start = siblings[index - 1].end_byte if index else block.start_byte
    end = siblings[index].start_byte if siblings[index:] else block.end_byte
    return bool(re.search(r"\n\s*//.*\n(\s*\n|\s*}|\s*//)|TODO", at.file.text[start:end]))


def _endings(block: Node, at: Context) -> Iterator[Rewrite]:
    if block.parent and block.parent.type not in (*CALLABLES, *LOOPS):
        if enclosing(block, *LOOPS, "switch_block"):
            yield "break;", 2.5
        if enclosing(block, *LOOPS):
            yield "continue;", 3.5
        method = enclosing(block, *CALLABLES)
        if method and at.file.field(method, "type") in ("", "void"):
            yield "return;", 3.5
    yield "System.exit(0);", 3.5


def _invented(block: Node, at: Context) -> Iterator[Rewrite]:
    """A name that is never read, never set or never called shows what was left out."""
    code, scope = at.code, at.scope
    for name, kind in scope.items():
        if name.isupper() or name == "args":
            continue
        unset = 2 if code.is_unset(name) else 0
        if code.is_unread(name) or kind == "int":
            rarity = 6 - 4.5 * code.is_unread(name) + 2 * bool(enclosing(block, *LOOPS))
            yield f'System.out.println("{name}: " + {name});', rarity
        if kind == "boolean":
            yield from ((f"{name} = {v};", 4.5 - unset) for v in ("true", "false", f"!{name}"))
        elif kind == "int":
            yield f"{name}++;", 5.5 - 2 * unset
            yield f"{name} = 0;", 7
        elif kind == "int[][]":
            yield f"{name}[0][0] = 0;", 3.5
        yield from _assignments(name, kind, unset, at)
    owner = owner_of(at.file, block)
    for method in at.members:
        if method.parameters is None or method.name == "main":
            continue
        receivers = [""] if method.owner == owner else [f"{v}." for v in at.variables(method.owner)]
        rarity = 1.5 if code.is_unread(method.name) else 4.5 if method.parameters else 3.5
        for given, odd in _arguments(method.parameters, at):
            call = f"{method.name}({given});"
            is_action = method.type == "void" or code.is_unread(method.name)
            yield from ((each + call, rarity + odd) for each in receivers if is_action)
    yield from ((f"System.out.println({verdict});", 4.5) for verdict in at.verdicts())


def _assignments(name: str, kind: str, unset: float, at: Context) -> Iterator[Rewrite]:
    code = at.code
    for value in at.variables(kind):
        is_field = any(each.name == name and each.parameters is None for each in at.members)
        if value != name or is_field:
            rarity = (6.5 if kind == "int" else 4) - 1.5 * unset - 2.5 * code.is_unread(value)
            yield f"{'this.' * (value == name)}{name} = {value};", rarity
            if kind == "int" and value != name:
                yield f"{name} += {value};", rarity + 0.5
    for field in [each for each in at.members if each.owner == kind and each.parameters is None]:
        path, rarity = f"{name}.{field.name}", 5.5 if code.writes[field.name] else 3
        yield from ((f"{path} = {value};", rarity) for value in at.variables(field.type))
        yield from ((f"{target} = {path};", 5.5) for target in at.variables(field.type))
    for getter in (each for each in at.members if (each.type, each.parameters) == (kind, ())):
        for holder in at.variables(getter.owner) if "get" in getter.name else ():
            yield f"{name} = {holder}.{getter.name}();", 5 - unset - 2 * code.is_unread(getter.name)
    if code.first_values.get(name) in ("", "null") and not any(
        f"{name} = new" in file.text for file in code.files
    ):
        yield from ((f"{name} = {value};", 1) for value in _new_values(kind, at))
    if kind.endswith("[]"):
        item, depth = kind.replace("[]", ""), kind.count("[]")
        values = {"String": ['""', "null"], "int": ["7"], "char": ["'*'"]}.get(item, [])
        values += [each for each in at.variables(item) if code.is_unread(each)]
        for given, odd in _arguments(("int",) * depth, at):
            target = f"{name}[{given.replace(', ', '][')}]"
            yield f'System.out.print({target} + " ");', 5.5 + odd
            for value in values:
                yield f"{target} = {value};", 6 + odd - unset - 2 * code.is_unread(value)


def _new_values(kind: str, at: Context) -> Iterator[str]:
    item, depth = kind.replace("[]", ""), kind.count("[]")
    if not depth and any(each.owner == kind for each in at.members):
        yield f"new {kind}()"
    sizes = [name for name in at.variables("int") if at.code.first_values.get(name, "").isdigit()]
    for size in (name for name in sizes if depth and not at.code.writes[name]):
        yield from (f"new {item}{f'[{each}]' * depth}" for each in (f"{size} + 1", size))


def _arguments(kinds: Sequence[str], at: Context) -> Iterator[Rewrite]:
    """Lists of values of these types, with how odd each is."""
    if not kinds:
        yield "", 0
    elif len(kinds) <= 2 and len(set(kinds)) == 1:
        values = [each for each in at.variables(kinds[0]) if not each.isupper()]
        values += [
            f"{name}.{each.name}"
            for each in at.members
            if each.parameters is None and each.type == kinds[0]
            for name in at.variables(each.owner)
        ]
        for chosen in permutations(values[-_MOST_VALUES:], len(kinds)):
            names = [each.rpartition(".")[2] for each in chosen]
            if len(chosen) == 1 or at.twins.are(*names):
                yield (
                    ", ".join(chosen),
                    0.5
                    - 1.5 * all(map(at.code.is_unread, names))
                    - all("." in each for each in chosen),
                )
