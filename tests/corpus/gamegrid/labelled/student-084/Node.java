public class Node {
    int xPosition,yPosition;
    Node nextNode;
    Node(int a,int b,Node c){xPosition=a;yPosition=b;nextNode=c;}
}
