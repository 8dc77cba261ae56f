public class LinkedList {
    Node headNode = null;
    public void addHeadNode(int x, int y) {
        Node holder = new Node(x, y, null);
        holder.nextNode = headNode;
        headNode = holder;
    }
    public Node removeHeadNode() {
        if (headNode != null) {
            Node holder = headNode;
            headNode = headNode.nextNode;
            return holder;
        } else return null;
    }
}
