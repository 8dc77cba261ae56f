import Node


class LinkedList:
    headNode = None

    def addHeadNode(self, x, y):
        newNode = Node.Node()
        newNode.xPosition = x
        newNode.yPosition = y
        newNode.nextNode = self.headNode
        self.headNode = newNode

    def removeHeadNode(self):
        current = self.headNode
        if current != None:
            self.headNode = current.nextNode
        return current
