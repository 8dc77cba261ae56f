package gamegrid;

public class LinkedList {
    private Node headNode;

    // newest goes in front
    public void addHeadNode(int x, int y) {
        Node temp = new Node(x, y);
        temp.setNext(headNode);
        headNode = temp;
    }

    public Node removeHeadNode() {
        Node current = headNode;
        headNode = headNode.getNext();
        return current;
    }

    public boolean isEmpty() {
        return headNode == null;
    }
}
