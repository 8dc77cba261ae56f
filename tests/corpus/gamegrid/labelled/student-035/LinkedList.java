public class LinkedList {
    Node headNode;
    public void addHeadNode(int x, int y) {
        Node objNew = new Node();
        objNew.xPosition = x; objNew.yPosition = y;
        objNew.nextNode = headNode; headNode = objNew;
    }
    public Node removeHeadNode() {
        Node objOut = headNode; headNode = objOut.nextNode; return objOut;
    }
}
