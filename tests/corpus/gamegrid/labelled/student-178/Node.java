/** A single square the player stood on. */
public class Node {
	int xPosition;
	int yPosition;
	Node nextNode;

	public Node(int iX, int iY) {
		this.xPosition = iX;
		this.yPosition = iY;
		this.nextNode = null;
	}
}
