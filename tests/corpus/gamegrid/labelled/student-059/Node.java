public class Node {
	int xPosition, yPosition;
	Node nextNode;

	@Override
	public String toString() {
		return "Node(" + xPosition + "|" + yPosition + ")";
	}
}
