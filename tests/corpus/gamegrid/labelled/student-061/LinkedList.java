class Node {
    int xPosition; int yPosition; Node nextNode;
}

public class LinkedList {
    Node headNode;
    int size = 0;

    public void addHeadNode(int x, int y) {
        var n = new Node();
        n.xPosition = x; n.yPosition = y; n.nextNode = headNode;
        headNode = n;
        size++;
    }

    public Node removeHeadNode() {
        var n = headNode;
        headNode = n.nextNode;
        size--;
        return n;
    }
}
