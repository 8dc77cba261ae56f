class Node:
    xPosition = 0
    yPosition = 0
    nextNode = None
