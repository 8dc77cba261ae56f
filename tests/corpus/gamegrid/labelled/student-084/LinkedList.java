public class LinkedList {
    Node headNode;
    public void addHeadNode(int x,int y){Node n=new Node(x,y,headNode);headNode=n;}
    public Node removeHeadNode(){Node n=headNode;headNode=n.nextNode;return n;}
}
