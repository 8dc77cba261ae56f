import java.awt.Point;
import java.util.LinkedList;
import java.util.Random;
import java.util.Scanner;
public class GameGrid {
public void run(){
Random rand=new Random();
Scanner sc=new Scanner(System.in);
int[][] b=new int[10][10];
LinkedList<Point> been=new LinkedList<>();
int x=0,y=0;
b[0][0]=0;//start is open
for(int i=0;i<b.length;i++){
for(int j=0;j<b.length;j++){
int n=rand.nextInt(4);
if(n==0)b[i][j]=1;
else b[i][j]=0;
}}
for(int i=0;i<10;i++){
for(int j=0;j<10;j++)System.out.print(b[i][j]+" ");
System.out.println();
}
while(true){
System.out.print("0=down 1=right ");
int m=sc.nextInt();
if(m==0)y++;
if(m==1)x++;
been.addFirst(new Point(x,y));
if(b[y][x]==1){System.out.println("game over");break;}
if(x==9||y==9){System.out.println("gg you win");break;}
}
int total=been.size();
while(!been.isEmpty()){
Point p=been.removeFirst();
b[p.y][p.x]=3;
}
for(int i=0;i<10;i++){
for(int j=0;j<10;j++)System.out.print((i==y&&j==x?"X":b[i][j])+" ");
System.out.println();
}
System.out.println(total);
}}
