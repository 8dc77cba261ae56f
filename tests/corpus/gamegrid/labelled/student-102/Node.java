public class Node {
	int xPosition, yPosition;
	Node nextNode;
	Node() { }
	Node(int x, int y) { xPosition = x; yPosition = y; }
}
