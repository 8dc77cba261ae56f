import java.util.Scanner;
import java.io.*;
public class Board{
public final int SIZE=30;
String[] positions=new String[SIZE+20]; //extra so it doesnt crash
int[] configuration=new int[SIZE+20];
int player=0;
int computer=0;
public Board(String filename){
try{
Scanner read=new Scanner(new File(filename));
while(read.hasNextLine()){
String[] arr=read.nextLine().split(",");
configuration[Integer.parseInt(arr[0])]=Integer.parseInt(arr[1]);
}
}catch(Exception e){System.out.println("oops");}
for(int i=0;i<positions.length;i++){positions[i]="";}
}
public int getBoardSize(){return SIZE;}
public int getPlayerPosition(){return player;}
public int getComputerPosition(){return computer;}
public void setPlayerPosition(int dice){
player=player+dice;
if(configuration[player]>player){
player=configuration[player];
System.out.println("player went up a ladder to "+player);
}
else if(configuration[player]>0){
player=configuration[player];
System.out.println("player went down a chute to "+player);
}
}
public void setComputerPosition(int dice){
computer=computer+dice;
if(configuration[computer]>computer){
computer=configuration[computer];
System.out.println("computer went up a ladder to "+computer);
}
else if(configuration[computer]>0){
computer=configuration[computer];
System.out.println("computer went down a chute to "+computer);
}
}
public void printBoard(){
for(int i=0;i<SIZE;i++){
positions[i]="";
if(i==player){positions[i]="P";}
if(i==computer){positions[i]="C";}
if(i==computer&&i==player){positions[i]="P,C";}
System.out.print("("+i+positions[i]+")");
if(i%15==14){System.out.println();}
}
System.out.println();
}
}
