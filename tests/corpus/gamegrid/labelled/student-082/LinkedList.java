public class LinkedList {
    Node headNode;
    public void addHeadNode(int x, int y) {
        Node temp = new Node(x, y);
        temp.nextNode = this.headNode;
        this.headNode = temp;
    }//end add
    public Node removeHeadNode() {
        Node temp = this.headNode;
        this.headNode = temp.nextNode;
        temp.nextNode = null;
        return temp;
    }//end remove
}
