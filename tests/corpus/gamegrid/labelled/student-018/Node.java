public class Node {

    int xPosition;

    int yPosition;

    Node nextNode;

    public Node(int one, int two) {

        xPosition = one;
        yPosition = two;
    }
}
