public class Node {
	int xPosition, yPosition;
	Node nextNode;
	Node(int a, int b) { xPosition = a; yPosition = b; }
}
