/** A single square the player stood on. */
public class Node
{
	private int xPosition;
	private int yPosition;
	private Node nextNode;

	public Node(int iX, int iY)
	{
		this.xPosition = iX;
		this.yPosition = iY;
		this.nextNode = null;
	}

	public int getX()
	{
		return xPosition;
	}

	public int getY()
	{
		return yPosition;
	}

	public Node getNext()
	{
		return nextNode;
	}

	public void setNext(Node n)
	{
		nextNode = n;
	}
}
