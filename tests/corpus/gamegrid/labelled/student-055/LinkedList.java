public class LinkedList {
    public Node headNode;
    public void addHeadNode(int x, int y){
        Node newNode = new Node();
        newNode.nextNode = headNode;
        newNode.xPosition = x;
        newNode.yPosition = y;
        headNode = newNode;
    }
    public Node removeHeadNode(){
        Node returnNode = headNode;
        if(headNode != null){ headNode = headNode.nextNode; }
        return returnNode;
    }
}
