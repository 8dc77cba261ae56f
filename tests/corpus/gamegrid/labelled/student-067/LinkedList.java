public class LinkedList {
    Node headNode;

    public void addHeadNode(int x, int y) {
        Node novo = new Node();
        novo.xPosition = x;
        novo.yPosition = y;
        novo.nextNode = this.headNode;
        this.headNode = novo;
    }

    public Node removeHeadNode() {
        Node velho = this.headNode;
        this.headNode = velho.nextNode;
        return velho;
    }
}
