public class LinkedList
{
	private Node headNode;
	public Node getHeadNode( ) { return headNode; }

	public void addHeadNode( int x, int y )
	{
		Node link = new Node( );
		link.setxPosition( x );
		link.setyPosition( y );
		link.setNextNode( getHeadNode( ) );
		headNode = link;
	}//end add

	public Node removeHeadNode( )
	{
		Node link = getHeadNode( );
		headNode = link.getNextNode( );
		return link;
	}//end remove
}//end class
