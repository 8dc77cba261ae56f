public class LinkedList {
    public Node headNode;
    public void addHeadNode(int x, int y) {
        Node yeni = new Node();
        yeni.xPosition = x;
        yeni.yPosition = y;
        yeni.nextNode = headNode;
        headNode = yeni;
        //System.out.println("eklendi " + yeni);
    }
    public Node removeHeadNode() {
        Node eski = headNode;
        try { headNode = headNode.nextNode; } catch (Exception e) { }
        return eski;
    }
}
