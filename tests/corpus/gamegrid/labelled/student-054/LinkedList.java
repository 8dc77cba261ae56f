/** All of the footprints. */
public class LinkedList {
    protected Node headNode;

    public void addHeadNode(int x, int y) {
        Node fresh = new Node(x, y);
        fresh.nextNode = this.headNode;
        this.headNode = fresh;
    }

    public Node removeHeadNode() {
        Node gone = this.headNode;
        this.headNode = gone.nextNode;
        gone.nextNode = null;
        return gone;
    }
}
