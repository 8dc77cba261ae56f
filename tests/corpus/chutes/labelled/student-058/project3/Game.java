import java.util.*;
import java.io.*;
public class Game{
public static void main(String[]args)throws IOException{
Board b=new Board("test.txt");
Random r=new Random();
while(b.getPlayerPosition()<=b.getBoardSize()&&b.getComputerPosition()<=b.getBoardSize()){
int x=r.nextInt(6);
x++;
System.out.println("player rolled a "+x);
b.setPlayerPosition(x);
System.out.println("player is at "+b.getPlayerPosition());
int y=r.nextInt(6);
y++;
System.out.println("computer rolled a "+y);
b.setComputerPosition(y);
System.out.println("computer is at "+b.getComputerPosition());
b.printBoard();
}}}
