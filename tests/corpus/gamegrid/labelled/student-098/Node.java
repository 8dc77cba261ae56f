public class Node {
	int xPosition; int yPosition; Node nextNode;
	public Node(int iX, int iY) { xPosition = iX; yPosition = iY; nextNode = null; }
}
