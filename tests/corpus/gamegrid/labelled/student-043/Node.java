public class Node {
	public int xPosition, yPosition;
	public Node nextNode;
}
