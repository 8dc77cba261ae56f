public class LinkedList {
    private Node headNode;

    public void addHeadNode(int x, int y) {
        Node fresh = new Node(x, y);
        fresh.nextNode = this.headNode;
        this.headNode = fresh;
    }

    public Node removeHeadNode() {
        if (headNode == null) return null;
        Node top = headNode;
        headNode = top.nextNode;
        top.nextNode = null;
        return top;
    }
}

class Node {
    final int xPosition, yPosition;
    Node nextNode;

    Node(int xPosition, int yPosition) {
        this.xPosition = xPosition;
        this.yPosition = yPosition;
    }
}
