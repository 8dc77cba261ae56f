import java.util.Random;
import java.util.Scanner;
public class GameGrid{
public void run(){
Random r=new Random();Scanner s=new Scanner(System.in);
int[][] g=new int[10][10];
for(int i=0;i<10;i++){for(int j=0;j<10;j++){
int z=r.nextInt(7);
if(z==0||z==1){g[i][j]=1;}}}
g[0][0]=0;
int a=0,b=0,m=0;boolean x=true;
LinkedList l=new LinkedList();
while(x){
System.out.print("x for right y for down");
String q=s.next();
if(q.equals("y")){a++;}else if(q.equals("x")){b++;}else{continue;}
l.addHeadNode(b,a);
if(g[a][b]==1){System.out.println("u lose");x=false;}
else if(a>8||b>8){System.out.println("u win");x=false;}
}
while(l.headNode!=null){Node n=l.removeHeadNode();g[n.yPosition][n.xPosition]=3;m++;}
for(int i=0;i<10;i++){for(int j=0;j<10;j++){
if(i==a&&j==b){System.out.print("X");}else{System.out.print(g[i][j]);}}
System.out.println();}
System.out.print("moves:"+m);
}}
