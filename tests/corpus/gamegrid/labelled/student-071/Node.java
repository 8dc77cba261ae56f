public class Node {
	public int xPosition;
	public int yPosition;
	public Node nextNode;

	public Node(int x, int y, Node suivant) {
		xPosition = x;
		yPosition = y;
		nextNode = suivant;
	}
}
