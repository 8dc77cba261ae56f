package com.company;

public class LinkedList {
    Node headNode;

    public void addHeadNode(int x, int y) {
        if (headNode == null) {
            headNode = new Node(x, y);
        } else {
            Node oSecond = headNode;
            headNode = new Node(x, y);
            headNode.nextNode = oSecond;
        }
    }

    public Node removeHeadNode() {
        Node oFirst = headNode;
        headNode = oFirst.nextNode;
        return oFirst;
    }
}
