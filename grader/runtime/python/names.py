"""Python's spellings, in the handout's terms."""

import ast
from collections.abc import Collection, Sequence

_PLAIN_TYPES = {"int": "int", "str": "String", "bool": "boolean"}


def _letters(name: str) -> str:
    return name.replace("_", "").replace("-", "").replace(" ", "").lower()


def same_name(first: str, second: str) -> bool:
    return _letters(first) == _letters(second)


def member_name(name: str) -> str:
    """`_head_node` is `headNode`. A constant's name is the same in both languages."""
    name = name.lstrip("_") or name
    if name.isupper():
        return name
    first, *rest = name.split("_")
    return first + "".join(word[:1].upper() + word[1:] for word in rest)


def class_name(name: str, wanted: Sequence[str]) -> str:
    spelled = member_name(name)
    own = spelled[:1].upper() + spelled[1:]
    return next((each for each in wanted if same_name(each, name)), own)


def last_name(node: ast.AST) -> str:
    """`Board`, from `Board` or `board.Board`."""
    if isinstance(node, ast.Attribute):
        return node.attr
    return node.id if isinstance(node, ast.Name) else ""


def type_name(annotation: ast.expr | None, classes: Collection[str]) -> str | None:
    """None, which fits anything, unless the annotation has a plain counterpart."""
    match annotation:
        case ast.Constant(value=None):
            return "void"
        case ast.Constant(value=str(text)):
            return type_name(ast.Name(text), classes)
        case ast.BinOp(left=inner, op=ast.BitOr(), right=ast.Constant(value=None)):
            return type_name(inner, classes)
        case ast.Subscript(value=outer, slice=inner):
            item = type_name(inner, classes)
            if last_name(outer) in ("Optional", "Final", "ClassVar"):
                return item
            return f"{item}[]" if item and last_name(outer) in ("list", "List") else None
        case ast.Name() | ast.Attribute():
            name = last_name(annotation)
            return name if name in classes else _PLAIN_TYPES.get(name)
    return None
