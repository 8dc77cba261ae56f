/** A single square the player stood on. */
public class Node {
	int xPosition;
	int yPosition;
	Node nextNode;
}
