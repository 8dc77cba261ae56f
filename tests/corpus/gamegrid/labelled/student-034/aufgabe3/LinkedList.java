package aufgabe3;

public class LinkedList {
    Node headNode;

    public void addHeadNode(int x, int y) {
        var neu = new Node();
        neu.xPosition = x;
        neu.yPosition = y;
        neu.nextNode = headNode;
        headNode = neu;
    }

    public Node removeHeadNode() {
        var alt = headNode;
        if (alt != null) headNode = alt.nextNode;
        return alt;
    }
}
