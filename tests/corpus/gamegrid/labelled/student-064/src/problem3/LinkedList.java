package problem3;

class LinkedList {
    Node headNode;

    void addHeadNode(int x, int y) {
        Node entry = new Node();
        entry.yPosition = y;
        entry.xPosition = x;
        if (headNode != null) entry.nextNode = headNode;
        headNode = entry;
    }

    Node removeHeadNode() {
        Node entry = headNode;
        if (entry.nextNode == null) headNode = null;
        else headNode = entry.nextNode;
        return entry;
    }
}
