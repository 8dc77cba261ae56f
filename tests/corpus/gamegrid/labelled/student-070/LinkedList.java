public class LinkedList {
    Node headNode;

    public void addHeadNode(int x, int y) {
        Node box = new Node();
        box.xPosition = x;
        box.yPosition = y;
        box.nextNode = headNode;
        headNode = box;
    }

    //moves the head over and gives back the head
    public Node removeHeadNode() {
        headNode = headNode.nextNode;
        return headNode;
    }
}
