/**
 * Holds the Nodes.
 * @version 2
 */
public class LinkedList {
    Node headNode;

    /** Puts a position on the front. */
    public void addHeadNode(int x, int y) {
        Node made = new Node();
        made.xPosition = x;
        made.yPosition = y;
        made.nextNode = this.headNode;
        this.headNode = made;
    }

    /** Takes a position off the front. */
    public Node removeHeadNode() {
        Node front = this.headNode;
        this.headNode = front == null ? null : front.nextNode;
        return front;
    }
}
