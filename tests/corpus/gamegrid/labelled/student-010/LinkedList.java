public class LinkedList {
Node headNode;
public void addHeadNode(int x,int y){
Node q=new Node(x,y);
if(headNode==null){
headNode=q;
return;
}
//go to the end like in the video
Node cur=headNode;
while(cur.nextNode!=null) cur=cur.nextNode;
cur.nextNode=q;
}
public Node removeHeadNode(){
Node q=headNode;
headNode=q.nextNode;
return q;
}}
