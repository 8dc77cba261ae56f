import java.util.Random;
import java.util.Scanner;
public class GameGrid {
public void run(){
Random rand=new Random();
Scanner scan=new Scanner(System.in);
int[][] g=new int[10][10];
int iWallChance=3;
for(int i=0;i<10;i++){
for(int k=0;k<10;k++){
if(rand.nextInt(10)>iWallChance) g[i][k]=1;
else g[i][k]=0;
}}
g[0][0]=0;
int iUserRow=0;int iUserCol=0;
boolean b=true;
LinkedList l=new LinkedList();
System.out.println("this game is really hard btw");
while(b){
System.out.print("r or d?");
String s=scan.next();
if(s.startsWith("r")) iUserCol++;
else if(s.startsWith("d")) iUserRow++;
else {System.out.println("huh");continue;}
l.addHeadNode(iUserRow,iUserCol);
if(g[iUserRow][iUserCol]==1){System.out.print("rip u lost ");b=false;}
else if(iUserRow==9||iUserCol==9){System.out.print("gg u won ");b=false;}
}
int c=0;
while(l.headNode!=null){
Node q=l.removeHeadNode();
g[q.xPosition][q.yPosition]=4;
c++;
}
for(int i=0;i<10;i++){
for(int k=0;k<10;k++){
if(i==iUserRow&&k==iUserCol) System.out.print("X");
else System.out.print(g[i][k]+" ");
}
System.out.println();
}
System.out.println(c);
}}
