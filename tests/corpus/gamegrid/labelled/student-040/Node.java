public class Node {
	int x, y;
	Node next;
}
