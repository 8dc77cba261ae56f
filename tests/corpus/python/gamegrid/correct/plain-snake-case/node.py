class Node:
    def __init__(self, x, y):
        self.x_position = x
        self.y_position = y
        self.next_node = None
