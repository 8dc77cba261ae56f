package problem3;

class LinkedList {
    private Node headNode;

    Node getHeadNode() {
        return headNode;
    }

    void addHeadNode(int x, int y) {
        Node added = new Node();
        added.setX(x);
        added.setY(y);
        added.setNext(headNode);
        headNode = added;
    }

    Node removeHeadNode() {
        Node removed = getHeadNode();
        headNode = removed.getNext();
        return removed;
    }
}
