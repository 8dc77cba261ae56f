public class Node
{
	int xPosition;
	int yPosition;
	Node nextNode;

	Node(int row, int col)
	{
		xPosition = row;
		yPosition = col;
	}
}
