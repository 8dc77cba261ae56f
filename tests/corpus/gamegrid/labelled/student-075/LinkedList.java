public class LinkedList {
    public Node headNode;

    public void addHeadNode(int x, int y) {
        Node oldHead = headNode;
        headNode = new Node(x, y);
        headNode.nextNode = oldHead;
    }

    public Node removeHeadNode() {
        Node oldHead = headNode;
        if (oldHead == null) {
            System.out.println("nothing left!");
        } else {
            headNode = oldHead.nextNode;
        }
        return oldHead;
    }
}
