class LinkedList {
    Node headNode;
    void addHeadNode(int x, int y) { Node n = new Node(x, y); n.nextNode = headNode; headNode = n; }
    Node removeHeadNode() { Node n = headNode; headNode = n.nextNode; return n; }
}
