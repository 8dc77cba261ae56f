package problem3;

public class Node {
	int xPosition;
	int yPosition;
	Node nextNode;
}
