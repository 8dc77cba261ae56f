import java.io.*;
import java.util.*;
public class Board {
final int S=100;
String[] pos=new String[S];
int[] conf=new int[S];
int p,c;
public Board(String n) throws IOException{
Scanner k=new Scanner(new FileReader(n));
while(k.hasNext()){
String[] a=k.next().split(",");
conf[Integer.parseInt(a[0])]=Integer.parseInt(a[1]);
}
}
public int getBoardSize(){return S;}
public int getPlayerPosition(){return p;}
public int getComputerPosition(){return c;}
public void setPlayerPosition(int dice){
p+=dice;
if(p>=S){System.out.println("Player has won the game");System.exit(0);}
if(conf[p]!=0){
System.out.println(conf[p]>p?"player took a ladder":"player took a chute");
p=conf[p];}
}
public void setComputerPosition(int dice){
c+=dice;
if(c>=S){System.out.println("Player has won the game");System.exit(0);}
if(conf[c]!=0){
System.out.println(conf[c]>c?"computer took a ladder":"computer took a chute");
c=conf[c];}
}
public void printBoard(){
for(int i=0;i<S;i++){
pos[i]="";
if(i==p)pos[i]+="P";
if(i==c)pos[i]+="C";
System.out.print(i+pos[i]+"\t");
if(i%10==9)System.out.println();
}
}
}
