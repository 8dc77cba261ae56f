"""A stack of visited cells."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(slots=True)
class Node:
    x_position: int
    y_position: int
    next_node: Node | None = None


class LinkedList:
    def __init__(self) -> None:
        self._head_node: Node | None = None

    def __bool__(self) -> bool:
        return self._head_node is not None

    def add_head_node(self, x: int, y: int) -> None:
        self._head_node = Node(x, y, self._head_node)

    def remove_head_node(self) -> Node:
        head = self._head_node
        if head is None:
            raise IndexError("the list is empty")
        self._head_node = head.next_node
        return head
