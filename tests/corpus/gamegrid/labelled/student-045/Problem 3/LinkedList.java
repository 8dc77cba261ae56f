public class LinkedList {
    private Node headNode = null;

    public Node getHeadNode() { return headNode; }

    public void addHeadNode(int iX, int iY) {
        Node oAdd = new Node();
        oAdd.xPosition = iX;
        oAdd.yPosition = iY;
        oAdd.nextNode = getHeadNode();
        headNode = oAdd;
    }

    public Node removeHeadNode() {
        Node oTake = getHeadNode();
        headNode = oTake.nextNode;
        return oTake;
    }

    // just for testing
    public static void main(String[] args) {
        LinkedList oL = new LinkedList();
        oL.addHeadNode(1, 2);
        System.out.println(oL.removeHeadNode().yPosition);
    }
}
