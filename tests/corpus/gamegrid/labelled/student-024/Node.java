public class Node {
    int xPosition, yPosition;
    Node nextNode;
    Node(int a,int b,Node n){ xPosition=a; yPosition=b; nextNode=n; }
}
