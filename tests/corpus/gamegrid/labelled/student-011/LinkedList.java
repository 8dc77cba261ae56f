// all the squares that were stepped on
public class LinkedList {
    public Node headNode;

    public void addHeadNode(int x, int y) {
        Node newest = new Node(x, y);
        if (headNode != null) {
            newest.nextNode = headNode;
        }
        headNode = newest;
    }

    public Node removeHeadNode() {
        if (headNode == null) {
            System.out.println("The list is empty!");
            return null;
        }
        Node first = headNode;
        headNode = first.nextNode;
        return first;
    }
}
