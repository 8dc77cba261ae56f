public class Node {

	protected int xPosition;
	protected int yPosition;
	protected Node nextNode;

	public Node(Node nachfolger, int x, int y) {
		nextNode = nachfolger;
		xPosition = x;
		yPosition = y;
	}
}
