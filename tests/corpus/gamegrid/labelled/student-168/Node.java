public class Node {
	int xPosition;
	int yPosition;
	Node nextNode;

	public Node(int x, int y) {
		xPosition = x;
		yPosition = y;
	}
}
