public class LinkedList {
	Node headNode ;

	public void addHeadNode (int x, int y) {
		Node noeud = new Node(x, y) ;
		noeud.nextNode = headNode ;
		headNode = noeud ;
	}

	public Node removeHeadNode () {
		Node tete = headNode ;
		headNode = tete.nextNode ;
		return tete ;
	}
}
