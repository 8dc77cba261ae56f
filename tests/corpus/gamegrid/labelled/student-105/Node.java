public class Node {
    int xPosition; int yPosition; Node nextNode;
    public Node(int one, int two, Node three) { xPosition = one; yPosition = two; nextNode = three; }
}
