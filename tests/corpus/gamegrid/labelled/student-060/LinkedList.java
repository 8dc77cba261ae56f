public class LinkedList {
    Node headNode;

    public void addHeadNode(int x, int y) {
        Node oNode = new Node(x, y);
        if (headNode == null) {
            headNode = oNode;
            return;
        }
        // walk to the end like in the video
        Node oWalker = headNode;
        while (oWalker.nextNode != null) {
            oWalker = oWalker.nextNode;
        }
        oWalker.nextNode = oNode;
    }

    public Node removeHeadNode() {
        Node oFirst = headNode;
        headNode = headNode.nextNode;
        return oFirst;
    }
}
