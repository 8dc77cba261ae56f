public class LinkedList {
    Node headNode;

    public void addHeadNode(int x, int y) {
        Node link = new Node();
        link.xPosition = x;
        link.yPosition = y;
        if (headNode == null) {
            headNode = link;
            return;
        }
        Node last = headNode;
        while (last.nextNode != null) last = last.nextNode;
        last.nextNode = link;
    }

    public Node removeHeadNode() {
        Node first = headNode;
        if (first != null) headNode = first.nextNode;
        return first;
    }
}
