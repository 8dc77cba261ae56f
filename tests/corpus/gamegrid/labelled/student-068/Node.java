public class Node {
	int xPosition, yPosition;
	Node nextNode;
	Node() {}
	Node(int x, int y) { this.xPosition = x; this.yPosition = y; }
}
