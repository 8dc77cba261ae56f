public class Node
{
	int xPosition = 0;
	int yPosition = 0;
	Node nextNode = null;
} // end class
