public class Node
{
	private int xPosition;
	private int yPosition;
	private Node nextNode;
	public void setxPosition( int v ) { xPosition = v; }
	public void setyPosition( int v ) { yPosition = v; }
	public void setNextNode( Node v ) { nextNode = v; }
	public int getxPosition( ) { return xPosition; }
	public int getyPosition( ) { return yPosition; }
	public Node getNextNode( ) { return nextNode; }
}//end class
