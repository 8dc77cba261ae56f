public class Node {
	int xPosition;
	int yPosition;
	Node nextNode;
	public Node(int xPosition, int yPosition) {
		xPosition = xPosition;
		yPosition = yPosition;
	}
}
