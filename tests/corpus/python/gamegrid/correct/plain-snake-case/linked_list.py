from node import Node


class LinkedList:
    def __init__(self):
        self.head_node = None

    def add_head_node(self, x, y):
        node = Node(x, y)
        node.next_node = self.head_node
        self.head_node = node

    def remove_head_node(self):
        old = self.head_node
        self.head_node = old.next_node
        return old
