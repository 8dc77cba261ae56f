public class LinkedList {
	Node headNode;

	public void addHeadNode(int x, int y){
		Node newNode = new Node(x,y);
		newNode.nextNode = headNode;
		newNode = headNode;
	}
	public Node removeHeadNode(){
		Node old = headNode;
		if(old!=null){ headNode = old.nextNode; }
		return old;
	}
}
